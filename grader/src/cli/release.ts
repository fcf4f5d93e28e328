import path from 'node:path';
import type { Command } from 'commander';
import { isFile, isFolder } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { sheetFiles } from '../course/sheets';
import { oneLine } from '../basics/terminal-text';
import { count, listOf } from '../basics/words';
import { standingOf, type Standing } from '../store/changes';
import { fileFingerprint } from '../store/fingerprints';
import { outFiles } from '../store/out-folder';
import { writeRelease } from '../store/releases';
import type { ResultsHead } from '../store/results-file';
import { gradedFolder, requireResults } from './graded-folder';
import { outOfDateWarnings } from '../app/grading/kept-results';
import { shownPath } from './paths';

interface ReleaseOptions {
  readonly out?: string;
  readonly partial?: boolean;
}

/** The sheets and tables that have been edited or added since the marks were worked out. */
function editedSince(out: string, head: ResultsHead): string[] {
  const { markers } = outFiles(out);
  const read = new Map(head.tables.map(({ file, fingerprint }) => [path.resolve(out, file), fingerprint]));
  const present = new Set([...read.keys(), ...(isFolder(markers) ? sheetFiles(markers) : [])].filter(isFile));
  return [...present].filter((file) => fileFingerprint(file) !== read.get(file));
}

export function release(options: ReleaseOptions, now: Date): string {
  const out = gradedFolder(options.out);
  const students: Standing[] = [];
  const head = requireResults(out, (student) => students.push(standingOf(student)));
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
  const folder = shownPath(writeRelease(out, head, students, now));
  const marked = students.filter(({ status }) => status === 'graded').length;
  return [
    `Kept ${count(marked, 'mark')} and the feedback in ${oneLine(folder)}. Send them from there.`,
    ...(open.length > 0 ? [who] : []),
    'Later runs leave that folder alone, and flag every mark that moves.',
  ].join('\n');
}

export function register(program: Command): void {
  program
    .command('release')
    .description('keep a dated copy of the marks and feedback, as they are sent')
    .option('--out <dir>', 'the folder that grade wrote (default: the only one in reports/)')
    .option('--partial', 'release even though some students have no mark yet, or an out-of-date one')
    .action((options: ReleaseOptions) => console.log(release(options, new Date())));
}
