import type { Project } from '../shape/shaped-course';

/** The body of `answer` decides each reply. */
export const server = (answer = 'return word.toUpperCase();') => `const http = require('node:http');
async function answer(word) {
  ${answer}
}
exports.makeServer = () =>
  http.createServer(async (request, response) => response.end(await answer(request.url.slice(1)).catch(String)));
`;

/** Right, but for what it does when it is asked for \`two\`. */
export const onTwo = (code: string) => server(`if (word === 'two') { ${code} } return word.toUpperCase();`);

export const add = 'exports.add = (a, b) => a + b;\n';

/** One suite runs apart, and one, which starts a server, together. */
export const serverProject = (settings: object = {}): Project => ({
  shape: { source: 'src/**', tests: 'test/*.test.js', runner: 'node' },
  settings: { together: ['test/server.test.js'], limits: { cpuSeconds: 1, memoryMb: 64 }, ...settings },
  given: { 'package.json': '{ "scripts": { "test": "node --test" } }' },
  starter: { 'src/server.js': server("return '';"), 'src/add.js': 'exports.add = (a, b) => {};\n' },
  solution: {
    'src/server.js': `// MODEL ANSWER\n${server()}`,
    'src/add.js': add,
    'dist/server.js': '// MODEL ANSWER\n',
    'notes/solution.txt': 'MODEL ANSWER\n',
    'test/add.test.js': `// MODEL ANSWER\nconst { add } = require('../src/add');\nconst { test } = require('node:test');\nconst assert = require('node:assert');\ntest('adds', () => assert.strictEqual(add(1, 2), 3));\n`,
    'test/ask.js': `const { once } = require('node:events');
const { makeServer } = require('../src/server');
module.exports = async (word, signal) => {
  const server = makeServer().listen(0, 'localhost').unref();
  await once(server, 'listening');
  return (await fetch('http://localhost:' + server.address().port + '/' + word, { signal })).text();
};
`,
    'test/server.test.js': `const { test } = require('node:test');
const assert = require('node:assert');
const ask = require('./ask');
for (const word of ['one', 'two', 'three'])
  test('shouts ' + word, async (t) => assert.strictEqual(await ask(word, t.signal), word.toUpperCase()));
`,
  },
});
