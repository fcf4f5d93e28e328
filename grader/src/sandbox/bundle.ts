import { buildSync, type BuildOptions } from 'esbuild';

const bundles = new Map<string, string>();

/** One of Playmark's own modules as a single script, for a thread or a process that cannot load TypeScript. */
export function bundle(entryFile: string, options: BuildOptions = {}): string {
  let script = bundles.get(entryFile);
  if (script === undefined) {
    script = buildSync({
      entryPoints: [entryFile],
      bundle: true,
      write: false,
      platform: 'node',
      format: 'iife',
      target: 'node20',
      minifyWhitespace: true,
      legalComments: 'none',
      logLevel: 'silent',
      tsconfigRaw: {},
      // In strict code, a stack trace gives away no function and no `this`.
      banner: { js: '"use strict";' },
      ...options,
    }).outputFiles?.[0].text as string;
    bundles.set(entryFile, script);
  }
  return script;
}
