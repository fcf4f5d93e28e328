import { readFileSync } from 'node:fs';
import path from 'node:path';
import { loadAssignment } from '../../grader/src/checks/load-assignment';
import { inventClass } from './invent-class';
import type { Measured } from './measure';
import { timeGrade, writeClass } from './playmark-way';
import { writeCourse } from './workspace';

const MOST_SLOWING = 1.1;
const MOST_MB_A_JOB = 1024;

function row({ seconds, peakMb, largestMb }: Measured): object {
  const largestIn = (from: number, to: number): number =>
    Math.round(Math.max(0, ...largestMb.slice(largestMb.length * from, largestMb.length * to)));
  return {
    seconds: +seconds.toFixed(1),
    'peak (MB)': Math.round(peakMb),
    'largest process, 2nd quarter (MB)': largestIn(0.25, 0.5),
    'largest process, near the end (MB)': largestIn(0.7, 0.9),
  };
}

/** Grades a class, grades it again unchanged, and grades one `times` as big. Says whether the marks and the limits held. */
export async function scale(
  name: string,
  size: number,
  times: number,
  jobs: number,
  folder: string,
): Promise<boolean> {
  const at = (part: string): string => path.join(folder, part);
  const id = writeCourse(at('course'), name, true);
  const students = inventClass(loadAssignment(at('course'), id).materials, size * times);
  const grade = (count: number): Promise<Measured> =>
    timeGrade(at('course'), at(`class-${count}`), at(`out-${count}`), ['--jobs', String(jobs)]);
  const marks = (): string => readFileSync(at(`out-${size}/marks.csv`), 'utf8');
  console.log(`\n${name}: the whole scheme, similarity and reports, ${jobs} at a time`);

  writeClass(at(`class-${size}`), students.slice(0, size));
  const first = await grade(size);
  const firstMarks = marks();
  const again = await grade(size);
  const same = marks() === firstMarks;
  console.table({ [`${size} submissions`]: row(first), [`${size} again, unchanged`]: row(again) });
  console.log(
    `Grading again took 1/${(first.seconds / again.seconds).toFixed(1)} of the time. marks.csv is ${same ? 'the same' : 'DIFFERENT'}.`,
  );
  if (times === 1) return same;

  writeClass(at(`class-${size * times}`), students);
  const large = await grade(size * times);
  console.table({ [`${size * times} submissions`]: row(large) });
  const ratio = large.seconds / first.seconds;
  console.log(`${times} times the class took ${ratio.toFixed(1)} times as long.`);
  const scales = ratio <= times * MOST_SLOWING && large.peakMb <= jobs * MOST_MB_A_JOB;
  if (!scales)
    console.log(
      `TOO MUCH: the limits are ${(times * MOST_SLOWING).toFixed(1)} times and ${jobs * MOST_MB_A_JOB} MB.`,
    );
  return same && scales;
}
