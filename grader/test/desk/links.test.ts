import { statSync } from 'node:fs';
import path from 'node:path';
import { Desk } from '../../src/app/judging/desk';
import { routesOf } from '../../src/desk/routes';
import { openDesk, type OpenDesk } from '../../src/desk/serve';
import { settingsFile, solution } from '../course/tiny-course';
import { classOf, withDesign } from '../grade/class-of';
import { writeFiles } from '../support/scratch';
import { linkFor, markingAt, pageAt, post, studentsAt } from './running-desk';

const settings =
  'title: Sums\nmarkers: [Ann, Bo, Cy]\nanonymous: true\nmoderation: { sample: 1 }\ndocuments: [report]\n';
const ids = ['s7001', 's7002', 's7003'];
const { out, grade, table, submissions } = classOf(Object.fromEntries(ids.map((id) => [id, solution])), {
  ...withDesign,
  [settingsFile]: settings,
});

let desk: OpenDesk;
/** Ann marks `own` first and Bo marks it second. Ann has nothing to do with `other`. */
let [instructor, ann, bo, withdrawn, own, other, pdf] = [] as string[];

beforeAll(async () => {
  writeFiles(
    submissions,
    Object.fromEntries(ids.map((id) => [`${id}/report.pdf`, '%PDF-1.4\n<script>alert(1)</script>'])),
  );
  const roster =
    'student_id,name,marker\ns7001,Ada Invented,Ann\ns7002,Ben Invented,Bo\ns7003,Cleo Invented,Cy\n';
  await grade({ roster: table('roster.csv', roster) });
  desk = await openDesk({ out, port: 0, host: '127.0.0.1' });
  instructor = desk.link;
  withdrawn = await linkFor(instructor, 'Ann');
  await pageAt(withdrawn);
  await post(`${instructor}tasks`, { kind: 'withdraw-link', marker: 'Ann' });
  [ann, bo] = [await linkFor(instructor, 'Ann'), await linkFor(instructor, 'Bo')];
  const students = await studentsAt(instructor);
  [own, other] = ids.map((id) => students.find(({ title }) => title.includes(id))!.key);
  pdf = /data-pdf="(.*?)"/.exec(await pageAt(`${ann}students/${own}/`))![1];
});
afterAll(() => desk.close());

/** Every route, with a request that its owner may make. `for` is who that is, or `student` if it is about one. */
const routes: Record<
  string,
  { for: 'anybody' | 'student' | 'instructor'; to: (key: string) => string; body?: object }
> = {
  'GET /:link': { for: 'anybody', to: () => '<no slash>' },
  'GET /:link/': { for: 'anybody', to: () => '' },
  'GET /:link/assets/:name{.+}': { for: 'anybody', to: () => 'assets/desk.js' },
  'GET /:link/students': { for: 'anybody', to: () => 'students' },
  'POST /:link/leave': { for: 'anybody', to: () => 'leave?tab=a', body: {} },
  'GET /:link/next': { for: 'student', to: (key) => `next?after=${key}` },
  'GET /:link/students/:key/': { for: 'student', to: (key) => `students/${key}/` },
  'GET /:link/students/:key/history': { for: 'student', to: (key) => `students/${key}/history` },
  'GET /:link/students/:key/questions': { for: 'student', to: (key) => `students/${key}/questions` },
  'GET /:link/students/:key/:name': { for: 'student', to: (key) => `students/${key}/${pdf}` },
  'POST /:link/students/:key/judgements': {
    for: 'student',
    to: (key) => `students/${key}/judgements`,
    body: { kind: 'comment', criterion: '', text: '', fingerprint: '' },
  },
  'GET /:link/differences': { for: 'instructor', to: () => 'differences' },
  'GET /:link/rubric': { for: 'instructor', to: () => 'rubric' },
  'POST /:link/rulings': { for: 'instructor', to: () => 'rulings', body: { kind: 'tolerance', marks: '0' } },
  'POST /:link/tasks': { for: 'instructor', to: () => 'tasks', body: { kind: 'issue-link', marker: 'Cy' } },
};

test('the table here lists every route that the desk has', () => {
  const opened = new Desk(out);
  const served = routesOf(opened).routes.filter(({ method }) => method !== 'ALL');
  opened.file.close();
  expect(served.map(({ method, path: pattern }) => `${method} ${pattern}`).sort()).toEqual(
    Object.keys(routes).sort(),
  );
});

test.each(Object.entries(routes))(
  "%s refuses no link, a withdrawn link, another marker's student and another origin",
  async (_name, { for: whom, to, body }) => {
    const statusOf = async (link: string, key = own, headers = {}) => {
      const address = (link + to(key)).replace('/<no slash>', '');
      return (await (body ? post(address, body, headers) : fetch(address, { headers }))).status;
    };
    const owner = whom === 'instructor' ? instructor : ann;
    const { origin } = new URL(instructor);
    expect({
      owner: await statusOf(owner, own, { origin }),
      none: await statusOf(`${origin}/`),
      guessed: await statusOf(`${origin}/${'0'.repeat(40)}/`),
      withdrawn: await statusOf(withdrawn),
      another: await statusOf(ann, other),
      foreign: await statusOf(owner, own, { origin: 'http://127.0.0.1:1' }),
      opaque: await statusOf(owner, own, { origin: 'null' }),
      embedded: await statusOf(owner, own, { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'script' }),
    }).toEqual({
      owner: 200,
      none: 401,
      guessed: 401,
      withdrawn: 401,
      another: whom === 'anybody' ? 200 : 403,
      foreign: 403,
      opaque: 403,
      embedded: 403,
    });
  },
);

