import { readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { loadAssignment } from '../../../src/checks/load-assignment';
import { kitFolder } from '../../../src/course/course-folder';
import { selectedBlocks } from '../../../src/course/scheme';
import { markStudent } from '../../../src/marking/mark-student';
import { feedbackFiles } from '../../../src/reports/feedback-files';
import { classReportFiles } from '../../../src/reports/html/class-report-files';
import { packFiles } from '../../../src/reports/tutors/pack-files';
import { compareClass } from '../../../src/similarity/compare-class';
import { RunWriter } from '../../../src/store/run-writer';
import { issueWorksheets } from '../../../src/store/worksheets';
import { findingsOf, rowOf } from '../../marking/facts';
import { program, submission } from '../../similarity/programs';
import { describeInChromium } from '../../support/chromium';
import { scratchFolder } from '../../support/scratch';

// Sheepdog has the most criteria, and tiers, levels and a report.
const assignment = loadAssignment(kitFolder, 'sheepdog');
const wide = `+${'-'.repeat(150)}+`;
const report = `# Design\n\n\`\`\`\n${wide}\n${wide}\n\`\`\`\n`;
const documents = [{ format: 'markdown', name: 'report', file: 'report.md', text: report }] as const;
const [first, second] = program(1, 2);
const longLine = `// ${'a long line '.repeat(12)}\n`;
const work = (id: string, name: string, files) => submission(id, files, { name, documents });
const submissions = [
  work('s1', 'Łukasz Invented', {
    'src/types.ts': assignment.materials.starter['src/types.ts'],
    'src/pen.ts': first,
    'src/sheepdog.ts': longLine + second,
  }),
  work('s2', 'Bob Bobbin', { 'src/sheepdog.ts': `${second}\n\n\n\n${first}` }),
  work('s3', 'Ada Abbot', { 'src/sheepdog.ts': program(2, 1)[0] }),
];

function evidenceOf(failing: RegExp) {
  const tests = assignment.scheme.flatMap(selectedBlocks).map((block) => ({
    file: 'a.test.ts',
    titles: [block, 'rule 2: works'],
    verdict: failing.test(block)
      ? { kind: 'failed', cause: 'wrong-result', message: 'No' }
      : { kind: 'passed' },
  }));
  const failed = tests.flatMap(({ verdict }, index) => (verdict.kind === 'failed' ? index : []));
  const place = { file: 'src/sheepdog.ts', line: 1, owner: 'flee', quoted: [longLine.trim()], quotedFrom: 1 };
  const lint = findingsOf('prefer-const');
  return {
    syntax: [],
    tests,
    types: findingsOf(),
    lint: { ...lint, findings: [{ ...lint.findings[0], file: 'src/pen.ts' }] },
    structure: ['classes', 'libraries'].map((id) => ({ id, met: true, summary: '', findings: [] })),
    diagnosis: { causes: failed.length > 0 ? [{ basis: 'repaired', tests: failed, place }] : [], calls: {} },
  };
}

async function writePages(out: string) {
  const rows = [
    rowOf(
      { design: '16', report: '8', quality: '8' },
      {
        comments: new Map([['design', `See \`pen\` and https://example.org/${'a'.repeat(300)}`]]),
        lineComments: [{ file: 'src/pen.ts', from: 1, to: 2, text: 'Split *this*.' }],
      },
    ),
  ];
  const students: any = submissions.map(({ id, name }, index) => {
    const evidence: any = evidenceOf([/fleeing/, /obstacles/, /nothing/][index]);
    return {
      id,
      name,
      remarks: [],
      evidence,
      mark: markStudent(assignment, { evidence, rows, overrides: [] }),
    };
  });
  const result = { assignment, students, attention: [{ studentId: 's1', text: 'Look at this.' }] };
  const { team } = issueWorksheets(path.join(out, 'markers'), assignment, {
    first: new Map(submissions.map(({ id }) => [id, 'Ann'])),
    second: new Map(),
    workOf: (label) => ({ label, name: '', rows: [], fingerprint: 'abc' }),
    isIssued: () => true,
  });
  const writer = new RunWriter(out);
  await writer.write(feedbackFiles(result, submissions));
  await writer.write(packFiles(result, submissions, team, new Map()));
  const similarity = await compareClass({ assignment, submissions });
  await writer.write(classReportFiles({ result, submissions, similarity }));
}

describeInChromium('the pages on disk', (open) => {
  const out = scratchFolder();
  let page, problems;
  const pairPage = () => `pairs/${readdirSync(path.join(out, 'pairs'))[0]}`;
  async function visit(name: string, width = 1280) {
    await page.setViewportSize({ width, height: 900 });
    await page.goto(pathToFileURL(path.join(out, name === 'a pair' ? pairPage() : name)).href);
  }
  const overflow = (selector: string) =>
    page.$$eval(selector, (all) => all.map((each) => each.scrollWidth - each.clientWidth).filter(Boolean));
  beforeAll(async () => {
    await writePages(out);
    ({ page, problems } = await open(path.join(out, 'index.html')));
  });
  afterEach(() => expect(problems).toEqual([]));

  test.each([
    'index.html',
    'feedback/s1.html',
    'students/s1.html',
    'a pair',
    'packs/Ann/index.html',
    'packs/Ann/students/s1.html',
  ])('%s fits a phone, and axe-core finds no serious fault in it, light or dark', async (name) => {
    await visit(name, 390);
    expect(await overflow('html')).toEqual([]);
    await page.evaluate(axe.source);
    const serious = (runOnly?: string[]) =>
      page.evaluate(async (runOnly) => {
        const { violations } = await (globalThis as any).axe.run({
          resultTypes: ['violations'],
          ...(runOnly && { runOnly }),
        });
        return violations
          .filter(({ impact }) => /serious|critical/.test(impact))
          .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      }, runOnly);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await serious(['color-contrast', 'link-in-text-block'])).toEqual([]);
    await page.emulateMedia({ colorScheme: 'light' });
    expect(await serious()).toEqual([]);
  });

  test('on a phone no table is cut off, and neither quoted code nor a diagram wraps', async () => {
    const heights = (selector: string) =>
      page.$$eval(selector, (all) => all.map((each) => each.clientHeight));
    await visit('feedback/s1.html', 390);
    expect(await overflow('.scroll')).toEqual([]);
    expect(new Set(await heights('.excerpt [data-line]')).size).toBe(1);
    await visit('packs/Ann/students/s1.html', 390);
    expect(await overflow('#levels, .work-and-rubric > *')).toEqual([]);
    const onPhone = await heights('.document pre');
    await visit('packs/Ann/students/s1.html', 2400);
    expect(await heights('.document pre')).toEqual(onPhone);
  });

  test("a tutor's page names its worksheet, and lists the files with the student's own first and the rest folded", async () => {
    await visit('packs/Ann/students/s1.html');
    expect(await page.locator('.below').textContent()).toMatch(/In Ann\.csv, use the row of\s+s1/);
    expect(await page.locator('#files nav a').allTextContents()).toEqual([
      'src/sheepdog.ts',
      'src/pen.ts',
      'src/types.ts',
    ]);
    expect(await page.locator('#files nav p').last().textContent()).toMatch(
      /Provided, and unchanged:\s+src\/types.ts/,
    );
    const opened = page.locator('#code details[open] summary code');
    expect(await opened.allTextContents()).toEqual(['src/sheepdog.ts']);
    await page.locator('#files nav a').nth(1).click();
    await opened.nth(1).waitFor();
    expect(await opened.allTextContents()).toEqual(['src/sheepdog.ts', 'src/pen.ts']);
  });

  test('the staff page explains the ceiling, puts failures and findings under their criteria, and shows comments by their lines', async () => {
    await visit('students/s1.html');
    expect(await page.locator('#marks').textContent()).toMatch(
      /At most 69, the ceiling of the Intermediate tier\. With 17\.6/,
    );
    const under = async (title: string) =>
      page
        .locator(
          `${await page.locator('#marks').getByRole('link', { name: title }).getAttribute('href')} + *`,
        )
        .textContent();
    expect(await under('Sheep flee from the dog')).toContain('createGame: fleeing > rule 2: works');
    expect(await under('Follows the coding standard')).toMatch(/src\/pen.ts:1: Wrong\s+\(prefer-const\)/);
    expect(await page.locator('#file1-2 + .prose em').textContent()).toBe('this');
  });

  test("a pair's page sets each passage beside its match, wherever it was moved to, and says what is left unmarked", async () => {
    await visit('a pair');
    expect(await page.locator('.below').textContent()).toContain('nor is code that is common in the class');
    const matches = await page.$$eval('#matches details', (all) =>
      all.map((match) => [...match.querySelectorAll('a, .listing')].map((each) => each.textContent)),
    );
    expect(matches.map(([place]) => place.split(':')[0]).sort()).toEqual(['src/pen.ts', 'src/sheepdog.ts']);
    for (const [, own, , other] of matches) expect(other).toBe(own);
  });

  test("the class table fits 1280 px with people's marks first, searches by grade and plain letters, and survives Back", async () => {
    await visit('index.html');
    expect(await overflow('#students .scroll')).toEqual([]);
    expect(await page.locator('#student-table .turned').first().textContent()).toBe('design');
    const ids = () => page.locator('#student-table tr:not([hidden]) a').allTextContents();
    for (const [search, found] of Object.entries({
      B: ['s1'],
      A: ['s3'],
      C: [],
      lukasz: ['s1'],
      bb: ['s2', 's3'],
    })) {
      await page.fill('input', search);
      expect([search, await ids()]).toEqual([search, found]);
    }
    await page.click('th button:text-is("Mark")');
    await page.click('nav a');
    await page.click('#student-table a');
    await page.waitForURL(/s3\.html/);
    await page.goBack();
    expect([await page.inputValue('input'), await ids()]).toEqual(['bb', ['s3', 's2']]);
  });
});
