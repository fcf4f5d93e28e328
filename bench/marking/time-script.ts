import path from 'node:path';
import type { Materials } from '../../grader/src/course/assignment';
import type { Student } from './invent-class';
import { inParallel } from './measure';
import { ScriptedWay, type Script, type Verdicts } from './scripted-way';
import { checkWholeClass } from './whole-class';

export interface ScriptTimes {
  readonly script: Script;
  /** The seconds of one job's time that each check takes, over the whole class. */
  readonly seconds: Readonly<Record<string, number>>;
  readonly verdicts: ReadonlyMap<string, Verdicts>;
}

/** The students to mark, each with the number that it stands for. A script starts afresh for each, so their times add up. */
function weighted(students: readonly Student[], sample: boolean): [Student, number][] {
  if (!sample) return students.map((student) => [student, 1]);
  return [...new Set(students.map(({ kind }) => kind))].map((kind) => {
    const alike = students.filter((student) => student.kind === kind);
    return [alike[0], alike.length];
  });
}

/** @param sample Whether only the first student of each kind is marked. */
export async function timeScript(
  script: Script,
  materials: Materials,
  students: readonly Student[],
  { jobs, sample, folder }: { jobs: number; sample: boolean; folder: string },
): Promise<ScriptTimes> {
  const at = (name: string | number): string => path.join(folder, `${script}-${name}`);
  const slots = Array.from({ length: jobs }, (_, slot) => new ScriptedWay(script, at(slot), materials));
  await Promise.all(slots.map((slot) => slot.warm()));
  const seconds: Record<string, number> = {};
  const verdicts = new Map<string, Verdicts>();
  await inParallel(weighted(students, sample), jobs, async ([student, weight], slot) => {
    const marked = await slots[slot].mark(student);
    verdicts.set(student.id, marked.verdicts);
    for (const [check, taken] of Object.entries(marked.seconds))
      seconds[check] = (seconds[check] ?? 0) + taken * weight;
  });
  if (script === 'careful') {
    const whole = await checkWholeClass(at('class'), students);
    seconds['types and lint'] = whole.seconds;
    for (const { id } of students) verdicts.set(id, { ...verdicts.get(id), ...whole.faultsOf(id) });
  }
  return { script, seconds, verdicts };
}
