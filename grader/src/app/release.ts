import path from 'node:path';
import { z } from 'zod';
import { shownPath } from '../basics/paths';
import { isFile, isFolder } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { sheetFiles } from '../course/sheets';
import { oneLine } from '../basics/terminal-text';
import { count, listOf } from '../basics/words';
import { standingOf, type Standing } from '../store/changes';
import { fileFingerprint } from '../store/fingerprints';
import { outFiles } from '../store/out-folder';
import { writeRelease } from '../store/releases';
import { requireResults, type ResultsHead } from '../store/results-file';
import { gradedFolder } from './folders';
import { outOfDateWarnings } from './grading/kept-results';
import { checkOptions, flag, place, signal, type Cancellable } from './options';

export interface ReleaseOptions extends Cancellable {
  /** The folder that `grade` wrote. By default, the current one, or the only one in `reports/`. */
  readonly out?: string;
  /** Releases even though some students have no mark yet, or an out-of-date one. */
  readonly partial?: boolean;
}

export interface ReleaseResult {
  /** The date, with a number after it for a second release that day. */
  readonly name: string;
  readonly folder: string;
  /** What the command prints. */
  readonly text: string;
}

const schema = z.object({ out: place, partial: flag, signal }).partial();

/** The sheets and tables that have been edited or added since the marks were worked out. */
function editedSince(out: string, head: ResultsHead): string[] {
  const { markers } = outFiles(out);
  const read = new Map(head.tables.map(({ file, fingerprint }) => [path.resolve(out, file), fingerprint]));
  const present = new Set([...read.keys(), ...(isFolder(markers) ? sheetFiles(markers) : [])].filter(isFile));
  return [...present].filter((file) => fileFingerprint(file) !== read.get(file));
}

/**
 * Keeps a dated copy of the marks and feedback, as `playmark release` does.
 *
 * @example
 * const { folder } = await release({ out: 'marking' });
 */
export async function release(given: ReleaseOptions = {}): Promise<ReleaseResult> {
  const options = checkOptions('release', schema, given);
  options.signal?.throwIfAborted();
  const out = gradedFolder(options.out);
  const students: Standing[] = [];
  const head = requireResults(outFiles(out).results, (student) => students.push(standingOf(student)));
  const [edited] = editedSince(out, head);
  if (edited !== undefined) {
    throw InputError.at(
      shownPath(edited),
      undefined,
      'this has changed since the marks were worked out. Run grade again first.',
    );
  }

  const [behind] = outOfDateWarnings(head.outOfDate ?? []);
  if (behind !== undefined && !options.partial)
    throw new InputError(`${behind} Or add --partial to release them as they are.`);

  const open = students.filter(({ status }) => status !== 'graded' && status !== 'missing');
  const named = open.slice(0, 8).map(({ id, status }) => `${oneLine(id)} (${status})`);
  const who = `${count(open.length, 'student has', 'students have')} no mark yet: ${listOf(open.length > 8 ? [...named, 'more'] : named)}.`;
  if (open.length > 0 && !options.partial)
    throw new InputError(`${who}\nSettle them and grade again, or add --partial to release the rest.`);
  const folder = writeRelease(out, head, students, new Date());
  const marked = students.filter(({ status }) => status === 'graded').length;
  const text = [
    `Kept ${count(marked, 'mark')} and the feedback in ${oneLine(shownPath(folder))}. Send them from there.`,
    ...(open.length > 0 ? [who] : []),
    'Later runs leave that folder alone, and flag every mark that moves.',
  ].join('\n');
  return { name: path.basename(folder), folder, text };
}
