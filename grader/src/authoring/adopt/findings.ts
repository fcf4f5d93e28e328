import type { TestName } from '../../checks/evidence';
import type { Materials } from '../../course/assignment';
import { rolesOf } from '../../course/file-roles';
import { fullTitle } from '../../marking/voided';
import { failed } from '../verify/proof';
import { namesFor } from './first-scheme';
import type { Imports } from './imports';
import { tidied } from './project-tree';
import type { Trial } from './trials';

/** The tests, sorted by what the trials showed of them. */
export interface Findings {
  readonly all: readonly TestName[];
  /** They fail on the solution. */
  readonly broken: readonly TestName[];
  /** They pass on the starter, and on the solution. */
  readonly free: readonly TestName[];
  /** Of those, the ones in a suite that imports nothing which the student must change. */
  readonly unmarked: readonly TestName[];
  readonly marked: readonly TestName[];
  /** Whether the starter passes all that the solution does. */
  readonly isSolved: boolean;
}

export function findingsOf(trials: readonly Trial[], materials: Materials, imports: Imports): Findings {
  const { starter, solution, shape } = materials;
  const isToWrite = (file: string): boolean =>
    rolesOf(shape).isProgram(file) &&
    file in solution &&
    tidied(solution[file]) !== tidied(starter[file] ?? '');
  const all = trials.flatMap(({ onSolution }) => onSolution.tests);
  const sound = all.filter((test) => !failed(test));
  const free = trials.flatMap(({ onSolution, onStarter }) =>
    onSolution.tests.filter((test, index) => !failed(test) && !failed(onStarter[index])),
  );
  const isSolved = free.length === sound.length;
  const idle = trials
    .filter(({ suite }) => !isSolved && sound.every((test) => test.file !== suite || free.includes(test)))
    .filter(({ suite }) => !imports.reachedFrom([suite]).some(isToWrite))
    .map(({ suite }) => suite);
  return {
    all,
    broken: all.filter(failed),
    free,
    unmarked: all.filter(({ file }) => idle.includes(file)),
    marked: all.filter(({ file }) => !idle.includes(file)),
    isSolved,
  };
}

/** The settings that follow from the trials. */
export function settingsFrom(
  trials: readonly Trial[],
  { all, broken, free, isSolved }: Findings,
): Record<string, unknown[]> {
  const voided = new Set(broken.map((test) => `${test.file} > ${fullTitle(test)}`));
  return {
    together: trials.filter(({ reason }) => reason !== undefined).map(({ suite }) => suite),
    waived: isSolved ? [] : namesFor(free, all),
    voided: [...voided].map((test) => ({ test, reason: "It fails on the course's own solution." })),
  };
}
