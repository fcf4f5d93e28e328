import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { loadAssignment } from '../../grader/src/checks/load-assignment';
import { installedPackages } from '../../grader/src/course/install-packages';
import { inventClass } from './invent-class';
import type { Measured } from './measure';
import { timeGrade, timeStages, verdictsIn, writeClass } from './playmark-way';
import type { Verdicts } from './scripted-way';
import { timeScript, type ScriptTimes } from './time-script';
import { writeCourse } from './workspace';

export interface Comparison {
  readonly size: number;
  readonly jobs: number;
  readonly folder: string;
  readonly sample?: boolean;
  readonly wideLoop?: boolean;
  readonly stages?: boolean;
}

/** A script is taken to keep every job busy to the end. */
function row(playmark: Measured, scripts: readonly ScriptTimes[], jobs: number, leftOut?: string): object {
  const columns = scripts.flatMap(({ script, seconds }) => {
    const counted = Object.entries(seconds).filter(([check]) => check !== leftOut);
    const total = counted.reduce((sum, [, taken]) => sum + taken, 0) / jobs;
    return [
      [`${script} (s)`, +total.toFixed(1)],
      [`${script} / Playmark`, +(total / playmark.seconds).toFixed(1)],
    ];
  });
  return {
    'Playmark (s)': +playmark.seconds.toFixed(1),
    'peak (MB)': Math.round(playmark.peakMb),
    ...Object.fromEntries(columns),
  };
}

function disagreements({ script, verdicts: theirs }: ScriptTimes, playmark: Map<string, Verdicts>): string[] {
  return [...theirs].flatMap(([id, verdicts]) =>
    (Object.keys(verdicts) as (keyof Verdicts)[])
      .filter(
        (part) =>
          verdicts[part] !== undefined && !isDeepStrictEqual(verdicts[part], playmark.get(id)?.[part]),
      )
      .map(
        (part) =>
          `${script}, ${id}, ${part}: ${JSON.stringify(verdicts[part])} against ${JSON.stringify(playmark.get(id)?.[part])}`,
      ),
  );
}

/** Marks one class three ways, and prints the figures. Says whether the verdicts agreed. */
export async function compare(name: string, comparison: Comparison): Promise<boolean> {
  const { size, jobs, folder, sample = false, wideLoop = false } = comparison;
  const at = (part: string): string => path.join(folder, part);
  const id = writeCourse(at('whole'), name, !wideLoop);
  const { materials } = loadAssignment(at('whole'), id);
  // A course's packages are installed once, and not for each class.
  installedPackages(materials);
  const students = inventClass(materials, size, wideLoop);
  writeClass(at('class'), students);
  console.log(`\n${name}: ${size} submissions, ${jobs} at a time, checking ${materials.checks.join(', ')}`);

  const scripts: ScriptTimes[] = [];
  for (const script of ['usual', 'careful'] as const)
    scripts.push(await timeScript(script, materials, students, { jobs, sample, folder }));
  const grade = (course: string): Promise<Measured> =>
    timeGrade(at(course), at('class'), at(`out-${course}`), ['--no-cache', '--jobs', String(jobs)]);
  const rows: Record<string, object> = { 'whole scheme': row(await grade('whole'), scripts, jobs) };
  if (materials.checks.includes('mutants')) {
    writeCourse(at('lean'), name, false);
    rows['without mutants'] = row(await grade('lean'), scripts, jobs, 'mutants');
  }
  console.table(rows);

  const perSubmission = (seconds: Readonly<Record<string, number>>): object =>
    Object.fromEntries(
      Object.entries(seconds).map(([check, taken]) => [check, Math.round((taken * 1000) / size)]),
    );
  const stages = scripts.map(({ script, seconds }): [string, object] => [script, perSubmission(seconds)]);
  if (comparison.stages)
    stages.push(['Playmark, warm', perSubmission(await timeStages(materials, students, jobs))]);
  console.log('Milliseconds a submission:');
  console.table(Object.fromEntries(stages));

  const ours = verdictsIn(at('out-whole'));
  const spoilt = students.find((student) => student.kind === 'correct' && !ours.get(student.id)?.flawless);
  if (spoilt) throw new Error(`${spoilt.id} was invented as correct work, and is not.`);
  const differing = scripts.flatMap((script) => disagreements(script, ours));
  const marked = [...scripts[0].verdicts.values()];
  const lost = marked.filter(({ hiddenPassed }) => hiddenPassed === undefined).length;
  console.log(
    differing.length > 0 ? differing.join('\n') : `The verdicts agree, on ${marked.length} students.`,
  );
  console.log(
    `Hidden-test runs that the usual way lost to an endless loop, and so could not be compared: ${lost}.`,
  );
  return differing.length === 0;
}
