import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { loadAssignment } from '../../grader/src/checks/load-assignment';
import { inventClass } from './invent-class';
import { inParallel, measure, type Measured } from './measure';
import { timeGrade, timeStages, verdictsIn, writeClass } from './playmark-way';
import { UsualWay, type Verdicts } from './usual-way';
import { writeCourse } from './workspace';

function row(usual: Omit<Measured, 'largestMb'>, playmark: Measured): object {
  return {
    'usual way (s)': +usual.seconds.toFixed(1),
    'Playmark (s)': +playmark.seconds.toFixed(1),
    'times faster': +(usual.seconds / playmark.seconds).toFixed(1),
    'usual peak (MB)': Math.round(usual.peakMb),
    'Playmark peak (MB)': Math.round(playmark.peakMb),
  };
}

function disagreements(usual: Map<string, Verdicts>, playmark: Map<string, Verdicts>): string[] {
  return [...usual].flatMap(([id, verdicts]) =>
    (Object.keys(verdicts) as (keyof Verdicts)[])
      .filter(
        (part) =>
          verdicts[part] !== undefined && !isDeepStrictEqual(verdicts[part], playmark.get(id)?.[part]),
      )
      .map(
        (part) =>
          `${id}, ${part}: ${JSON.stringify(verdicts[part])} against ${JSON.stringify(playmark.get(id)?.[part])}`,
      ),
  );
}

/** Marks one class both ways, and prints the figures. Says whether the verdicts agreed. */
export async function compare(id: string, size: number, jobs: number, folder: string): Promise<boolean> {
  const at = (name: string): string => path.join(folder, name);
  writeCourse(at('whole'), id, true);
  writeCourse(at('lean'), id, false);
  const { materials } = loadAssignment(at('whole'), id);
  const students = inventClass(materials, size);
  writeClass(at('class'), students);
  console.log(`\n${id}: ${size} submissions, ${materials.mutants.length} mutants, ${jobs} at a time`);

  const slots = Array.from({ length: jobs }, (_, slot) => new UsualWay(at(`usual-${slot}`), materials));
  // One unmeasured run of each way warms the disk caches.
  await Promise.all(
    slots.map((slot) => slot.check({ id: 'solution', kind: 'correct', files: materials.solution })),
  );
  for (const { stages } of slots) Object.keys(stages).forEach((stage) => (stages[stage] = 0));
  const ourStages = await timeStages(materials, students, jobs);

  const flags = ['--no-cache', '--jobs', String(jobs)];
  const whole = await timeGrade(at('whole'), at('class'), at('out-whole'), flags);
  const lean = await timeGrade(at('lean'), at('class'), at('out-lean'), flags);
  console.log(`Playmark took ${whole.seconds.toFixed(1)} s. The usual way takes some minutes.`);
  const ours = verdictsIn(at('out-whole'));
  const spoilt = students.find(({ id, kind }) => kind === 'correct' && !ours.get(id)?.flawless);
  if (spoilt) throw new Error(`${spoilt.id} was invented as correct work, and is not.`);
  const usual = new Map<string, Verdicts>();
  const checking = await measure(() =>
    inParallel(
      students,
      jobs,
      async (student, slot) => void usual.set(student.id, await slots[slot].check(student)),
    ),
  );
  const hunting = await measure(() =>
    inParallel(students, jobs, async (student, slot) => {
      usual.set(student.id, { ...usual.get(student.id), caught: await slots[slot].hunt(student) });
    }),
  );

  const both = {
    seconds: checking.seconds + hunting.seconds,
    peakMb: Math.max(checking.peakMb, hunting.peakMb),
  };
  console.table({ 'whole scheme': row(both, whole), 'without mutants': row(checking, lean) });
  const perSubmission = (seconds: number): number => Math.round((seconds * 1000) / size);
  const stageRow = (stage: string): object => ({
    'usual way (ms a submission)': perSubmission(
      slots.reduce((total, { stages }) => total + stages[stage], 0),
    ),
    'Playmark, warm (ms a submission)': perSubmission(ourStages[stage]),
  });
  console.table(Object.fromEntries(Object.keys(ourStages).map((stage) => [stage, stageRow(stage)])));

  const differing = disagreements(usual, ours);
  const lost = [...usual.values()].filter(({ hiddenPassed }) => hiddenPassed === undefined).length;
  console.log(differing.length > 0 ? differing.join('\n') : 'The verdicts agree.');
  console.log(
    `Hidden-test runs that the usual way lost to an endless loop, and so could not be compared: ${lost}.`,
  );
  return differing.length === 0;
}
