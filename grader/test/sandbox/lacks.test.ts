import nodeConsole from 'node:console';
import { lackedDom } from '../../src/checks/shared/lacked-name';
import { sandboxDoubts } from '../../src/marking/sandbox-doubts';
import { safeOutcome } from '../../src/reports/feedback/failure';
import { materialsOf, useExaminer } from '../support/materials';
import { checkout } from '../support/playmark';

const { examine, examiner, outcomes } = useExaminer();

/** One hidden test for each piece of code, which is given the hidden input and must return 1. */
async function resultsOf(bodies: string[], top = '') {
  const source = (all: string[]) =>
    `export const tries = [${all.map((body) => `(secret) => { ${body}; return 1; }`)}];`;
  const suite = bodies.map((_, n) => `test('${n}', () => expect(game.tries[${n}]('hidden_input')).toBe(1));`);
  const materials = materialsOf(source(bodies.map(() => '')), suite.join('\n'));
  return (await examine(materials, `${top}\n${source(bodies)}`)).tests!;
}

describe('what the sandbox lacks', () => {
  const LACKED = {
    'crypto.createHash': `require('node:crypto').createHash('md5')`,
    'crypto.subtle': `crypto.subtle.digest('SHA-1', new Uint8Array(1))`,
    'os.cpus': `require('os').cpus()`,
    'process.chdir': `process.chdir('/')`,
    'process.stdout.cursorTo': 'process.stdout.cursorTo(0)',
    'performance.timerify': 'performance.timerify(() => 1)',
    'perf_hooks.createHistogram': `require('perf_hooks').createHistogram()`,
    'readline.clearLine': `require('readline').clearLine(process.stdout, 0)`,
    'console.Console': 'new console.Console(process.stdout)',
    'buffer.File': `new (require('buffer').File)([], 'name').lastModified`,
    'require.resolve': `require.resolve('./game')`,
    MessageChannel: 'new MessageChannel()',
    AbortSignal: 'AbortSignal.timeout(5)',
    WebAssembly: 'new WebAssembly.Memory({ initial: 1 })',
    eval: `new Function('return 1')`,
    'zlib.gzip': `require('node:zlib').gzip('', () => {})`,
    'node:dns': `require('node:dns').getServers()`,
  };

  test('is named to the student and to staff', async () => {
    const tests = await resultsOf(Object.values(LACKED));
    expect(tests.map(({ verdict }) => safeOutcome(verdict).replace(/ \(.*/, ''))).toEqual(
      Object.keys(LACKED).map((name) => `uses ${name}, which the marking sandbox lacks`),
    );
    expect(sandboxDoubts(tests, 'test')).toEqual([
      expect.stringMatching(/^17 tests failed .* lacks: crypto.createHash, crypto.subtle/),
    ]);
  });

  test('is named when the code catches the error, and costs nothing if the answer is right', async () => {
    const tests = await resultsOf([
      `try { require('os').cpus(); } catch { return 0; }`,
      `try { require('os').cpus(); } catch {}`,
      'return 0',
    ]);
    expect(tests.map(({ verdict }) => safeOutcome(verdict))).toEqual([
      expect.stringMatching(/^wrong result, after reaching for os.cpus, which/),
      'passed',
      expect.not.stringContaining('lacks'),
    ]);
  });

  test('is not blamed for a wrong result from code that reads a stream as text', async () => {
    const [read, wrong] = await resultsOf(
      [`stream.setEncoding('utf8').push('a'); if (stream.read() !== 'a') return 0`, 'return 0'],
      `const stream = new (require('node:stream').Readable)({ read() {} });`,
    );
    expect(read.verdict).toEqual({ kind: 'passed' });
    expect(wrong.verdict).not.toHaveProperty('lacks');
  });

  test("includes the DOM, if the project's own runner could have given one", () => {
    const lacked = (name: string, packages?: string) =>
      lackedDom({ message: `ReferenceError: ${name} is not defined` }, { packageFolder: () => packages });
    expect([lacked('total', checkout), lacked('document'), lacked('document', __dirname)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    const verdict = { kind: 'failed', lacks: lacked('document', checkout) };
    expect(sandboxDoubts([{ verdict }], 'test')).toEqual([
      "1 test failed after using what the sandbox lacks: a browser's DOM. The work may be right.",
    ]);
  });

  test('is named when it was used as the file loaded', async () => {
    const [{ verdict }] = await resultsOf([''], `const cores = require('os').cpus();`);
    expect(safeOutcome(verdict)).toMatch(/^uses os.cpus, which/);
  });

  test("is named in a student's own tests", async () => {
    const files = { 'src/game.ts': '', 'test/a.test.ts': `test('t', () => { new Blob([]); });` };
    const { coverage, mutants } = await examine(materialsOf('', ''), files, {
      checks: ['coverage', 'mutants'],
    });
    expect(mutants!.invalidTests).toMatchObject([{ lacks: 'Blob' }]);
    expect(sandboxDoubts(coverage!.tests, 'own test')).toEqual([
      expect.stringMatching(/^1 own test .*: Blob/),
    ]);
  });

  test('cannot be made to spell a hidden input', async () => {
    const tests = await resultsOf([
      'require(secret).run()',
      'throw new Error(`The sandbox does not provide ${secret}.`)',
      'throw new Error(`The sandbox does not provide process.${secret}.`)',
      `require('net')[secret]()`,
    ]);
    const shown = [...tests.map(({ verdict }) => safeOutcome(verdict)), ...sandboxDoubts(tests, 'test')];
    for (const text of shown) expect(text).toMatch(/sandbox lacks/);
    expect(shown.join()).not.toContain('hidden_input');
  });

  test('is no global or console method that is simply absent', async () => {
    const methods = Object.keys(nodeConsole).filter((name) => /^[a-z]/.test(name));
    const tests = await resultsOf([
      ...methods.map((name) => `console.${name}('x')`),
      `performance.mark('a'); performance.measure('b', 'a'); if (performance.getEntriesByType('measure').length !== 1) return 0`,
      `[Blob, BroadcastChannel, DOMException, FormData, Headers, ReadableStream, TextEncoderStream, fetch]`,
    ]);
    expect(methods).toContain('dirxml');
    expect(tests.filter(({ verdict }) => verdict.kind !== 'passed')).toEqual([]);
  });
});

describe('a large test', () => {
  const code = `export const total = (parcels) => parcels.reduce((sum, { weight }) => sum + weight, 0);
    export const countDown = async (n) => { while (n > 0) { await new Promise((done) => setTimeout(done, 1)); n--; } return n; };
    export const all = (n) => Promise.all(Array.from({ length: n }, (_, i) => new Promise((done) => setTimeout(done, i % 97))));`;
  const parcel = 'class Parcel { weight = 2; }\n';
  const limits = { cpuSeconds: 2, memoryMb: 256 };

  test('passes with 100,000 of one instance, or 10,000 timers', async () => {
    const suite = `${parcel}test('parcels', () => expect(game.total(new Array(100_000).fill(new Parcel()))).toBe(200_000));
      test('in turn', async () => expect(await game.countDown(10_000)).toBe(0));
      test('at once', async () => expect(await game.all(10_000)).toHaveLength(10_000));`;
    const { tests } = await examiner().survey(materialsOf(code, suite, { limits }));
    expect(tests.map(({ verdict }) => verdict.kind)).toEqual(Array(3).fill('passed'));
  });

  test('that the sandbox cannot carry is blamed on the suite, with its line', async () => {
    const suite = `${parcel}test('vast', () => expect(game.total(new Array(3_000_000).fill(new Parcel()))).toBe(6e6));`;
    expect((await examiner().survey(materialsOf(code, suite, { limits }))).faults).toEqual([
      expect.stringMatching(/game\.test\.ts:3: the suite's test "vast" is too large for the sandbox/),
    ]);
  });
});

test("a suite's class decides what its instances are", async () => {
  const code = 'export const only = (items, Kind) => items.filter((item) => item instanceof Kind);';
  const suite = `class Even { static [Symbol.hasInstance](n) { return n % 2 === 0; } }
    class Round extends Even {}
    test('own', () => expect(game.only([1, 2, 4], Even)).toEqual([2, 4]));
    test('inherited', () => expect(game.only([1, 2], Round)).toEqual([2]));
    test('in the suite', () => expect(game.only([2], Even)[0]).toBeInstanceOf(Even));`;
  expect(Object.values(await outcomes(materialsOf(code, suite), code))).toEqual(Array(3).fill('passed'));
});
