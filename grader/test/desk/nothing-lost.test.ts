import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { explain, release } from '../../src/app';
import { openDesk } from '../../src/desk/serve';
import { readDeskEntries } from '../../src/store/desk/desk-file';
import { solution } from '../course/tiny-course';
import { classOf, noNegatives, withDesign } from '../grade/class-of';
import { columnOf, textOf } from '../grade/reports';
import { markingAt, pageAt, post, startDesk, studentsAt } from './running-desk';

async function gradedClass() {
  const made = classOf({ ada: solution, bo: solution }, withDesign);
  await made.grade();
  return made;
}

/** Opens the desk in this process, to make some changes to Ada's mark and Bo's. */
async function atDesk(out: string, work: (link: string, keys: string[]) => Promise<unknown>) {
  const desk = await openDesk({ out, port: 0, host: '127.0.0.1' });
  try {
    await work(
      desk.link,
      (await studentsAt(desk.link)).map(({ key }) => key),
    );
  } finally {
    await desk.close();
  }
}

const giveAll = (out: string, value: string) =>
  atDesk(out, async (link, keys) => {
    for (const key of keys) await (await markingAt(link, key))({ kind: 'value', criterion: 'design', value });
  });

test('killing the desk at seeded moments loses no change that it confirmed, and one that is sent again is saved once', async () => {
  const { out } = await gradedClass();
  const confirmed: string[] = [];
  const unanswered = new Set<string>();
  let sent = 0;
  for (const moment of [...fc.sample(fc.integer({ min: 0, max: 60 }), { seed: 16, numRuns: 6 }), undefined]) {
    const { link, kill } = await startDesk(out);
    const change = await markingAt(link, (await studentsAt(link))[0].key);
    const send = async (id: string) => {
      unanswered.add(id);
      const { status } = await change({
        id,
        kind: 'line-comment',
        file: 'src/sums.ts',
        from: 1,
        to: 1,
        text: id,
      });
      expect(status).toBe(200);
      unanswered.delete(id);
      confirmed.push(id);
    };
    const saved = readDeskEntries(out).map((entry: any) => entry.text);
    expect(saved).toEqual(expect.arrayContaining(confirmed));
    for (const id of [...unanswered]) await send(id);
    await send(`change ${sent++}`);
    const marker = async () => {
      while (moment !== undefined) await send(`change ${sent++}`);
    };
    const stopped = Promise.allSettled([marker(), marker(), marker()]);
    await sleep(moment);
    await kill();
    await stopped;
  }
  expect(
    readDeskEntries(out)
      .map((entry: any) => entry.text)
      .sort(),
  ).toEqual(confirmed.sort());
  expect(confirmed).toHaveLength(sent);
});

test('grade runs while the desk is being used, and each then has what the other did', async () => {
  const { out, grade, handIn } = await gradedClass();
  const { link, kill } = await startDesk(out);
  const [ada, bo] = await studentsAt(link);
  const change = await markingAt(link, ada.key);
  await (
    await markingAt(link, bo.key)
  )({ kind: 'value', criterion: 'design', value: '7' });
  handIn('bo', noNegatives);
  let [isGrading, last] = [true, 0];
  const grading = grade().finally(() => (isGrading = false));
  while (isGrading) {
    last = (last + 1) % 20;
    expect((await change({ kind: 'value', criterion: 'design', value: String(last) })).status).toBe(200);
    await pageAt(`${link}students/${bo.key}/`);
  }
  expect((await grading).result.failures).toEqual([]);
  expect(await pageAt(`${link}students/${bo.key}/`)).toMatch(/abs.*has changed since you marked it/s);
  await grade();
  expect(columnOf(out, 'mark')).toEqual({ ada: String(80 + last), bo: '' });
  await kill();
});

test("explain and release read the desk's marks with no step between, but release no work that nobody has seen", async () => {
  const { out, handIn } = await gradedClass();
  await giveAll(out, '15');
  const { student, text } = await explain({ out, student: 'ada' });
  expect([student.mark, text]).toEqual([95, expect.stringContaining('marks.csv does not have yet')]);
  const { folder } = await release({ out });
  expect(columnOf(folder, 'mark')).toEqual({ ada: '95', bo: '95' });
  expect((await explain({ out, student: 'ada' })).text).not.toContain('does not have yet');

  await giveAll(out, '16');
  handIn('bo', noNegatives);
  await expect(release({ out, partial: true })).rejects.toThrow('The submissions have changed');
});

test('a desk.sqlite that is lost, old or damaged stops grade and release, and is never taken for no marks', async () => {
  const { out, grade } = await gradedClass();
  const file = path.join(out, 'desk.sqlite');
  await giveAll(out, '15');
  copyFileSync(file, `${out}.old`);
  await atDesk(out, (link, [student]) =>
    post(`${link}rulings`, { kind: 'adjustment', student, marks: '-5', reason: 'Copied' }),
  );
  await grade();
  expect(textOf(path.join(out, 'marks.csv'))).toContain('Adjustment: -5 (Copied).');

  const faults = {
    'has lost changes': () => copyFileSync(`${out}.old`, file),
    'cannot be read': () => writeFileSync(file, 'Not a database. '.repeat(100)),
    'is missing': () => rmSync(file),
  };
  for (const [why, spoil] of Object.entries(faults)) {
    spoil();
    for (const command of [
      grade,
      () => release({ out }),
      () => openDesk({ out, port: 0, host: '127.0.0.1' }),
    ])
      await expect(command()).rejects.toThrow(new RegExp(`desk.sqlite: .*${why}`));
  }
  await grade({ without: 'desk' });
  expect(columnOf(out, 'status')).toEqual({ ada: 'pending', bo: 'pending' });
});
