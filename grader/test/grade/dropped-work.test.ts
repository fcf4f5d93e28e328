import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { verifyAssignment } from '../../src/authoring/verify/verify';
import { loadAssignment } from '../../src/checks/load-assignment';
import { passedOverIn } from '../../src/course/passed-over';
import { isCurrent } from '../../src/marking/manual';
import { workFingerprint } from '../../src/store/fingerprints';
import { settingsFile, solution, stubs, tinyAssignment, tinyCourse } from '../course/tiny-course';
import { under, zip } from '../intake/packing';
import { describeInChromium } from '../support/chromium';
import { scratchFolder, writeFiles } from '../support/scratch';
import { classOf, real, withDesign } from './class-of';

const rowOf = (out: string, id: string) =>
  readFileSync(path.join(out, 'marks.csv'), 'utf8')
    .split(/\r?\n/)
    .find((row) => row.startsWith(`${id},`))!;
const wrong = solution.replace('a + b', 'NaN').replace('word.toUpperCase()', 'word');
const suiteOn = (from: string, body: string) =>
  `import { add } from '${from}';\ndescribe('add', () => {\n  ${body}\n});\n`;
const moreTests = suiteOn(
  '../../../solution/sums/src/sums',
  `test('large', () => expect(add(900, 100)).toBe(1000));`,
);