test('it listens on loopback, and only the owner can read the file that holds the links', () => {
  expect(desk).toMatchObject({
    isLocal: true,
    link: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{40}\/$/),
  });
  expect(statSync(path.join(out, 'desk.sqlite')).mode & 0o077).toBe(0);
});

test("a marker lists only their own students, cannot settle a mark, and reaches no file but the desk's", async () => {
  expect((await studentsAt(ann)).map(({ key }) => key)).toEqual([own, expect.not.stringContaining(other)]);
  const change = await markingAt(ann, own);
  expect((await change({ kind: 'settle', criterion: 'design', value: '20' })).status).toBe(403);
  for (const name of ['pdf/..%2F..%2Fpackage.json', 'pdf/legacy/build/pdf.sandbox.min.mjs', 'cli.js'])
    expect((await fetch(`${ann}assets/${name}`)).status).toBe(404);
});

test("a student's PDF is served as a download in a sandbox", async () => {
  const { headers } = await fetch(`${ann}students/${own}/${pdf}`);
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': 'attachment',
    'content-security-policy': "sandbox; default-src 'none'",
    'x-content-type-options': 'nosniff',
  });
});

test('a second marker sees nothing of the first mark, and no marker sees who a student is', async () => {
  const pagesAt = async (link: string) =>
    (
      await Promise.all(
        ['', `students/${own}/`, `students/${own}/history`, `students/${own}/questions`].map((page) =>
          pageAt(link + page),
        ),
      )
    ).join('');
  const before = await pagesAt(bo);
  const change = await markingAt(ann, own);
  await change({ kind: 'value', criterion: 'design', value: '13,75' });
  await change({ kind: 'comment', criterion: 'design', text: 'Tidy' });
  await change({ kind: 'line-comment', file: 'src/sums.ts', from: 1, to: 1, text: 'Well named' });
  await (
    await markingAt(instructor, own)
  )({ kind: 'settle', criterion: 'design', value: '14' });
  await post(`${instructor}rulings`, { kind: 'adjustment', student: own, marks: '2', reason: 'Ada was ill' });
  expect(await pagesAt(bo)).toBe(before);

  await post(`${instructor}rulings`, {
    kind: 'override',
    student: own,
    criterion: 'all',
    marks: '70',
    reason: 'Ada appealed',
  });
  expect(await pagesAt(ann)).toMatch(/<b>86<\/b>.*13\.75.*Well named/s);
  expect((await pagesAt(ann)) + (await pagesAt(bo))).not.toMatch(/s700\d|Ada|Invented/);
});

test('two people at one student are told, and a clash on one link loses neither', async () => {
  const page = `students/${other}/`;
  expect(await pageAt(bo + page, { 'desk-tab': 'a' })).not.toContain('Also marking');
  expect(await pageAt(instructor + page, { 'desk-tab': 'b' })).toContain(
    'Also marking this student now: Bo.',
  );
  await post(`${instructor}leave?tab=b`, {});
  expect(await pageAt(bo + page, { 'desk-tab': 'c' })).toContain('now: another window with your link.');

  const change = await markingAt(bo, other);
  const noticeOf = async (sent: object) =>
    ((await (await change({ criterion: 'design', was: '', ...sent })).json()) as any).notice;
  expect(await noticeOf({ kind: 'comment', text: 'One view' })).toBeUndefined();
  expect(await noticeOf({ kind: 'comment', text: 'Another' })).toContain('Both comments are kept');
  expect(await noticeOf({ kind: 'value', value: '12/20' })).toBeUndefined();
  expect(await noticeOf({ kind: 'value', value: '13', was: '12/20' })).toBeUndefined();
  expect(await noticeOf({ kind: 'value', value: '9' })).toContain('gave 13 while you were marking');
  expect(await pageAt(bo + page)).toContain('One view\n\nAnother');
  expect(await pageAt(`${bo}${page}history`)).toMatch(/Gave design 13.*Gave design 9/s);
});

test.each([
  [
    { kind: 'value', criterion: 'design', value: '21' },
    400,
    'design must be a number from 0 to 20, and not "21".',
  ],
  [{ kind: 'value', criterion: 'all', value: '80' }, 400, 'People do not mark "all".'],
  [
    { kind: 'line-comment', file: 'constructor', from: 1, to: 1, text: 'Hm' },
    400,
    'This work has no such lines.',
  ],
  [{ kind: 'comment', criterion: '', text: 'x'.repeat(10_001) }, 400, 'Keep it under 10000 characters.'],
  [{ kind: 'comment', criterion: '', text: 'x'.repeat(300_000) }, 413, 'This is too long to save.'],
  [{ kind: 'adjustment', marks: '5' }, 400, 'The desk does not understand this change. Load the page again.'],
])('a wrong change is refused at once, in plain words (%#)', async (sent, status, text) => {
  const response = await (await markingAt(ann, own))(sent);
  expect([response.status, await response.text()]).toEqual([status, text]);
});
