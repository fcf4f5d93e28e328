import path from 'node:path';
import { z } from 'zod';
import { shownPath } from '../basics/paths';
import { InputError } from '../basics/input-error';
import { didYouMean } from '../basics/suggest';
import { DeskBook } from '../marking/desk/desk-book';
import { looseId, StudentDirectory, type Known } from '../marking/student-directory';
import type { StudentResult } from '../store/class-result';
import { outFiles } from '../store/out-folder';
import { explanationOf } from '../reports/explanation';
import { toPlainText } from '../reports/plain-text';
import { readReleases } from '../store/releases';
import { readCodes } from '../store/anonymous-codes';
import { readClassCopy } from '../store/desk/class-copy';
import { readDeskEntries } from '../store/desk/desk-file';
import { requireResults, type ResultsHead } from '../store/results-file';
import { markAgain } from './judging/marked-class';
import { gradedFolder } from './folders';
import { checkOptions, place, signal, text, type Cancellable } from './options';
import { studentMark, type StudentMark } from './student-mark';

export interface ExplainOptions extends Cancellable {
  /** Their id, name or anonymous code. */
  readonly student: string;
  /** The folder that `grade` wrote. By default, the current one, or the only one in `reports/`. */
  readonly out?: string;
  /** The name of a release, such as `2027-03-26`, to explain the mark as it was sent. */
  readonly release?: string;
}

export interface ExplainResult {
  readonly student: StudentMark;
  /** What the command prints. It shows hidden inputs, so it is for staff. */
  readonly text: string;
}

const schema = z.object({ out: place, release: text, signal }).partial().extend({ student: text });

/** The same result, unless the desk has changed something in it since the last run. */
function withLatestFromDesk(out: string, head: ResultsHead, student: StudentResult): StudentResult {
  const entries = readDeskEntries(out, head.deskEntries);
  const copy = entries.length > (head.deskEntries ?? 0) ? readClassCopy(out) : undefined;
  const own = copy?.students.find(({ id }) => id === student.id);
  if (copy === undefined || own === undefined) return student;
  const facts = new DeskBook(copy.assignment, entries).addTo(own.facts, student.id);
  const mark = markAgain(copy.assignment, own, student, facts);
  return JSON.stringify(mark) === JSON.stringify(student.mark) ? student : { ...student, mark };
}

/**
 * Gives one student's evidence, and each step from it to the grade, as `playmark explain` does.
 *
 * @example
 * const { student, text } = await explain({ student: 's1042', out: 'marking' });
 */
export async function explain(given: ExplainOptions): Promise<ExplainResult> {
  const { student: typed, ...options } = checkOptions('explain', schema, given);
  options.signal?.throwIfAborted();
  const out = gradedFolder(options.out);
  const files = outFiles(out);
  const releases = readReleases(out);
  const names = releases.map(({ name }) => name);
  if (options.release !== undefined && !names.includes(options.release)) {
    throw new InputError(
      `${shownPath(out)} has no release "${options.release}".${didYouMean(options.release, names)}`,
    );
  }

  const codes = readCodes(out).byId;
  const known: Known[] = [];
  const likely: StudentResult[] = [];
  const head = requireResults(
    outFiles(options.release === undefined ? out : path.join(files.releases, options.release)).results,
    (student) => {
      const aliases = [...student.aliases, student.name, codes.get(student.id) ?? ''];
      known.push({ id: student.id, aliases });
      if ([student.id, ...aliases].some((name) => looseId(name) === looseId(typed))) likely.push(student);
    },
  );
  const directory = new StudentDirectory(known);
  const student = likely.find(({ id }) => id === directory.find(typed));
  if (student === undefined) throw InputError.at(shownPath(out), undefined, directory.unknown(typed));
  const now = options.release === undefined ? withLatestFromDesk(out, head, student) : student;
  const text = toPlainText(explanationOf(now, head, releases));
  const unwritten =
    'This includes changes at the desk that marks.csv does not have yet. Run grade --again to write them.';
  return { student: studentMark(now), text: now === student ? text : `${text.trimEnd()}\n\n${unwritten}\n` };
}