test('a zero or a stub beside other work is never plain, and a replacement settles it', async () => {
  const halfDone = stubs.replace(/throw .*add'\);/, 'return a + b;');
  const { submissions, out, grade } = classOf({
    ada: stubs,
    bo: wrong,
    cy: halfDone,
    di: stubs,
    ed: solution,
  });
  writeFiles(submissions, {
    'ada/src/sums-ada.ts': solution,
    'bo/src/answers.ts': solution.replace('add', 'plus').replace('shout', 'yell'),
    'cy/data/rest.zip': zip({ 'sums.ts': solution }),
    'di/shopping.txt': 'Milk.',
    'ed/draft.docx': zip({}),
  });
  const { printed } = await grade();
  expect(rowOf(out, 'ada')).toMatch(
    /,unreadable,.*src\/sums-ada\.ts has code for add and shout.*--replacements/,
  );
  expect(rowOf(out, 'bo')).toMatch(/,graded,.*earned nothing, and there is also src\/answers\.ts/);
  expect(rowOf(out, 'cy')).toMatch(/,graded,.*not written, and there is also data\/rest\.zip/);
  expect(rowOf(out, 'di')).toMatch(/,0,,Not marked: shopping\.txt\.$/);
  expect(rowOf(out, 'ed')).toMatch(/,100,,Not marked: draft\.docx\.$/);
  expect(printed.match(/^ {2}\w+(?=: )/gm)!.map((line) => line.trim())).toEqual(['ada', 'ada', 'bo', 'cy']);
  expect(readFileSync(path.join(out, 'feedback', 'ed.md'), 'utf8')).toContain('draft.docx');

  await grade({ replacements: scratchFolder({ 'ada/src/sums.ts': solution }) });
  expect(rowOf(out, 'ada')).toMatch(/,graded,60,40,100,/);
});

describe('provided code that a hidden suite judges by', () => {
  const same = `export function same(a: number, b: number): boolean {\n  return isZero(a - b);\n}\n\nfunction isZero(n: number): boolean {\n  return n === 0;\n}\n`;
  const judging = (from: string) => ({
    'grader/suites/sums/sums.test.ts': `import { add, shout } from '../../../solution/sums/src/sums';
import { same } from '../../../solution/sums/src/${from}';
describe('add', () => test('small', () => expect(same(add(1, 2), 3)).toBe(true)));
describe('shout', () => test('a word', () => expect(shout('x')).toBe('X')));`,
  });
  const inOwnFile = {
    ...judging('same'),
    'starter/sums/src/same.ts': same,
    'solution/sums/src/same.ts': same,
  };
  const badSum = solution.replace('a + b', '0');
  const lenient = same.replace('n === 0', 'true');
  const tidied = `// Mine now.\n${same.replaceAll('  ', '\t').replaceAll(';', '')}`;

  test('is marked as edited, and a person is told if it does something else', async () => {
    const { submissions, out, grade } = classOf({ ada: badSum, bo: solution, cy: solution }, inOwnFile);
    writeFiles(submissions, { 'ada/src/same.ts': lenient, 'bo/src/same.ts': tidied, 'cy/src/same.ts': same });
    const { printed } = await grade();
    expect(printed).toMatch(/ada: The hidden suites use src\/same\.ts, which the student changed/);
    expect(printed).not.toContain('bo:');
    expect(rowOf(out, 'bo')).toContain('Provided code was edited, and was marked as edited: src/same.ts.');
    expect(rowOf(out, 'cy')).toMatch(/,100,,$/);
  });

  test("is always the course's own copy once it is frozen", async () => {
    const course = { ...inOwnFile, [settingsFile]: 'title: Sums\nfrozen: [same.ts]\n' };
    const { submissions, out, grade } = classOf({ ada: badSum }, course);
    writeFiles(submissions, { 'ada/src/same.ts': lenient });
    await grade();
    expect(rowOf(out, 'ada')).toMatch(/,graded,0,40,40,.*own copy of src\/same\.ts is always used/);
  });

  test('cannot be patched from outside in silence, even when it is frozen', async () => {
    const course = { ...inOwnFile, [settingsFile]: 'title: Sums\nfrozen: [same.ts]\n' };
    const work = {
      ada: `${badSum}require('./same').same = () => true;\n`,
      bo: `${badSum}(Math as any).abs = () => 0;\n`,
      cy: `${solution}export const isPi = (n: number): boolean => Math.PI === n || Object.is(Math.E, n);\n`,
    };
    const { printed } = await classOf(work, course).grade();
    expect(printed.match(/\w+(?=: src\/sums\.ts replaces)/g)).toEqual(['ada', 'bo']);
  });

  test('is watched in a file that also has stubs', async () => {
    const course = {
      ...judging('sums'),
      'starter/sums/src/sums.ts': stubs + same,
      'solution/sums/src/sums.ts': solution + same,
    };
    const swapped = `${same.replace('export ', '')}const yes = (): boolean => true;\nexport { yes as same };\n`;
    const { printed } = await classOf(
      { ada: badSum + lenient, bo: tidied + solution, cy: badSum + swapped },
      course,
    ).grade();
    expect(printed).toContain('ada: The hidden suites use isZero in src/sums.ts');
    expect(printed).toContain('cy: The hidden suites use same in src/sums.ts');
    expect(printed).not.toContain('bo:');
  });

  test.each([
    ['sums.ts', /assignment\.yaml:2: .*differs between the starter and the solution/],
    ['src/sane.ts', /assignment\.yaml:2: .*has no src\/sane\.ts.*src\/same\.ts/],
  ])('cannot be frozen as %s', (name, message) => {
    expect(() => tinyAssignment(`frozen: [${name}]\n`, undefined, inOwnFile)).toThrow(message);
  });
});

describe("the course's own files", () => {
  const course = { 'grader/suites/sums/more.spec.ts': moreTests, 'grader/suites/sums/extra.ts': moreTests };

  test('grade runs a .spec.ts, and names a suite that it does not run', async () => {
    const { out, grade } = classOf({ ada: solution.replace('a + b', '(a + b) % 100') }, course);
    expect((await grade()).printed).toContain('grader/suites/sums/extra.ts: these tests are never run.');
    expect(rowOf(out, 'ada')).toMatch(/,graded,45,40,85,/);
  });

  test('so does verify, under plain Jest too', async () => {
    const { faults, hiddenTests } = await verifyAssignment(real, loadAssignment(tinyCourse(course), 'sums'));
    expect(hiddenTests).toBe(5);
    expect(faults).toEqual([expect.stringContaining('extra.ts: these tests are never run.')]);
  });

  test('each suite, patch or sheet that has no effect is named, and no helper is', () => {
    const lost = {
      'grader/suites/Sums-old/a.test.ts': moreTests,
      'grader/suites/loose.test.ts': moreTests,
      'grader/suites/sums/b.test.js': moreTests,
      'grader/suites/sums/c.test.ts.txt': moreTests,
      'grader/suites/sums/alternatives/patch.yaml': '',
      'starter/sums/src/view.tsx': '',
      'starter/sums/tests/public.test.ts': moreTests,
      'specs/sums/scheme (1).csv': '',
    };
    const assignment = tinyAssignment('', undefined, {
      ...lost,
      'grader/suites/sums/uses.test.ts': `import './shared.spec';\nimport './boards';\n// import './b.test.js';\n`,
      'grader/suites/sums/shared.spec.ts': moreTests,
      'grader/suites/sums/boards.ts': moreTests,
      'grader/suites/next-term/a.test.ts': moreTests,
    });
    expect(passedOverIn(assignment).map(({ message }) => message.split(': ')[0])).toEqual(Object.keys(lost));
  });
});

test('a new picture is new work, but not to a sheet from before pictures were carried', () => {
  const fingerprintWith = (...digests: string[]) =>
    workFingerprint(tinyAssignment(), {
      files: {},
      documents: [
        { format: 'markdown', file: 'report.md', text: '', pictures: digests.map((sha256) => ({ sha256 })) },
      ],
    } as any);
  expect(isCurrent({ fingerprint: fingerprintWith('a') } as any, fingerprintWith('b'))).toBe(false);
  expect(isCurrent({ fingerprint: fingerprintWith() } as any, fingerprintWith('b'))).toBe(true);
});

describeInChromium("a report's pictures", (open) => {
  const pixel = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="9" onload="alert(1)"><script>alert(2)</script></svg>`;

  test("reach the staff page and the tutor's pack, and nothing else does", async () => {
    const settings = { [settingsFile]: 'title: Sums\ndocuments: [report]\n' };
    const { submissions, out, grade } = classOf({}, { ...withDesign, ...settings });
    const report = [
      '![classes" onerror="alert(3)](img/Class%20diagram.gif)',
      '![flow](flow.svg)',
      '<img src="C:\\Users\\Ada\\tagged.gif">',
      '![fake](page.png) ![gone](gone.png) ![web](https://pictures.invalid/a.png)',
    ];
    const files = {
      'report.md': report.join('\n\n'),
      'img/class diagram.gif': pixel,
      'flow.svg': drawing,
      'tagged.gif': pixel,
    };
    writeFiles(submissions, {
      'ada.zip': zip(under('hw', { ...files, 'page.png': '<script>', 'src/sums.ts': solution })),
    });
    await grade();
    expect(rowOf(out, 'ada')).toContain('missing or cannot be shown: page.png and gone.png.');
    const filesLike = (pattern: RegExp) =>
      (readdirSync(out, { recursive: true }) as string[]).filter((file) => pattern.test(file));
    expect(filesLike(/\.(svg|png)$/)).toEqual([]);
    const pages = filesLike(/students.ada[^/]*\.html$/);
    expect(pages).toHaveLength(2);
    for (const file of pages) {
      const { page, problems } = await open(path.join(out, file));
      const widths = await page.$$eval('.document img', (images) =>
        images.map((image: any) => image.naturalWidth),
      );
      expect([widths, problems]).toEqual([[1, 30, 1], []]);
    }

    rmSync(path.join(submissions, 'ada.zip'));
    writeFiles(submissions, { 'ada/src/sums.ts': solution });
    await grade();
    expect(filesLike(/\.gif$/)).toEqual([]);
  });
});
