import { isDeepStrictEqual } from 'node:util';
import { count } from '../basics/words';
import { zipBytes, type ZipEntry } from '../basics/zip-bytes';
import { groupBy } from '../intake/layouts/hand-in';
import type { Intake } from '../intake/read-class';
import type { Submission } from '../intake/submission';
import { quotableFiles } from '../reports/excerpts';
import { feedbackFor } from '../reports/feedback';
import { markersWords } from '../reports/feedback/markers-words';
import { stamper } from '../reports/stamp';
import type { ClassResult } from '../store/class-result';
import { LMS_LIST } from './list';
import type { Lms } from './shared/lms';
import { guardColumn, RECORD_PATH, UploadedMarks } from './shared/overwriting';
import type { Marked, Upload } from './shared/upload';

export interface UploadSources {
  readonly result: ClassResult;
  readonly intake: Intake;
  /** The work that the results are of, which feedback quotes. After `--student`, that may not be all of the intake's. */
  readonly scripts?: readonly Submission[];
  /** The gradebook's column for this assignment, where its title does not tell. */
  readonly column?: string;
  /** The bytes of a file that the last run made, by its path in `Uploads.files`. */
  readonly earlier: (path: string) => Uint8Array | undefined;
}

export interface Uploads {
  /** By their paths in the output folder, such as `upload/canvas-grades.csv`. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** For the summary. */
  readonly lines: string[];
}

/** Matches the name of any file that Playmark puts in `upload/`. */
export const UPLOAD_NAME = new RegExp(
  String.raw`^(${LMS_LIST.map(({ name }) => name).join('|')})-(grades\.\w+|feedback\.zip)$`,
);

/** Makes what the LMS takes back. It writes nothing. */
export async function makeUploads(sources: UploadSources): Promise<Uploads> {
  const marked = markedStudents(sources);
  const uploaded = new UploadedMarks(sources.earlier(RECORD_PATH));
  const uploads = [gradesOf(marked, sources, uploaded), feedbackOf(marked, sources.intake)];
  const files = new Map<string, Uint8Array>();
  for (const { name, content } of uploads.flatMap(({ file }) => file ?? [])) {
    const path = `upload/${name}`;
    const isZip = typeof content !== 'string' && !(content instanceof Uint8Array);
    files.set(path, isZip ? await zipOf(path, content, marked, sources) : Buffer.from(content));
  }
  if (!uploaded.isEmpty) files.set(RECORD_PATH, uploaded.toBytes());
  const lines = uploads
    .filter(({ remarks }) => remarks.length > 0)
    .map(({ file, remarks }) => (file === undefined ? '' : `upload/${file.name}: `) + remarks.join(' '));
  return { files, lines };
}

/** Drawing a class's feedback is slow, so the last run's zip is used again if it was made from the same things. */
async function zipOf(
  path: string,
  entries: readonly ZipEntry[],
  marked: readonly Marked[],
  { result, earlier }: UploadSources,
): Promise<Uint8Array> {
  const stampOf = stamper(result.assignment);
  const students = marked.map(({ student, submission: { lmsName, group } }) =>
    stampOf([student, lmsName, group]),
  );
  const stamp = stampOf([entries.map((entry) => entry.path), students]);
  const last = earlier(path);
  const isCurrent = last !== undefined && Buffer.from(last.subarray(-stamp.length)).toString() === stamp;
  return isCurrent ? last : zipBytes(entries, stamp);
}

function lmsOfDownload(layout: string): Lms | undefined {
  return LMS_LIST.find(({ download }) => download?.name === layout);
}

function markedStudents({ result, intake, scripts = intake.submissions }: UploadSources): Marked[] {
  const work = new Map(scripts.map((script) => [script.id, script]));
  const submissions = new Map(intake.submissions.map((submission) => [submission.id, submission]));
  const rows = new Map(intake.roster?.students.map(({ id, row }) => [id, row]));
  const marks = new Map(result.students.map(({ id, mark }) => [id, mark]));
  const inGroups = intake.submissions.filter(
    ({ group, lmsName }) => group !== undefined && lmsName !== undefined,
  );
  const sharers = groupBy(inGroups, ({ lmsName }) => lmsName);
  return result.students.flatMap((student) => {
    const submission = submissions.get(student.id);
    const { status, mark } = student.mark;
    if (status !== 'graded' || mark === undefined || submission === undefined) return [];
    const members = sharers.get(submission.lmsName) ?? [];
    const groupAgrees =
      members.length > 1
        ? members.every(({ id }) => isDeepStrictEqual(marks.get(id), student.mark))
        : undefined;
    const subject = groupAgrees ? { ...student, name: submission.group ?? '' } : student;
    const files = quotableFiles(work.get(student.id));
    const feedback: Marked['feedback'] = () => feedbackFor(result.assignment, { ...subject, files });
    const words: Marked['words'] = () => markersWords(result.assignment, student.mark, files);
    return [{ student, submission, mark, row: rows.get(student.id), feedback, words, groupAgrees }];
  });
}

function gradesOf(
  everyone: readonly Marked[],
  { result, intake: { roster, layout }, column, earlier }: UploadSources,
  uploaded: UploadedMarks,
): Upload {
  const fill = LMS_LIST.flatMap(({ rosters }) => rosters).find(({ kind }) => kind === roster?.kind)?.fill;
  if (roster === undefined || fill === undefined) {
    const wanted = lmsOfDownload(layout)?.rosterTitle;
    return { remarks: wanted ? [`To get a marks file for the LMS, add --roster with ${wanted}.`] : [] };
  }
  const marked = everyone
    .flatMap(({ row, ...one }) => (row === undefined ? [] : [{ ...one, row }]))
    .sort((a, b) => a.row.line - b.row.line);
  if (marked.length === 0)
    return { remarks: ['No marks file was made: nobody on the roster has a final mark yet.'] };
  const gradebook = { assignment: result.assignment, roster, marked, column };
  const filled = fill(gradebook);
  const last = uploaded.isEmpty && filled.file ? earlier(`upload/${filled.file.name}`) : undefined;
  if (last && filled.column) uploaded.addFile(last, filled.column, gradebook);
  const { file, remarks } = guardColumn(filled, gradebook, uploaded);
  const leftOut = result.students.length - marked.length;
  const rest =
    file !== undefined && leftOut > 0
      ? [`It leaves out ${count(leftOut, 'student')} with no final mark or no row in the roster.`]
      : [];
  return { file, remarks: [...remarks, ...rest] };
}

function feedbackOf(marked: readonly Marked[], { layout, roster }: Intake): Upload {
  const ofRoster = LMS_LIST.find(({ rosters }) =>
    rosters.some(({ kind, addressesFeedback }) => addressesFeedback && kind === roster?.kind),
  );
  const feedback = lmsOfDownload(layout)?.feedback ?? ofRoster?.feedback;
  return feedback?.(marked, roster) ?? { remarks: [] };
}
