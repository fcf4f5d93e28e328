import { existsSync } from 'node:fs';
import type { Assignment } from '../../course/assignment';
import { InputError } from '../../basics/input-error';
import { standingOf, type Standing } from '../../store/changes';
import type { StudentResult } from '../../store/class-result';
import { readClassCopy, type StudentCopy } from '../../store/desk/class-copy';
import { checkOutFolder, outFiles } from '../../store/out-folder';
import { readReleases, type Release } from '../../store/releases';
import { readResults, type ResultsHead } from '../../store/results-file';
import { shownPath } from '../../basics/paths';
import type { GradingTarget } from './choose-target';
import type { CheckedOptions } from './grade-options';

/** What the output folder holds already. */
export interface LastRun {
  /** Absent on a first run. */
  readonly head?: ResultsHead;
  readonly standings: ReadonlyMap<string, Standing>;
  /** With `--student`, everybody's whole result. */
  readonly kept: readonly StudentResult[];
  /** With `--student`, what the desk has of everybody, by id. */
  readonly keptCopies: ReadonlyMap<string, StudentCopy>;
  readonly releases: readonly Release[];
}

function columnsOf({ scheme, total }: Pick<Assignment, 'scheme' | 'total'>): string {
  return JSON.stringify([total, scheme.map(({ id }) => id)]);
}

export function readLastRun({ assignment, out }: GradingTarget, options: CheckedOptions): LastRun {
  const standings = new Map<string, Standing>();
  const kept: StudentResult[] = [];
  const head = readResults(outFiles(out).results, (student) => {
    standings.set(student.id, standingOf(student));
    if (options.student) kept.push(student);
  });
  checkOutFolder(out, shownPath(out), assignment, head);
  if (options.student) {
    const refuse = (why: string): InputError =>
      new InputError(`--student: ${why}, so the rest cannot be kept. Grade the whole class.`);
    if (head === undefined && existsSync(outFiles(out).marks))
      throw refuse('results.json is damaged or gone');
    if (head && columnsOf(head.assignment) !== columnsOf(assignment))
      throw refuse("the scheme's criteria or total have changed");
  }
  return {
    head,
    standings: head ? standings : new Map(),
    kept: head ? kept : [],
    keptCopies: new Map(options.student && readClassCopy(out)?.students.map((copy) => [copy.id, copy])),
    releases: readReleases(out),
  };
}
