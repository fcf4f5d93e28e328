import path from 'node:path';
import type { Assignment } from '../../course/assignment';
import { count } from '../../basics/words';
import { writeAtomically } from '../../basics/write-file';
import type { Intake } from '../../intake/read-class';
import type { RosterKind } from '../../intake/roster/roster';
import type { Layout } from '../../intake/submission';
import type { ClassResult } from '../../store/class-result';
import { feedbackFor } from '../../reports/feedback';
import { removeStale } from '../../basics/stale-files';
import { endsWith, stamper } from '../../reports/stamp';
import { zipBytes, type ZipEntry } from '../../basics/zip-bytes';
import { blackboardGrades } from '../blackboard/upload';
import { brightspaceFeedback, brightspaceGrades } from '../brightspace/upload';
import { canvasFeedback, canvasGrades } from '../canvas/upload';
import { moodleFeedback, moodleGradebook, moodleWorksheet } from '../moodle/upload';
import type { Gradebook, Marked, Upload } from './upload';

export interface UploadSources {
  readonly result: ClassResult;
  readonly intake: Intake;
  /** The gradebook's column for this assignment, where its title does not tell. */
  readonly column?: string;
}

const GRADES: Partial<Record<RosterKind, (gradebook: Gradebook) => Upload>> = {
  canvas: canvasGrades,
  'moodle-worksheet': moodleWorksheet,
  'moodle-gradebook': moodleGradebook,
  blackboard: blackboardGrades,
  brightspace: brightspaceGrades,
};

const EXPORTS: Partial<Record<Layout, string>> = {
  canvas: "Canvas's gradebook export",
  moodle: "Moodle's grading worksheet",
  blackboard: "Blackboard's gradebook download",
  brightspace: "Brightspace's grade export",
};

const OWN_FILE = /^(canvas|moodle|blackboard|brightspace)-(grades\.(csv|xls)|feedback\.zip)$/;

/** Writes what the LMS takes back under `upload/`, and returns lines for the summary. */
export async function writeUploads(out: string, sources: UploadSources): Promise<string[]> {
  const marked = markedStudents(sources);
  const uploads = [gradesOf(marked, sources), feedbackOf(marked, sources.intake)];
  const folder = path.join(out, 'upload');
  const files = uploads.flatMap(({ file }) => file ?? []);
  for (const { name, content } of files) {
    const file = path.join(folder, name);
    if (typeof content === 'string' || content instanceof Uint8Array) writeAtomically(file, content);
    else await writeZip(file, content, marked, sources.result.assignment);
  }
  // An upload left from an earlier run would hold marks that no longer stand.
  removeStale(
    folder,
    OWN_FILE,
    files.map(({ name }) => name),
  );
  return uploads
    .filter(({ remarks }) => remarks.length > 0)
    .map(({ file, remarks }) => (file === undefined ? '' : `upload/${file.name}: `) + remarks.join(' '));
}

async function writeZip(
  file: string,
  entries: readonly ZipEntry[],
  marked: readonly Marked[],
  assignment: Assignment,
): Promise<void> {
  const stampOf = stamper(assignment);
  const students = marked.map(({ student, submission: { lmsName, group } }) =>
    stampOf([student, lmsName, group]),
  );
  const stamp = stampOf([entries.map((entry) => entry.path), students]);
  if (!endsWith(file, stamp)) writeAtomically(file, await zipBytes(entries, stamp));
}

function markedStudents({ result, intake }: UploadSources): Marked[] {
  const submissions = new Map(intake.submissions.map((submission) => [submission.id, submission]));
  const rows = new Map(intake.roster?.students.map(({ id, row }) => [id, row]));
  return result.students.flatMap((student) => {
    const submission = submissions.get(student.id);
    const { status, mark } = student.mark;
    if (status !== 'graded' || mark === undefined || submission === undefined) return [];
    return [
      {
        student,
        submission,
        mark,
        row: rows.get(student.id),
        feedback: () => feedbackFor(result.assignment, student),
      },
    ];
  });
}

function gradesOf(
  everyone: readonly Marked[],
  { result, intake: { roster, layout }, column }: UploadSources,
): Upload {
  const fill = roster && GRADES[roster.kind];
  if (roster === undefined || fill === undefined) {
    return {
      remarks:
        layout in EXPORTS ? [`To get a marks file for the LMS, add --roster with ${EXPORTS[layout]}.`] : [],
    };
  }
  const marked = everyone
    .flatMap(({ row, ...one }) => (row === undefined ? [] : [{ ...one, row }]))
    .sort((a, b) => a.row.line - b.row.line);
  if (marked.length === 0)
    return { remarks: ['No marks file was made: nobody on the roster has a final mark yet.'] };
  const { file, remarks } = fill({ assignment: result.assignment, roster, marked, column });
  const leftOut = result.students.length - marked.length;
  const rest =
    file !== undefined && leftOut > 0
      ? [`It leaves out ${count(leftOut, 'student')} with no final mark or no row in the roster.`]
      : [];
  return { file, remarks: [...remarks, ...rest] };
}

function feedbackOf(marked: readonly Marked[], { layout, roster }: Intake): Upload {
  if (layout === 'canvas') return canvasFeedback(marked);
  if (layout === 'brightspace') return brightspaceFeedback(marked);
  if (layout === 'moodle' || roster?.kind === 'moodle-worksheet') return moodleFeedback(marked, roster);
  return { remarks: [] };
}
