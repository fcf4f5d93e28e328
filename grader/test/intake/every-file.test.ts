import fc from 'fast-check';
import { readWorkAt } from '../../src/intake/read-work';
import { expectedBy } from '../../src/intake/work/expected';
import { everyFile } from '../../src/intake/work/file-names';
import { scratchFolder } from '../support/scratch';
import { courseFiles, half, right, tiles } from './invented-class';
import { tar, tarGz, under, zip, type Packed } from './packing';
import { readZipped } from './read';

const assignment = tiles('documents: [report]\n');
const expected = expectedBy(assignment);
const read = (files: Packed) => readWorkAt(scratchFolder(files), { ...expected, documents: [] });
const given = (path: string) => String(courseFiles()[`starter/tiles/${path}`]);
const [game, board, stub] = [right['src/game.ts'], right['src/board.ts'], given('src/game.ts')];
const testing = (from: string) =>
  `import { squares } from '${from}';\ntest('mine', () => expect(squares(2)).toBe(4));\n`;
const png = (text: string) => Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.from(text)]);

describe('each file that is handed in is used, is known clutter, or is named', () => {
  const folders = [
    '',
    'src/',
    'src/lib/',
    'SRC/',
    'test/',
    'tests/',
    'test/deep/',
    'ui/',
    'docs/',
    'old/',
    'old/src/',
    'data/',
    'dist/',
  ];
  const kinds: [name: string, content: string][] = [
    ['game.ts', game],
    ['Game.TS', game],
    ['game (1).ts', game],
    ['game-2.ts', game],
    ['game-ada.ts', game],
    ['game.ts.txt', game],
    ['game.js', game],
    ['board.tsx', board],
    ['mine.test.ts', testing('../src/game')],
    ['mine.test (1).ts', testing('../src/game')],
    ['mine.ts', testing('./game')],
    ['more.spec.ts', `import './helper';\n${testing('../src/game')}`],
    ['mine.test.js', testing('../src/game')],
    ['helper.ts', `import '../data/levels.json';\n`],
    ['helper.js', ''],
    ['levels.json', ''],
    ['view.ts', ''],
    ['notes.txt', ''],
    ['README.md', ''],
    ['report.md', '![](figure.png)\n'],
    ['Ada report.md', ''],
    ['figure.png', ''],
    ['design.docx', ''],
    ['Makefile', ''],
    ['old.rar', ''],
  ];
  const clutter = [
    'package.json',
    'tsconfig.json',
    '.gitignore',
    'node_modules/x/index.js',
    '__MACOSX/._game.ts',
  ];
  const packers = { zip, tar, tgz: tarGz };
  const archive = fc.constantFrom(...(Object.keys(packers) as (keyof typeof packers)[]));
  const submission = fc.record({
    base: fc.subarray(Object.keys(right), { minLength: 2 }),
    isStub: fc.boolean(),
    isLoose: fc.boolean(),
    extras: fc.array(
      fc.record({
        folder: fc.constantFrom(...folders),
        kind: fc.constantFrom(...kinds),
        inside: fc.option(archive, { freq: 2 }),
      }),
      { maxLength: 6 },
    ),
    clutter: fc.subarray(clutter),
    wrappers: fc.array(fc.oneof(fc.constant('folder' as const), archive), { maxLength: 2 }),
  });

  test('however it was packed, named or placed', async () => {
    const seen = { used: 0, named: 0, received: 0 };
    await fc.assert(
      fc.asyncProperty(submission, async ({ base, isStub, isLoose, extras, clutter, wrappers }) => {
        // Each file has a mark of its own, by which it is found again wherever it has been moved.
        let files: Packed = Object.fromEntries(clutter.map((path) => [path, '{}']));
        let marks = new Map<string, string>();
        let hasGameElsewhere = false;
        const add = (path: string, text: string, inside: keyof typeof packers | null = null) => {
          if (Object.keys(files).some((other) => other.toLowerCase() === path.toLowerCase())) return;
          hasGameElsewhere ||= text === game;
          const mark = `mark-${marks.size}-end`;
          const content = path.endsWith('.png') ? png(mark) : `${text}// ${mark}\n`;
          const box = `box${marks.size}.${inside}`;
          files[inside ? box : path] = inside ? packers[inside]({ [path]: content }) : content;
          marks.set(inside ? `${box}/${path}` : path, mark);
        };
        for (const path of base)
          add(
            isLoose ? path.replace(/.*\//, '') : path,
            isStub && path === 'src/game.ts' ? stub : (right as any)[path],
          );
        for (const { folder, kind, inside } of extras) add(folder + kind[0], kind[1], inside);
        for (const [depth, wrapper] of wrappers.entries()) {
          const name = wrapper === 'folder' ? `hw${depth}` : `hw${depth}.${wrapper}`;
          files = wrapper === 'folder' ? under(name, files) : { [name]: packers[wrapper](files) };
          marks = new Map([...marks].map(([path, mark]) => [`${name}/${path}`, mark]));
        }

        const work = await readWorkAt(scratchFolder(files), expected);
        // Past a limit nothing more is opened, so the archive stands for all that is in it.
        if (work.reason?.includes('nested more than'))
          return void expect(work.notes).toEqual([`Not marked: ${Object.keys(files)}.`]);
        const documents = work.documents as any[];
        const pictures = await Promise.all(documents.flatMap((one) => one.pictures).map((one) => one.read()));
        const used = [...Object.values(work.files), ...documents.map((one) => one.text), ...pictures].join(
          '\n',
        );
        const lists = work.notes.filter((note) => /^(Not marked:|Could not open) /.test(note));
        const named = lists.flatMap((note) =>
          note.replace(/^(Not marked:|Could not open) |\.$/g, '').split(/, | and /),
        );
        for (const [path, mark] of marks) {
          expect([path, Number(used.includes(mark)) + Number(named.includes(path))]).toEqual([path, 1]);
          seen[used.includes(mark) ? 'used' : 'named']++;
        }
        expect(named.filter((path) => !marks.has(path))).toEqual([]);
        if (work.state !== 'received') return;
        seen.received++;
        if (hasGameElsewhere && work.stubs?.includes('squares')) expect(work.attention).not.toEqual([]);
      }),
      { seed: 11, numRuns: 400 },
    );
    expect(Math.min(seen.used, seen.named)).toBeGreaterThan(300);
    expect(seen.received).toBeGreaterThan(150);
  });

  test('what the handout gave is clutter until it is changed', async () => {
    const handout = {
      ...right,
      'ui/view.ts': given('ui/view.ts').replace('\n', '\r\n'),
      'README.md': '# Tiles\n',
      'jest.config.js': '',
    };
    expect((await read(handout)).notes).toEqual([]);
    expect((await read({ ...handout, 'ui/view.ts': '', 'README.md': '# Mine\n' })).notes).toEqual([
      'Not marked: README.md and ui/view.ts.',
    ]);
  });

  test('a folder stands for its files only when there are too many to name', () => {
    const many = Array.from({ length: 300 }, (_, index) => `frames/${index}.png`);
    expect(everyFile(['a.txt', ...many, 'docs/b.txt', 'docs/c.txt'])).toBe(
      'a.txt, 300 files in frames/, docs/b.txt and docs/c.txt',
    );
  });

  test("each file of a download that is nobody's is named, and is held against a namesake's stub", async () => {
    const strays = Object.fromEntries([...'abcdefg'].map((letter) => [`${letter}.ts`, '']));
    const { warnings, submissions } = await readZipped(assignment, {
      ...under('ada', { ...right, 'src/game.ts': stub }),
      'ada (1).zip': zip(right),
      ...under('adam', right),
      'ada-game.ts': game,
      ...strays,
    });
    for (const name of ['ada-game.ts', ...Object.keys(strays)])
      expect(warnings.join(' ')).toContain(` ${name}`);
    expect(submissions.map(({ id, otherWork }) => [id, otherWork])).toEqual([
      ['ada', ['ada-game.ts', 'the work handed in as ada (1)']],
      ['ada (1)', ['the work handed in as ada']],
      ['adam', undefined],
    ]);
  });

  test('every other attempt is named, and one with work that the marked one lacks is pointed out', async () => {
    const attempt = (day: number, name: string, files: Packed) => ({
      [`CW1_ada_attempt_2026-03-0${day}-11-00-00_${name}`]: zip(files),
    });
    const { submissions } = await readZipped(tiles(), {
      ...attempt(1, 'first.zip', right),
      ...attempt(2, 'second.zip', { 'src/game.ts': stub }),
      ...attempt(3, 'third.zip', { ...right, 'src/game.ts': stub }),
    });
    expect(submissions[0].notes).toEqual(
      expect.arrayContaining([
        'Attempt 1 was not marked: first.zip.',
        'Attempt 2 was not marked: second.zip.',
      ]),
    );
    expect(submissions[0].attention).toEqual([
      'Attempt 1 has code for squares, which the attempt that was used lacks.',
    ]);
    expect(submissions[0].otherWork).toEqual([]);
  });
});

describe('work under another name', () => {
  test.each([
    'src/game-ada.ts',
    'src/old/mine.ts',
    'final.ts',
    'src/game.js',
    'game.ts.txt',
    'test/answers.ts',
    'ui/game.ts',
  ])('beside an untouched stub, %s holds up the mark, and says how to settle it', async (path) => {
    expect(await read({ ...right, 'src/game.ts': stub, [path]: game })).toMatchObject({
      state: 'unreadable',
      reason: expect.stringContaining(`${path} has code for squares`),
      attention: [expect.stringContaining('--replacements')],
    });
  });

  test("is simply the work when the assignment's file passes it on", async () => {
    const files = { ...right, 'src/game.ts': `export * from './game-ada';\n`, 'src/game-ada.ts': game };
    expect(await read(files)).toMatchObject({ files, notes: [], attention: [], stubs: undefined });
  });

  test("pasted into another of the assignment's files is marked as it is, and pointed out", async () => {
    const work = await read({ 'src/board.ts': board + game.replace(/import.*/, ''), 'src/game.ts': stub });
    expect(work.notes).toEqual([expect.stringContaining('src/board.ts has code for squares')]);
    expect(work.attention).toHaveLength(1);
  });

  test('beside other written work is pointed out, unless the compiler made it', async () => {
    expect((await read({ ...half, 'src/game final.ts': game })).attention).toEqual([
      expect.stringContaining('src/game final.ts was meant in place of src/game.ts'),
    ]);
    const compiled = game.replaceAll(': number', '');
    expect(await read({ ...right, 'src/game.js': compiled, 'dist/game.js': compiled })).toMatchObject({
      files: right,
      notes: ['Not marked: dist/game.js and src/game.js.'],
      attention: [],
    });
  });

  test.each([
    ['game.ts', 'game (1).ts'],
    ['game.ts', 'game-1.ts'],
    ['src/game.ts', 'src/Game(2).ts'],
  ])('%s and %s are two copies, unless they are the same', async (first, second) => {
    expect((await read({ [first]: half['src/game.ts'], [second]: game })).reason).toBe(
      `There are two different copies of src/game.ts: ${first} and ${second}.`,
    );
    expect((await read({ [first]: game, [second]: game })).files).toEqual({ 'src/game.ts': game });
  });
});

describe("a student's own tests are run wherever they are", () => {
  const project = { ...right, 'test/game.test.ts': given('test/game.test.ts') };
  test.each([
    ['tests/mine.test.ts', '../src/game', 'test/mine.test.ts'],
    ['tests/game.test.ts', '../src/game', 'test/2-game.test.ts'],
    ['mine.test.ts', './src/game', 'test/mine.test.ts'],
    ['spec/unit/mine.spec.ts', '../../src/game', 'test/mine.spec.ts'],
    ['src/mine.test.ts', './game', 'test/mine.test.ts'],
    ['src/checks.ts', './game', 'test/checks.test.ts'],
    ['test/mine.ts', '../src/game', 'test/mine.test.ts'],
    ['test/mine.test (1).ts', '../src/game', 'test/mine.test.ts'],
  ])('%s', async (path, from, home) => {
    const work = await read({ ...project, [path]: testing(from) });
    expect(work.files).toEqual({ ...project, [home]: testing('../src/game') });
    expect(work.notes).toEqual([expect.stringContaining(path)]);
    expect(work.attention).toEqual([]);
  });

  test('their helpers come with them', async () => {
    const tests = `import './boards';\n${testing('../src/game')}`;
    const { files } = await read({ ...project, 'tests/mine.test.ts': tests, 'tests/boards.ts': '// mine' });
    expect(files).toEqual({ ...project, 'test/mine.test.ts': tests, 'test/boards.ts': '// mine' });
  });

  test('those that cannot be run are pointed out', async () => {
    const work = await read({ ...project, 'test/mine.test.js': testing('../src/game') });
    expect(work.notes).toContain('The tests in test/mine.test.js were not run.');
    expect(work.attention).toHaveLength(1);
  });
});

describe('JSON and JavaScript', () => {
  const helpers = {
    'src/settings.json': '{}',
    'src/helper.js': 'exports.a = 1;',
    'src/helper.d.ts': 'export const a: 1;',
  };
  const files = {
    ...right,
    ...helpers,
    'src/game.ts': `import './settings.json';\nimport './helper';\n${game}`,
  };

  test('are carried with the source, with or without their folders', async () => {
    expect(await read(files)).toMatchObject({ files, notes: [] });
    const loose = Object.entries(files).map(([path, text]) => [path.replace(/.*\//, ''), text]);
    expect((await read({ ...Object.fromEntries(loose), 'package.json': '{}' })).files).toEqual(files);
  });

  test('are fetched from elsewhere in the project', async () => {
    const work = await read({
      ...right,
      'src/game.ts': `import '../data/words.json';\n`,
      'data/words.json': '[]',
    });
    expect(work.files).toMatchObject({
      'src/game.ts': `import './data/words.json';\n`,
      'src/data/words.json': '[]',
    });
  });

  test('never make the work unreadable by their size', async () => {
    expect(await read({ ...right, 'test/big.json': ' '.repeat(2 ** 21) })).toMatchObject({
      files: right,
      notes: ['Not marked: test/big.json.'],
    });
  });
});
