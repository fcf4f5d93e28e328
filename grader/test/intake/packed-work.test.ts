import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { readWorkAt } from '../../src/intake/read-work';
import { expectedBy } from '../../src/intake/work/expected';
import { scratchFolder } from '../support/scratch';
import { courseFiles, half, quirks, right, tiles } from './invented-class';
import { rawZip, tar, tarGz, under, zip, type Packed, type RawEntry } from './packing';

const expected = expectedBy(tiles());
const read = (files: Packed, documents: string[] = []) =>
  readWorkAt(scratchFolder(files), { ...expected, documents });
const entries = (extra: Partial<RawEntry> = {}) =>
  Object.entries(right).map(([name, content]) => ({ name, content, ...extra }));
const MB = 1024 * 1024;

describe('what students pack', () => {
  test('a clean submission or git clone gets no note', async () => {
    expect(await read({ ...right, '.git/HEAD': '', 'package.json': '{}' })).toEqual({
      state: 'received',
      files: right,
      documents: [],
      notes: [],
      attention: [],
    });
  });

  test.each(quirks)('%s gives the clean files, with a note', async (_, pack, note) => {
    const work = await read(pack(right));
    expect(work).toMatchObject({ state: 'received', attention: [] });
    expect(work.files).toEqual(right);
    expect(work.notes.join(' ')).toContain(note);
  });

  test('an import that only a case-blind disk would find is pointed at its file', async () => {
    const game = (board: string, helper: string) => `import { area } from '${board}';\nimport '${helper}';\n`;
    const { files } = await read({
      'src/Board.ts': '',
      'src/Helper.ts': '',
      'src/game.ts': game('./Board.js', './helper'),
    });
    expect(files).toEqual({
      'src/board.ts': '',
      'src/Helper.ts': '',
      'src/game.ts': game('./board.js', './Helper'),
    });
  });

  test('tests kept beside the source are marked as tests, unless other code needs them there', async () => {
    const { files, notes } = await read({
      'src/game.ts': `import './rules.spec';`,
      'src/rules.spec.ts': '',
      'src/game.test.ts': `import './game.js';`,
      'src/__tests__/deep.test.ts': `import '../game';`,
    });
    expect(files).toEqual({
      'src/game.ts': `import './rules.spec';`,
      'src/rules.spec.ts': '',
      'test/game.test.ts': `import '../src/game.js';`,
      'test/__tests__/deep.test.ts': `import '../../src/game';`,
    });
    expect(notes).toEqual(['Moved src/__tests__/deep.test.ts and src/game.test.ts to test/.']);
  });

  test('loose files find each other, and provided files and configuration stay out', async () => {
    const { files } = await read({
      'game.ts': `import './model/piece';`,
      'piece-1.ts': '',
      'fixtures.ts': '',
      'mine.test.ts': `import './game'; import './fixtures';`,
      'view.ts': '',
      'jest.config.ts': '',
    });
    expect(files).toEqual({
      'src/game.ts': `import './piece-1';`,
      'src/piece-1.ts': '',
      'test/fixtures.ts': '',
      'test/mine.test.ts': `import '../src/game'; import './fixtures';`,
    });
  });

  test('a suffix stays when the file without it is there too', async () => {
    expect(Object.keys((await read({ ...right, 'src/game-1.ts': '' })).files)).toContain('src/game-1.ts');
  });

  test('source and tests may come in separate archives', async () => {
    const { 'test/game.test.ts': tests, 'src/board.ts': board, ...game } = right;
    expect(
      (await read({ 'src.zip': zip(game), 'board.ts': board, 'test.zip': zip({ 'game.test.ts': tests }) }))
        .files,
    ).toEqual(right);
  });

  test('a vendor folder is left out, unless it is under src/', async () => {
    const kept = { ...right, 'src/vendor/heap.ts': '' };
    expect(await read({ 'w.zip': zip({ ...kept, ...under('vendor/x', half) }) })).toMatchObject({
      files: kept,
      attention: [],
    });
  });

  test('identical copies are one copy', async () => {
    expect((await read({ ...under('a', right), 'a.zip': zip(right) })).files).toEqual(right);
  });

  test('a backup inside the project is left out, and a person is told', async () => {
    const work = await read({ ...right, ...under('backup', half) });
    expect(work.files).toEqual(right);
    expect(work.attention).toEqual([expect.stringContaining('backup/src/')]);
  });

  test('a stray rar beside complete work does not hold up the mark', async () => {
    expect(await read({ ...right, 'old.rar': 'Rar!\x1a\x07' })).toMatchObject({
      files: right,
      attention: [expect.stringContaining('old.rar')],
    });
  });

  test('names in a zip are read as UTF-8 where they can be, and otherwise as code page 437', async () => {
    const odd = [Buffer.from('src/cafe\u0301.ts'), Buffer.from('src/\x81ber.ts', 'latin1')].map((name) => ({
      name,
      flags: 0,
    }));
    const { files } = await read({ 'work.zip': rawZip([...entries(), ...odd]) });
    expect(Object.keys(files)).toEqual(expect.arrayContaining(['src/café.ts', 'src/über.ts']));
  });

  test('written work is found as Markdown or PDF, and a PDF can be read again later', async () => {
    const packed = {
      'work.zip': zip({
        ...right,
        'docs/REPORT.md': '# Design\r\n',
        'Ada_essay.pdf': '%PDF-1.7',
        'notes.docx': 'PK',
      }),
    };
    const { documents, notes, attention } = await read(packed, ['report', 'essay', 'notes']);
    expect(documents).toMatchObject([{ file: 'report.md', text: '# Design\n' }, { file: 'essay.pdf' }]);
    expect(String(await (documents[1] as any).read())).toBe('%PDF-1.7');
    expect(notes).toContain('There is no notes.md or notes.pdf.');
    expect(attention).toEqual([expect.stringContaining('notes.docx')]);
  });
});

