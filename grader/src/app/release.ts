import { existsSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { fingerprint } from '../basics/file-name';
import { isFolder } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { shownPath } from '../basics/paths';
import { oneLine } from '../basics/terminal-text';
import { count, listOf } from '../basics/words';
import { standingOf } from '../store/changes';
import type { StudentResult } from '../store/class-result';
import { readDeskEntries } from '../store/desk/desk-file';
import { withLock } from '../store/lock';
import { outFiles } from '../store/out-folder';
import { writeRelease } from '../store/releases';
import { requireResults } from '../store/results-file';
import { readRun } from '../store/run-record';
import { gradedFolder } from './folders';
import type { Waiting } from './grading/grade-options';
import { outOfDateWarnings } from './grading/kept-results';
import { droppedWarning } from './grading/last-call';
import { callback, checkOptions, flag, place, signal, type Cancellable } from './options';
import { checkSources } from './releasing/check-sources';
import { recordedFiles, unrecordedFiles } from './releasing/files-to-send';

export interface ReleaseOptions extends Cancellable {
  /** The folder that `grade` wrote. By default, the current one, or the only one in `reports/`. */
  readonly out?: string;
  /** The course to check the marks against. By default, the one that `grade` used. */
  readonly course?: string;
  /** Releases even though some students have no mark yet or an out-of-date one, or a report could not be made. */
  readonly partial?: boolean;
  readonly onProgress?: (progress: Waiting) => void;
}

export interface ReleaseResult {
  /** The date, with a number after it for a second release that day. */
  readonly name: string;
  readonly folder: string;
  /** The ids of those who handed in and have no mark. There are none without `partial`. */
  readonly unmarked: readonly string[];
  /** A sentence for each thing that could not be checked. */
  readonly unchecked: readonly string[];
  /** What the command prints. */
  readonly text: string;
}

const schema = z
  .object({ out: place, course: place, partial: flag, signal, onProgress: callback<Waiting>() })
  .partial();

function firstFew(names: readonly string[]): string {
  return listOf(names.length > 8 ? [...names.slice(0, 8), 'more'] : names);
}

/** The marks lack changes made at the desk, and are otherwise fit to release. It holds what work they are of. */
interface BehindDesk {
  readonly work: string;
}

function workOf(students: readonly StudentResult[]): string {
  return fingerprint(
    students.map(({ id, fingerprints, submittedAt }) => [id, fingerprints.work, submittedAt]),
  );
}

/** @param updated What it was before the desk's changes were written, if they just have been. */
function releaseFrom(
  out: string,
  { course, partial }: ReleaseOptions,
  updated?: BehindDesk,
): ReleaseResult | BehindDesk {
  const files = outFiles(out);
  const run = readRun(out);
  if (existsSync(files.unfinished))
    throw InputError.at(
      shownPath(out),
      undefined,
      'the last run of grade did not finish. Run grade --again first.',
    );
  if (run === undefined && existsSync(files.run))
    throw InputError.at(shownPath(files.run), undefined, 'this record is damaged. Run grade again first.');
  const students: StudentResult[] = [];
  const head = requireResults(files.results, (student) => students.push({ ...student, evidence: undefined }));
  const toSend = run ? recordedFiles(out, run) : unrecordedFiles(out, head, students);
  const unchecked = [...toSend.unchecked, ...checkSources(out, head, run, course)];
  const dropped = run?.dropped ?? (head.dropped ?? []).map((option) => ({ option }));
  if (dropped.length > 0) throw new InputError(droppedWarning(dropped, 'the last one did'));
  if (updated && updated.work !== workOf(students))
    throw new InputError(
      'The submissions have changed, and have now been graded. Look at the marks, and release again.',
    );
  if (readDeskEntries(out, head.deskEntries).length > (head.deskEntries ?? 0))
    return { work: workOf(students) };

  const open = students.filter(({ mark }) => mark.status !== 'graded' && mark.status !== 'missing');
  const who = firstFew(open.map(({ id, mark }) => `${id} (${mark.status})`));
  const gaps = [
    ...(run?.failures ?? []),
    ...outOfDateWarnings(head.outOfDate ?? []),
    ...(open.length > 0
      ? [`${count(open.length, 'student has', 'students have')} no mark yet: ${who}.`]
      : []),
  ].map((gap) => oneLine(gap));
  if (gaps.length > 0 && !partial)
    throw new InputError(
      [...gaps, 'Settle that and grade again, or add --partial to release things as they are.'].join('\n'),
    );

  const folder = writeRelease(
    out,
    head,
    { students: students.map(standingOf), unchecked },
    toSend.digests,
    new Date(),
  );
  const marked = students.filter(({ mark }) => mark.status === 'graded').length;
  const lines = [
    `Kept ${count(marked, 'mark')} and the feedback in ${shownPath(folder)}. Send them from there.`,
    ...gaps,
    ...(toSend.leftOut.length > 0 ? [`Left out what grade did not write: ${firstFew(toSend.leftOut)}.`] : []),
    ...(unchecked.length > 0 ? ['It could not check:', ...unchecked.map((line) => `  ${line}`)] : []),
    'Later runs leave that folder alone, and flag every mark that moves.',
  ];
  const text = lines.map((line) => oneLine(line)).join('\n');
  return { name: path.basename(folder), folder, unmarked: open.map(({ id }) => id), unchecked, text };
}

/**
 * Keeps a dated copy of the marks and feedback, as `playmark release` does. It refuses unless they are one whole
 * run's, and come from the course and the tables as they are now. Changes made at the desk are written
 * into them first. If `grade` is at work in the folder, it waits.
 *
 * @example
 * const { folder, unchecked } = await release({ out: 'marking' });
 */
export async function release(given: ReleaseOptions = {}): Promise<ReleaseResult> {
  const { signal, onProgress, ...options } = checkOptions('release', schema, given);
  signal?.throwIfAborted();
  const out = gradedFolder(options.out);
  if (!isFolder(out))
    throw InputError.at(shownPath(out), undefined, 'there is no such folder. Run grade to make it.');
  const onWait = (pid: number): void => onProgress?.({ kind: 'waiting', out, pid });
  const attempt = (updated?: BehindDesk): Promise<ReleaseResult | BehindDesk> =>
    withLock(out, { signal, onWait }, async () => releaseFrom(out, options, updated));
  const first = await attempt();
  if ('folder' in first) return first;
  const { gradeClass } = await import('./grading/grade-class');
  await gradeClass({ out, again: true, course: options.course, signal });
  const second = await attempt(first);
  if ('folder' in second) return second;
  throw new InputError(
    'Somebody is still changing marks at the desk. Release again when they have finished.',
  );
}
