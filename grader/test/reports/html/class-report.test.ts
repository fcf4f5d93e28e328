import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import type { Evidence } from '../../../src/checks/evidence';
import type { Submission } from '../../../src/intake/submission';
import { feedbackFor } from '../../../src/reports/feedback';
import { feedbackPage } from '../../../src/reports/html/feedback-page';
import { testStatistics } from '../../../src/reports/html/test-statistics';
import { classReportFiles } from '../../../src/reports/html/class-report-files';
import { RunWriter } from '../../../src/store/run-writer';
import { compareClass } from '../../../src/similarity/compare-class';
import { tiles } from '../../intake/invented-class';
import { program, submission } from '../../similarity/programs';
import { describeInChromium } from '../../support/chromium';
import { scratchFolder } from '../../support/scratch';
import { evidenceOf, resultOf } from './results';

const assignment = tiles();
const markup = `"'></pre></script></title><img src=x onerror=alert(1)><script>alert(2)</script>`;
const oddId = `=1+1 #?%${markup}`;
const oddCode = [`// Copied from https://example.com/${markup}\n`, ...program(1)];
const oddEvidence: Evidence = {
  ...evidenceOf('0111', `\n${markup}\x1b[31m`),
  lint: {
    findings: [{ file: 'src/game.ts', line: 3, rule: 'prefer-const', message: markup }],
    advice: [],
    suppressions: [],
  },
  coverage: {
    tests: [],
    statements: { covered: 1, total: 2 },
    branches: { covered: 0, total: 0 },
    uncovered: { 'src/game.ts': [4] },
  },
};
const report = `# My design\n\n${markup}\n\n![x](https://example.com/x.png) [y](javascript:alert(3))`;
const documents = [
  { format: 'markdown', name: 'report', file: 'report.md', text: report },
  {
    format: 'pdf',
    name: 'essay',
    file: 'essay.pdf',
    sha256: 'ab'.repeat(32),
    read: async () => Buffer.from('%PDF'),
  },
] as const;
const students: [Submission, Evidence][] = [
  [
    submission(
      oddId,
      { 'src/game.ts': oddCode.join(''), [`src/${markup}.ts`]: '' },
      { name: markup, documents },
    ),
    oddEvidence,
  ],
  [submission('ada', program(1), { name: 'Ada Okafor' }), evidenceOf('1111')],
  [submission('nora', {}, { name: 'Nora Nowhere', state: 'missing' }), evidenceOf('')],
  [submission('sean', program(2), { name: 'Seán Reyes' }), evidenceOf('1000')],
];

async function write(out: string, some = students, writer = new RunWriter(out)) {
  const submissions = some.map(([one]) => one);
  const attention = [{ studentId: 'nora', text: 'Nothing was handed in.' }, { text: markup }];
  const result = {
    assignment,
    students: some.map(([one, evidence]) => resultOf(assignment, one, evidence)),
    attention,
  };
  await writer.write(
    classReportFiles({
      result,
      submissions,
      similarity: await compareClass({ assignment, submissions }),
    }),
  );
  return path.join(out, 'index.html');
}

