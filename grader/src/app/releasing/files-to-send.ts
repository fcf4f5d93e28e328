import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { isFile } from '../../basics/folders';
import { InputError } from '../../basics/input-error';
import { shownPath } from '../../basics/paths';
import { readText } from '../../basics/text';
import { fileDigest } from '../../basics/write-file';
import { feedbackPaths } from '../../reports/feedback-files';
import { marksCsv } from '../../reports/marks-csv';
import type { StudentResult } from '../../store/class-result';
import { outFiles } from '../../store/out-folder';
import type { ResultsHead } from '../../store/results-file';
import type { RunRecord } from '../../store/run-record';
import { filesIn } from '../../store/run-writer';

const sentFiles = ['marks.csv', 'results.json'];
const sentFolders = ['feedback', 'upload'];

export interface FilesToSend {
  /** The SHA-256 of each, by its path in the output folder. */
  readonly digests: ReadonlyMap<string, string | undefined>;
  /** Files beside them that `grade` did not write. */
  readonly leftOut: readonly string[];
  readonly unchecked: readonly string[];
}

function notAsWritten(file: string): InputError {
  const why = isFile(file)
    ? 'this is not as grade wrote it. A mark is changed with --overrides, and not by hand. Run grade again first.'
    : 'this is missing. Run grade again first.';
  return InputError.at(shownPath(file), undefined, why);
}

function presentIn(out: string): string[] {
  const inFolders = sentFolders.flatMap((folder) => filesIn(out, folder));
  return [...sentFiles, ...inFolders.filter((name) => !path.basename(name).startsWith('.'))];
}

/** The files that a run recorded. It refuses if one is not as that run left it. */
export function recordedFiles(out: string, { files }: RunRecord): FilesToSend {
  const sent = Object.keys(files).filter((name) =>
    [...sentFiles, ...sentFolders].includes(name.split('/')[0]),
  );
  const digests = new Map(sent.map((name) => [name, files[name].digest]));
  const altered = sent.find((name) => fileDigest(path.join(out, name)) !== digests.get(name));
  if (altered !== undefined) throw notAsWritten(path.join(out, altered));
  return { digests, leftOut: presentIn(out).filter((name) => !digests.has(name)), unchecked: [] };
}

/** The cells of marks.csv, less the notes and the guard against formulas, which may differ between releases. */
function cellsOf(text: string): string | undefined {
  try {
    const rows: string[][] = parse(text, { bom: true });
    return JSON.stringify(rows.map((row) => row.slice(0, -1).map((cell) => cell.replace(/^'/, ''))));
  } catch {
    return undefined;
  }
}

/** For a folder with no record of its run. It refuses if marks.csv and results.json disagree, or feedback is missing. */
export function unrecordedFiles(
  out: string,
  head: ResultsHead,
  students: readonly StudentResult[],
): FilesToSend {
  const { marks } = outFiles(out);
  const expected = cellsOf(marksCsv({ assignment: head.assignment, students }));
  if (!isFile(marks) || cellsOf(readText(marks)) !== expected) throw notAsWritten(marks);
  const feedback = feedbackPaths(students.map(({ id }) => id)).map((name) => path.join(out, name));
  const missing = feedback.find((file) => !isFile(file));
  if (missing !== undefined) throw notAsWritten(missing);
  return {
    digests: new Map(presentIn(out).map((name) => [name, fileDigest(path.join(out, name))])),
    leftOut: [],
    unchecked: [
      'That the feedback and uploads are of the same run as the marks. The folder has no record of its last run; grade makes one.',
    ],
  };
}
