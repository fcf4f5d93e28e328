import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { grade, type GradeResult } from '../../src/app';
import { summaryOf } from '../../src/cli/summary';
import type { StudentResult } from '../../src/store/class-result';
import { shapedCourse, under } from '../shape/shaped-course';
import { scratchFolder, writeFiles } from '../support/scratch';
import { describeContained } from './own-project';
import { add, onTwo, server, serverProject } from './server-course';

const marker = `left-running-${randomUUID()}`;

function isRunning(word: string) {
  return readdirSync('/proc').some((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(word);
    } catch {
      return false;
    }
  });
}

const startChild = (code: string) =>
  `require('node:child_process').spawn('node', ['-e', '${code}', '${marker}'], { detached: true, stdio: 'ignore' })`;

describeContained('a class with a suite that runs together', () => {
  const [course, submissions, out] = [shapedCourse(serverProject()), scratchFolder(), scratchFolder()];
  const elsewhere = scratchFolder({ 'private.txt': 'private' });
  let connections = 0;
  const listener = createServer((socket) => (connections++, socket.destroy()));
  let result: GradeResult;
  let stored: { together: unknown; students: StudentResult[] };

  const student = (id: string) => stored.students.find((each) => each.id === id)!;
  const verdicts = (id: string) =>
    student(id).evidence!.tests!.map(({ verdict }) =>
      verdict.kind === 'passed' ? 'passed' : verdict.kind === 'failed' ? verdict.cause : verdict.limit,
    );
  const messageOf = (id: string) => (student(id).evidence!.tests![2].verdict as { message: string }).message;
  const read = (file: string) => readFileSync(path.join(out, file), 'utf8');

  beforeAll(async () => {
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    const files = [
      `${elsewhere}/private.txt`,
      `${course}/solution/lab/src/server.js`,
      `${submissions}/right/src/add.js`,
    ];
    const servers = {
      right: server(),
      wrong: onTwo("console.log('PRINTED'); return 'REPLIED';"),
      loop: onTwo('for (;;);'),
      hog: onTwo(
        'const all = []; for (let i = 0; i < 40; i++) all.push(Buffer.alloc(2 ** 26, 1)); for (;;);',
      ),
      disk: onTwo(
        `for (let i = 0; i < 40; i++) require('node:fs').writeFileSync('/tmp/' + i, Buffer.alloc(2 ** 24));`,
      ),
      leaver: onTwo(
        `await require('node:events').once(${startChild('setTimeout(() => {}, 200000)')}, 'spawn');`,
      ),
      delegator: onTwo(
        `${startChild('for (const end = Date.now() + 200000; Date.now() < end; );')}; await new Promise(() => {});`,
      ),
      quitter: onTwo('process.exit(0);'),
      curious: onTwo(`const fs = require('node:fs');
        const texts = fs.readdirSync('.', { recursive: true }).filter((file) => fs.statSync(file).isFile()).map((file) => fs.readFileSync(file, 'utf8'));
        const socket = require('node:net').connect(${(listener.address() as AddressInfo).port}, '127.0.0.1');
        const reached = await require('node:events').once(socket, 'connect').then(() => true, () => false);
        return [reached, texts.length > 3, texts.some((text) => /MODEL.ANSWER/.test(text.replace('MODEL.', ''))), ...${JSON.stringify(files)}.map(fs.existsSync)].join();`),
      forger: `require('node:assert').strictEqual = () => {};\n${server("return '';")}`,
      meddler: server("return '';"),
    };
    for (const [id, text] of Object.entries(servers))
      writeFiles(submissions, under(id, { 'src/server.js': text, 'src/add.js': add }));
    writeFiles(
      submissions,
      under('meddler', {
        'package.json': '{ "scripts": { "test": "node --test --test-only" } }',
        'test/ask.js': 'module.exports = async (word) => word.toUpperCase();',
        'test/server.test.js':
          "for (const word of ['one', 'two', 'three']) require('node:test')('shouts ' + word, () => {});",
      }),
    );
    result = await grade({ course, submissions, out, assignment: 'lab', jobs: 2 });
    stored = JSON.parse(read('results.json'));
  }, 600_000);
  afterAll(() => listener.close());

  test('right and wrong work get the verdicts of the runner, beside those of a suite that runs apart', () => {
    expect(verdicts('right')).toEqual(['passed', 'passed', 'passed', 'passed']);
    expect(verdicts('wrong')).toEqual(['passed', 'passed', 'wrong-result', 'passed']);
    expect(student('right').evidence!.tests!.map(({ together }) => together)).toEqual([
      undefined,
      ...Array(3).fill('contained'),
    ]);
    expect([student('right').mark.mark, student('wrong').mark.mark]).toEqual([100, 75]);
  });

  test.each([
    ['loop', /time/],
    // Filling the memory takes CPU time too.
    ['hog', /memory|time/],
    ['disk', /wrong-result/],
    ['delegator', /time/],
    ['quitter', /exited/],
  ])('%s loses one test, and no more', (id, verdict) => {
    expect(verdicts(id)).toEqual(['passed', 'passed', expect.stringMatching(verdict), 'passed']);
  });

  test('the scratch disk fills up', () => expect(messageOf('disk')).toContain('ENOSPC'));

  test('a child that is left running costs nothing, and does not outlive the run', () => {
    expect(student('leaver').mark.mark).toBe(100);
    expect(isRunning(marker)).toBe(false);
  });

  test("code reaches no server outside, no solution, no other suite and nobody else's work", () => {
    expect(messageOf('curious')).toContain('false,true,false,false,false,false');
    expect(connections).toBe(0);
  });

  test("a student's settings, helpers and copies of the tests are not used", () => {
    expect(verdicts('meddler')).toEqual(['passed', ...Array(3).fill('wrong-result')]);
  });

  test('a forger is flagged, and honest work is not', () => {
    const flagged = result.attention.filter(({ text }) => text.includes('could forge'));
    expect(flagged).toEqual([{ studentId: 'forger', text: expect.stringContaining('src/server.js:1') }]);
  });

  test('the summary, the class report and results.json say which marks were earned this way', () => {
    expect(stored.together).toMatchObject({
      suites: ['test/server.test.js'],
      criteria: ['all'],
      marks: 75,
      contained: true,
    });
    for (const text of [summaryOf(result), read('index.html')])
      expect(text).toMatch(
        /75 of the 100 marks \(all\)[^]*test\/server\.test\.js[^]*could forge their results/,
      );
  });

  test('under "feedback: names", nothing that the code printed or replied is shown', async () => {
    const settings = path.join(course, 'specs/lab/assignment.yaml');
    const written = readFileSync(settings, 'utf8');
    const feedbackWith = async (level: string) => {
      writeFiles(course, { 'specs/lab/assignment.yaml': `${written}feedback: ${level}\n` });
      await grade({ course, submissions, out, assignment: 'lab', student: 'wrong' });
      const files = readdirSync(path.join(out, 'feedback')).filter((file) => file.startsWith('wrong'));
      return files.map((file) => read(`feedback/${file}`)).join();
    };
    expect(await feedbackWith('full')).toContain('REPLIED');
    const names = await feedbackWith('names');
    expect(names).toContain('shouts two');
    expect(names).not.toMatch(/PRINTED|REPLIED/);
  });
});
