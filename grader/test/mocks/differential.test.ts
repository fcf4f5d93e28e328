import type { Files } from '../../src/basics/files';
import { GAME, materialsOf, underPlainJest, useExaminer } from '../support/materials';
import { fileImports, files, spies, timers, type Case } from './cases';
import { mocking, mocks, moduleImports, modules } from './module-cases';

const SRC = '../../../solution/demo/src';
const data = { 'data/lines.txt': 'one\r\ntwö\n\nend', 'data/unread.txt': 'secret' };
const tidy = 'afterEach(() => { jest.restoreAllMocks(); jest.useRealTimers(); });\n';
const paths = `const DATA = path.join(__dirname, 'SRC/../data'); const made = [];
  const scratch = () => { made.unshift(fs.mkdtempSync(path.join(os.tmpdir(), 'playmark-case-'))); return made[0]; };
  afterAll(() => made.forEach((folder) => fs.rmSync(folder, { recursive: true })));\n`;

const inSolution = (some: Files) =>
  Object.fromEntries(Object.entries(some).map(([file, text]) => [`solution/demo/${file}`, text]));

const { examine, examiner } = useExaminer();

describe.each<[string, Case[], string, string, Files]>([
  ['timers, spies and files', [...timers, ...spies, ...files], fileImports, fileImports + paths + tidy, {}],
  ['mocked modules', mocks, moduleImports, mocking, modules],
])('%s', (_name, cases, imports, setUp, others) => {
  const right = imports + cases.map(([, code]) => code).join('\n');
  const wrong = imports + cases.map(([, code, [find, slip]]) => code.replace(find, () => slip)).join('\n');
  const tests =
    setUp +
    cases.map(([title, , , body]) => `test(${JSON.stringify(title)}, async () => { ${body} });`).join('\n');
  const suite = tests.replaceAll('SRC', SRC);
  const solution = { ...others, 'src/game.ts': right };
  const materials = materialsOf(right, suite, {
    solution,
    support: inSolution(data),
    limits: { cpuSeconds: 4, memoryMb: 512 },
  });
  const all = (passed: boolean) => Object.fromEntries(cases.map(([title]) => [title, passed]));
  const passes = (results) =>
    Object.fromEntries(results.map(({ titles, verdict }) => [titles.join(' '), verdict.kind === 'passed']));
  const failures = (results) =>
    results
      .filter(({ verdict }) => verdict.kind !== 'passed')
      .map(({ titles, verdict }) => [titles[0], verdict.message ?? verdict.limit]);

  test('plain Jest passes the right code and fails each slip', () => {
    expect(underPlainJest(suite, [right, wrong], inSolution({ ...others, ...data }))).toEqual([
      all(true),
      all(false),
    ]);
  });

  test('so does a hidden suite', async () => {
    const survey = await examiner().survey(materials);
    expect([survey.faults, failures(survey.tests)]).toEqual([[], []]);
    expect(passes((await examine(materials, { ...solution, 'src/game.ts': `${right}\n` })).tests)).toEqual(
      all(true),
    );
    expect(passes((await examine(materials, { ...solution, 'src/game.ts': wrong })).tests)).toEqual(
      all(false),
    );
  });

  describe("as a student's own tests", () => {
    const own = { 'test/own.test.ts': GAME.replace(SRC, '../src') + tests.replaceAll('SRC', '../src') };
    const fixtures = Object.fromEntries(
      Object.entries(data).map(([file, text]) => [
        file,
        { base64: Buffer.from(text).toString('base64'), inStarter: true },
      ]),
    );
    const course = { ...materials, starter: { ...others, 'src/game.ts': 'export {};' }, fixtures };

    test('they do the same beside the code', async () => {
      const covering = { ...course, checks: ['coverage'] as const };
      const run = async (code: string) =>
        (await examine(covering, { ...own, 'src/game.ts': code })).coverage!.tests;
      expect(failures(await run(right))).toEqual([]);
      expect(passes(await run(wrong))).toEqual(all(false));
    });

    test('they pass on the solution and catch its mutants', async () => {
      const mutants = cases
        .filter((_, index) => index % 3 === 0)
        .map(([name, code, [find, slip]]) => ({
          name,
          files: { 'src/game.ts': right.replace(code, () => code.replace(find, () => slip)) },
        }));
      const hunt = (await examine({ ...course, mutants, checks: ['mutants'] }, own)).mutants!;
      expect(hunt.invalidTests).toEqual([]);
      expect(hunt.mutants.map(({ caughtBy }) => caughtBy?.titles[0])).toEqual(
        mutants.map(({ name }) => name),
      );
    });
  });
});