describe('work that would take a guess is unreadable, with the reason', () => {
  const stubs = { 'src/game.ts': courseFiles()['starter/tiles/src/game.ts'] };
  const flipped = rawZip(entries({ method: 0 }));
  flipped[60] ^= 1;
  test.each<[string, Packed, RegExp]>([
    [
      'two copies',
      { 'w.zip': zip({ ...under('old', half), ...under('final', right) }) },
      /two different copies.*final\/src.*old\/src/,
    ],
    [
      'two copies at different depths',
      { ...under('old', half), ...under('final/hw', right) },
      /two different copies/,
    ],
    ['the starter on top, and work below it', { ...stubs, ...under('mine', right) }, /two different copies/],
    [
      'both spellings of a name',
      { 'w.zip': zip({ ...right, 'src/Board.ts': '' }) },
      /two different copies of src\/board\.ts/,
    ],
    [
      'two renamed duplicates',
      { 'game-1.ts': 'a', 'game-2.ts': 'b' },
      /two different copies of src\/game\.ts/,
    ],
    ['a rar', { 'work.rar': 'Rar!\x1a\x07\0' }, /work\.rar is a rar archive/],
    ['a 7z that is called a zip', { 'work.zip': Buffer.from('377abcaf271c', 'hex') }, /is a 7z archive/],
    ['a zip that was cut short', { 'work.zip': zip(right).subarray(0, 200) }, /work\.zip is damaged/],
    ['a tar.gz that was cut short', { 'work.tgz': tarGz(right).subarray(0, 200) }, /work\.tgz is damaged/],
    ['a gzip of something else', { 'game.ts.gz': gzipSync('export {};') }, /game\.ts\.gz is damaged/],
    ['a flipped bit', { 'work.zip': flipped }, /checksum/],
    ['an empty archive file', { 'work.zip': '' }, /empty/],
    ['a locked zip', { 'work.zip': rawZip(entries({ flags: 1 })) }, /locked with a password/],
    ['Deflate64', { 'work.zip': rawZip(entries({ method: 9 })) }, /method 9/],
    ['a Word file that is called .ts', { 'game.ts': zip(right) }, /not a text file/],
    [
      'other files only',
      { 'src/Final.ts': '', 'game.js': '' },
      /asks for src\/board\.ts and src\/game\.ts.*only src\/Final\.ts/,
    ],
    ['nothing', {}, /no files/],
  ])('%s', async (_, files, reason) => {
    expect(await read(files)).toMatchObject({
      state: 'unreadable',
      files: {},
      reason: expect.stringMatching(reason),
    });
  });
});

