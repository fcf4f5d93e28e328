// Compiles the repository's own tests. esbuild starts much sooner than ts-jest, and `npm run types` checks the types.
const { createHash } = require('node:crypto');
const { transformSync, version } = require('esbuild');

const options = {
  loader: 'ts',
  format: 'cjs',
  target: 'node20',
  supported: { 'dynamic-import': false },
  tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
  sourcemap: 'external',
};

module.exports = {
  getCacheKey: (text, file, { instrument }) =>
    createHash('sha256')
      .update(JSON.stringify([version, options, instrument, file, text]))
      .digest('hex'),
  process(text, file) {
    const { code, map } = transformSync(text, { ...options, sourcefile: file });
    return { code, map };
  },
};
