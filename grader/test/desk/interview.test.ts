import path from 'node:path';
import { explain } from '../../src/app';
import { openDesk } from '../../src/desk/serve';
import { settingsFile, solution } from '../course/tiny-course';
import { classOf } from '../grade/class-of';
import { textOf } from '../grade/reports';
import { markingAt, pageAt, studentsAt } from './running-desk';

test("an interview's questions are beside the share kept, and can be printed", async () => {
  const { out, grade } = classOf(
    { ada: solution },
    { [settingsFile]: 'title: Sums\ninterview: all\ninterviewQuestions: 2\n' },
  );
  await grade();
  const { questions } = JSON.parse(textOf(path.join(out, 'results.json'))).students[0].evidence.interview;
  expect(questions).toHaveLength(2);

  const desk = await openDesk({ out, port: 0, host: '127.0.0.1' });
  try {
    const [{ key }] = await studentsAt(desk.link);
    const page = await pageAt(`${desk.link}students/${key}/`);
    expect(page.match(/<summary>Answer/g)).toHaveLength(2);
    expect(page).toMatch(/Interview questions.*Share kept/s);
    expect(await pageAt(`${desk.link}students/${key}/questions`)).toContain('answers, for the marker alone');

    const change = await markingAt(desk.link, key);
    for (const [value, status, mark] of [
      ['75%', 200, 75],
      ['0.8', 400, 75],
      ['0.5%', 200, 0.5],
      ['Absent', 200, 0],
    ]) {
      expect((await change({ kind: 'value', criterion: 'interview', value })).status).toBe(status);
      expect((await explain({ out, student: 'ada' })).student.mark).toBe(mark);
    }
  } finally {
    await desk.close();
  }
});