describe('limits', () => {
  const many = (amount: number, name: (index: number) => string) =>
    Array.from({ length: amount }, (_, index) => ({ name: name(index), method: 0 }));
  const nested = (depth: number): Packed => (depth === 0 ? right : { 'a.zip': zip(nested(depth - 1)) });
  const zeros = gzipSync(Buffer.alloc(MB));
  const tarHeader = gzipSync(tar({ 'big.bin': Buffer.alloc(MB) }).subarray(0, 512 + MB));
  test.each<[string, () => Packed, RegExp]>([
    [
      'a zip that says it is huge',
      () => ({ 'w.zip': rawZip([...entries(), { name: 'x.bin', statedSize: 4e9 }]) }),
      /256 MB/,
    ],
    [
      'a zip that understates its size',
      () => ({ 'w.zip': rawZip([{ name: 'game.ts', content: Buffer.alloc(8 * MB), statedSize: 9 }]) }),
      /damaged/,
    ],
    [
      'a tar.gz that never ends',
      () => ({ 'w.tgz': Buffer.concat([tarHeader, ...Array(300).fill(zeros)]) }),
      /256 MB/,
    ],
    ['archives nested too deep', () => nested(4), /more than 3 deep/],
    ['folders nested too deep', () => ({ 'w.zip': zip(under('a/'.repeat(40), right)) }), /more than 32 deep/],
    [
      'too many files',
      () => ({ 'w.zip': rawZip(many(5001, (index) => `${index}.txt`)) }),
      /more than 5000 files/,
    ],
    [
      'too many source files',
      () => ({ 'w.zip': rawZip([...entries(), ...many(500, (index) => `src/${index}.ts`)]) }),
      /500 source files/,
    ],
    ['a huge source file', () => ({ 'src/game.ts': ' '.repeat(MB + 1) }), /larger than 1 MB/],
  ])('%s is refused', async (_, files, reason) => {
    expect(await read(files())).toMatchObject({ state: 'unreadable', reason: expect.stringMatching(reason) });
  });

  test('node_modules does not count against them', async () => {
    const packages = many(5001, (index) => `node_modules/${index}.ts`).map((entry) => ({
      ...entry,
      method: 8,
      statedSize: MB,
    }));
    expect((await read({ 'w.zip': rawZip([...entries(), ...packages]) })).files).toEqual(right);
  });

  test('paths that climb out are refused and listed', async () => {
    const work = await read({
      'w.zip': zip({ ...right, '../a.ts': '', '/b.ts': '', 'C:\\c.ts': '', 'src\\..\\..\\d.ts': '' }),
    });
    expect(work.files).toEqual(right);
    expect(work.notes.join(' ')).toContain('../a.ts, /b.ts, C:/c.ts and src/../../d.ts');
  });

  test('links on disk are never followed, so a linked solution earns nothing', async () => {
    const solution = scratchFolder(right);
    const folder = scratchFolder({ 'src/board.ts': 'mine' });
    symlinkSync(path.join(solution, 'src/game.ts'), path.join(folder, 'src/game.ts'));
    symlinkSync('nowhere', path.join(folder, 'src/a.ts'));
    symlinkSync('.', path.join(folder, 'src/loop'));
    const work = await readWorkAt(folder, expected);
    expect(work.files).toEqual({ 'src/board.ts': 'mine' });
    expect(work.notes).toEqual(['Links are never followed: src/a.ts, src/game.ts and src/loop.']);
    expect(work.attention).toHaveLength(1);
  });

  test.each([
    ['w.zip', rawZip([{ name: 'src/game.ts', content: 'elsewhere.ts', link: true }])],
    ['w.tgz', tarGz({ README: '' }, { 'src/game.ts': 'elsewhere.ts' })],
  ])('nor is a link in %s', async (name, archive) => {
    expect(await read({ [name]: archive })).toMatchObject({
      state: 'unreadable',
      notes: expect.arrayContaining([`Links are never followed: ${name}/src/game.ts.`]),
    });
  });
});