describeInChromium('the class report in a browser', (open) => {
  const out = scratchFolder();
  const index = path.join(out, 'index.html');
  beforeAll(() => write(out));

  test('it opens with who needs attention, and sorts, searches and opens a student', async () => {
    const { page, problems } = await open(index);
    const ids = () => page.locator('#student-table tbody tr:visible td:first-child').allTextContents();
    expect(await page.locator('h2').first().textContent()).toBe('Needs attention');
    expect(await page.locator('.histogram b').allTextContents()).toEqual([
      '',
      '',
      '1',
      '',
      '',
      '',
      '',
      '1',
      '',
      '1',
    ]);
    await page.getByRole('button', { name: 'Mark', exact: true }).click();
    expect(await ids()).toEqual(['ada', oddId, 'sean', 'nora']);
    await page.getByRole('button', { name: /^Mark/ }).click();
    expect(await ids()).toEqual(['sean', oddId, 'ada', 'nora']);
    await page.getByRole('searchbox').fill('REYES sean');
    expect(await ids()).toEqual(['sean']);
    await page.locator('#student-table tr:visible a').click();
    expect(await page.locator('h1').textContent()).toBe('Seán Reyes');
    expect(await page.locator('#failures summary').count()).toBe(3);
    expect(problems).toEqual([]);
  });

  test('whatever a student writes stays text, on every page', async () => {
    const { page, problems } = await open(index);
    const injected = () => page.locator('img, main script, a[href^="javascript"], a[href^="http"]').count();
    expect(await injected()).toBe(0);
    await page.locator('#student-table a').first().click();
    await page.waitForURL(/\/students\//);
    expect(await page.title()).toBe(markup);
    expect(await page.locator('#failures pre').first().textContent()).toBe(`\n${markup}\\x1b[31m`);
    expect(await page.locator('#file0-3 + p').textContent()).toBe(`${markup} (prefer-const)`);
    expect(await page.locator('.uncovered').getAttribute('id')).toBe('file0-4');
    expect(await page.locator('.document h1').textContent()).toBe('My design');
    expect(
      readFileSync(
        path.join(out, 'students', (await page.getByText('Open essay.pdf').getAttribute('href'))!),
        'utf8',
      ),
    ).toBe('%PDF');
    expect(await injected()).toBe(0);
    await page.getByText('Side by side').click();
    await page.waitForURL(/\/pairs\//);
    expect(await page.locator('section li').first().textContent()).toContain(
      `Copied from https://example.com/${markup}`,
    );
    expect(await page.locator('section:has(.shared)').count()).toBe(2);
    expect(await injected()).toBe(0);
    expect(problems).toEqual([]);
  });

  test('a large class shows its first rows, and still sorts and searches them all', async () => {
    const many = Array.from({ length: 210 }, (_, at) => [
      submission(`s${at}`, {}),
      evidenceOf(at === 209 ? '1111' : '1000'),
    ]);
    const { page, problems } = await open(await write(scratchFolder(), many as typeof students));
    const ids = page.locator('#student-table tbody tr:not([hidden]) a');
    expect(await ids.count()).toBe(200);
    await page.locator('input').fill('s205');
    expect(await ids.allTextContents()).toEqual(['s205']);
    await page.locator('input').fill('');
    await page.locator('th button:text-is("Mark")').click();
    expect(await ids.first().textContent()).toBe('s209');
    await page.locator('[data-show-all]').click();
    expect(await ids.count()).toBe(210);
    expect(problems).toEqual([]);
  });

  test("a student's own feedback shows no more than their Markdown", async () => {
    const file = path.join(out, 'feedback.html');
    const student = resultOf(assignment, students[0][0], evidenceOf('0111', 'SECRET INPUT'));
    writeFileSync(file, feedbackPage(feedbackFor(assignment, student)));
    const { page, problems } = await open(file);
    expect(await page.locator('main').textContent()).toContain('area > wide: threw an error (src/game.ts:2)');
    expect(await page.content()).not.toContain('SECRET');
    expect(problems).toEqual([]);
  });
});

test('an id in similarity.csv cannot act as a formula', async () => {
  const out = scratchFolder();
  await write(out);
  expect(parse(readFileSync(path.join(out, 'similarity.csv')))).toEqual([
    ['student_a', 'student_b', 'similarity'],
    [`'${oddId}`, 'ada', '1'],
  ]);
});

test('a regrade rewrites the pages that change, and removes those that no longer apply', async () => {
  const out = scratchFolder();
  const page = (id: string) => path.join(out, 'students', `${id}.html`);
  const first = new RunWriter(out);
  await write(out, students, first);
  const second = new RunWriter(out, first.files);
  const untouched = statSync(page('nora')).ino;
  await write(out, [students[2], [students[3][0], evidenceOf('1110')]], second);
  for (const folder of ['students', 'pairs']) second.removeStale(folder, () => false);
  expect(statSync(page('nora')).ino).toBe(untouched);
  expect(readFileSync(page('sean'), 'utf8')).toContain('75 / 100');
  expect(existsSync(page('ada'))).toBe(false);
  expect(readdirSync(path.join(out, 'pairs'))).toEqual([]);
});

test('a test that strong students fail more than weak ones is flagged, and a merely hard one is not', () => {
  const passes = ['0111', '0111', '0110', '1100', '1000', '1000', '0000', '0000', '0000'];
  expect(testStatistics(passes.map((pattern) => evidenceOf(pattern).tests!))).toMatchObject([
    { rate: 3 / 9, strong: 0, weak: 1, suspect: true },
    { suspect: false },
    { suspect: false },
    { rate: 2 / 9, suspect: false },
  ]);
});
