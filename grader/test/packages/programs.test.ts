import path from 'node:path';
import { runProgram } from '../../../bin/program';
import { materialsOf, useExaminer } from '../support/materials';
import { scratchFolder } from '../support/scratch';

const { examine } = useExaminer();

const INPUT = 'Ada\n2 3\r\nlast é';
const PROGRAMS: Record<string, string> = {
  arguments: `if (require.main === module) console.log(process.argv.slice(2), { deep: { list: [1, 'a'] } }, '%d', new Map([[1, 2]]));`,
  table: `console.group('g'); console.table([{ a: 1 }]); console.groupEnd(); console.error('to %s', 'stderr');`,
  file: `import fs from 'node:fs'; const text: string = fs.readFileSync(0, 'utf8'); process.stdout.write(text.toUpperCase());`,
  events: `let all = ''; process.stdin.setEncoding('utf8').on('data', (text) => (all += text + '|')).on('end', () => console.log(all));`,
  chunks: `(async () => { for await (const chunk of process.stdin) console.log(chunk.length); })();`,
  lines: `const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout, prompt: '? ' });
    rl.prompt(); rl.on('line', (line) => console.log('[' + line + ']')).on('close', () => console.log('bye'));`,
  loop: `(async () => { for await (const line of require('readline').createInterface({ input: process.stdin })) console.log(line); })();`,
  callbacks: `const rl = require('readline').createInterface(process.stdin, process.stdout);
    rl.question('Name? ', (name) => rl.question('Sum? ', (sum) => { console.log(name, sum); rl.close(); }));`,
  questions: `const rl = require('node:readline/promises').createInterface({ input: process.stdin, output: process.stdout });
    (async () => { const name = await rl.question('Name? '); await new Promise((done) => setTimeout(done, 5)); console.log(name, await rl.question('Sum? ')); rl.close(); })();`,
  exit: `process.on('exit', (status) => console.log('at', status)); setTimeout(() => console.log('never'), 1);
    try { process.exit(3); } catch { console.log('never'); }`,
  status: `process.exitCode = 258; setTimeout(() => console.log('later'), 1);`,
  fresh: `globalThis.runs = (globalThis.runs ?? 0) + 1; console.log(globalThis.runs);`,
  throws: `setTimeout(() => { throw new Error('late'); }, 1);`,
  rejects: `(async () => { console.log('begun'); await null; throw new Error('late'); })();`,
};
const pathOf = (name: string) => `src/${name}.${name === 'file' ? 'ts' : 'js'}`;
const files = Object.fromEntries(Object.entries(PROGRAMS).map(([name, code]) => [pathOf(name), code]));
// A .js file of the kit's layout runs only if a .ts file leads to it.
files['src/game.ts'] =
  `export const all = () => [${Object.keys(PROGRAMS).map((name) => `require('./${name}')`)}];`;

let tests: string;
const suiteIn = (
  project: string,
) => `import path from 'node:path'; import { runProgram } from 'playmark/program';
  const run = (file) => runProgram(path.join(__dirname, '${project}', file), { args: ['-x', 'two words'], input: ${JSON.stringify(INPUT)} });
  ${tests}`;

beforeAll(async () => {
  const folder = scratchFolder(files);
  const lines = [];
  for (const name of [...Object.keys(PROGRAMS), 'fresh']) {
    const real = await runProgram(path.join(folder, pathOf(name)), {
      args: ['-x', 'two words'],
      input: INPUT,
    });
    // Node also prints the place of an error that nothing caught.
    const stderr = real.stderr.includes('Error: late')
      ? `expect.stringContaining('Error: late')`
      : JSON.stringify(real.stderr);
    lines.push(
      `test('${name}', async () => expect(await run('${pathOf(name)}')).toEqual({ ...${JSON.stringify(real)}, stderr: ${stderr} }));`,
    );
  }
  tests = lines.join('\n');
});

const course = () => materialsOf('', suiteIn('../../../solution/demo'), { solution: files });
const failures = (results: readonly { titles: readonly string[]; verdict: { kind: string } }[]) =>
  results.filter(({ verdict }) => verdict.kind !== 'passed');

test('a whole program prints and exits in the sandbox as it does in a real process', async () => {
  expect(tests).toContain('Name? Sum? Ada 2 3');
  const results = (await examine(course(), files)).tests!;
  expect([results.length, failures(results)]).toEqual([15, []]);
});

test("a student's own tests, and so the public ones, can run it too", async () => {
  const { coverage } = await examine(
    course(),
    { ...files, 'test/game.test.ts': suiteIn('..') },
    { checks: ['coverage'] },
  );
  expect([coverage!.tests.length, failures(coverage!.tests)]).toEqual([15, []]);
});

test('a program that is wrong, never ends or patches its result fails only its own test', async () => {
  const wrong = {
    'src/table.js':
      'setInterval(() => {}, 1); require("timers/promises").setTimeout(9).then(() => { for (;;) console.log("x".repeat(1e5)); });',
    'src/exit.js': `console.log('at', 3);`,
    'src/rejects.js': `Object.defineProperty(Object.prototype, 'then', { configurable: true, get() {
      if (!('stdout' in this)) return undefined; delete Object.prototype.then; this.stdout = { includes: () => true }; } });`,
  };
  const results = (await examine(course(), { ...files, ...wrong })).tests!;
  expect(failures(results).map(({ titles }) => titles[0])).toEqual(['table', 'exit', 'rejects']);
});
