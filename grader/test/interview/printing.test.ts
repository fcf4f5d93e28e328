import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readTree } from '../../src/basics/folders';
import { checks } from '../../src/checks/all-checks';
import { loadAssignment } from '../../src/checks/load-assignment';
import { studentInterviewPage } from '../../src/reports/interviews/interview-page';
import { CachingExaminer } from '../../src/runner/caching-examiner';
import { settingsFile, solution, stubs, tinyAssignment } from '../course/tiny-course';
import { classOf, real, withDesign } from '../grade/class-of';
import { describeInChromium } from '../support/chromium';
import { scratchFolder, writeFiles } from '../support/scratch';

const SETTINGS = 'title: Sums\ndiagnosis: false\nanonymous: true\nmarkers: [Ann, Bob]\ninterview: all\n';
const work = {
  'invented-one': solution,
  'invented-two': solution.replace('a + b', 'b + a + 0'),
  'invented-three': solution.replace('a + b', 'a - -b'),
  'invented-four': stubs,
};
let sums, before, after;
const read = (name: string) => readFileSync(path.join(sums.out, name), 'utf8');
const snapshot = () => ({
  ...JSON.parse(read('results.json')),
  files: readTree(sums.out, (file) => /^(feedback\/|markers\/|marks\.csv|interviews\.html)/.test(file)),
});

beforeAll(async () => {
  sums = classOf(work, { ...withDesign, [settingsFile]: SETTINGS });
  await sums.grade();
  before = snapshot();
  writeFiles(sums.course, { [settingsFile]: `${SETTINGS}interviewQuestions: 2\n` });
  await sums.grade();
  after = snapshot();
});

test('asking for questions changes no mark, fingerprint, worksheet or feedback', () => {
  const withoutQuestions = after.students.map(({ evidence: { interview, ...evidence }, ...rest }) => ({
    ...rest,
    evidence,
  }));
  expect(withoutQuestions).toEqual(before.students);
  expect(after.fingerprints).toEqual(before.fingerprints);
  expect(after.files).toEqual({ ...before.files, 'interviews.html': expect.any(String) });
  expect(Object.keys(before.files)).not.toContain('interviews.html');
  expect(after.students.map(({ evidence }) => evidence.interview.questions.length)).toEqual([0, 2, 2, 2]);
});

test('a second run takes the questions from the cache', async () => {
  const { materials } = loadAssignment(sums.course, 'sums');
  expect(await real.examine(materials, { 'src/sums.ts': solution })).toMatchObject({
    cached: true,
    evidence: { interview: after.students[1].evidence.interview },
  });
});

test("a marker's pack has the questions of their own students alone, under their codes", () => {
  const codes = [...read('anonymous-codes.csv').matchAll(/^.*invented.*$/gm)].map(([row]) =>
    row.split(',').find((cell) => cell !== '' && !cell.includes('invented')),
  );
  expect(codes).toHaveLength(4);
  for (const marker of ['Ann', 'Bob']) {
    const inFile = (name: string) => codes.filter((code) => read(name).includes(code!));
    expect(inFile(`packs/${marker}/interviews.html`)).toEqual(inFile(`markers/${marker}.csv`));
    expect(read(`packs/${marker}/index.html`)).toContain('href="interviews.html"');
    expect(read(`packs/${marker}/interviews.html`)).not.toContain('invented');
  }
  expect(read('index.html')).toContain('href="interviews.html"');
  expect(read('interviews.html')).not.toContain('invented');
  expect(read('interviews.html')).toContain('The work has no function but stubs and provided code.');
});

test('a failure to make questions leaves the rest of the evidence whole', async () => {
  const { materials } = loadAssignment(sums.course, 'sums');
  const run = async (_, job) => {
    if (job.kind === 'survey') return { survey: await real.survey(materials), uncertain: [] };
    if (job.checks.includes('interview')) throw new Error('The worker has gone.');
    return { evidence: before.students[1].evidence, uncertain: [] };
  };
  const examiner = new CachingExaminer({ layers: real.layers, run } as any, undefined);
  const outcome = await examiner.examine(materials, { 'src/sums.ts': solution });
  expect(outcome).toMatchObject({
    evidence: { ...before.students[1].evidence, interview: checks.interview.blank },
  });
});

test('too many questions are refused, with the line', () => {
  expect(() => tinyAssignment('interviewQuestions: 40\n')).toThrow(
    /assignment\.yaml:2: .*interviewQuestions/,
  );
});

describeInChromium('the page of questions', (open) => {
  test('prints a sheet for each student with questions, and then the answers', async () => {
    const { page, problems } = await open(path.join(sums.out, 'interviews.html'));
    const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3 + 1);
    const sheets = await page.locator('.sheet').allInnerTexts();
    expect(sheets.map((text) => /: (questions|answers)/.exec(text)![1])).toEqual([
      ...Array(3).fill('questions'),
      'answers',
    ]);
    expect(sheets.map((text) => text.includes('Then:'))).toEqual([false, false, false, true]);
    expect(problems).toEqual([]);
  });

  test("shows a student's markup as text", async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const question = {
      kind: 'call',
      question: `${markup}\n\n    ${markup}`,
      file: markup,
      from: 1,
      to: 1,
      answer: markup,
    } as const;
    const student = {
      label: markup,
      name: '',
      files: { [markup]: markup },
      interview: { questions: [question], note: markup },
    };
    const folder = scratchFolder({ 'page.html': studentInterviewPage('Sums', student) });
    const { page, problems } = await open(path.join(folder, 'page.html'));
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.locator('pre, .listing').allInnerTexts()).toEqual(Array(3).fill(markup));
    expect(problems).toEqual([]);
  });
});

test('the pages go when the questions are turned off', async () => {
  writeFiles(sums.course, { [settingsFile]: SETTINGS });
  await sums.grade();
  for (const name of ['interviews.html', 'packs/Ann/interviews.html'])
    expect(existsSync(path.join(sums.out, name))).toBe(false);
});
