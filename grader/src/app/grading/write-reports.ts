import { rmSync } from 'node:fs';
import { writeAtomically } from '../../basics/write-file';
import type { Submission } from '../../intake/submission';
import { changesCsv, type Change } from '../../store/changes';
import type { Attention, ClassResult } from '../../store/class-result';
import { writeClassReport } from '../../reports/html/write-class-report';
import { marksCsv } from '../../reports/marks-csv';
import { moderationBlocks } from '../../reports/moderation';
import { outFiles } from '../../store/out-folder';
import { writeResults, type ResultsHead } from '../../store/results-file';
import type { Team } from '../../store/worksheets';
import { anonymityWarnings, selfNamingIn, writePacks } from '../../reports/tutors/write-packs';
import { LMS_FORMATS } from '../../lms/list';
import { writeFeedback } from '../../reports/write-feedback';
import { compareClass } from '../../similarity/compare-class';
import type { CheckedOptions } from './grade-options';
import type { LastRun } from './last-run';
import type { Inputs } from './read-inputs';
import { writeUploads } from './write-uploads';

export interface Run {
  readonly out: string;
  readonly options: CheckedOptions;
  readonly inputs: Inputs;
  readonly lastRun: LastRun;
  readonly head: ResultsHead;
  readonly result: ClassResult;
  readonly changes?: readonly Change[];
  readonly team?: Team;
  /** The work that the results are of. */
  readonly scripts: readonly Submission[];
  readonly newSheets: readonly string[];
}

export interface Written {
  /** With whatever needs attention in the reports themselves. */
  readonly result: ClassResult;
  readonly remarks: readonly string[];
  readonly failures: readonly Error[];
}

/** In one synchronous piece, so that Ctrl-C cannot leave the marks of one run beside the feedback of another. */
function writeMarks({ out, result, head, changes = [], lastRun }: Run): void {
  const files = outFiles(out);
  writeAtomically(files.marks, marksCsv(result));
  writeFeedback(files.feedback, result, [...lastRun.standings.keys()]);
  if (changes.length > 0) writeAtomically(files.changes, changesCsv(changes));
  else if (lastRun.head) rmSync(files.changes, { force: true });
  writeResults(files.results, head, result.students);
}

/** The marks are written first. A report that then fails is named in the summary, and costs nothing else. */
export async function writeReports(run: Run): Promise<Written> {
  const { out, options, inputs, team, scripts } = run;
  const { assignment } = run.result;
  writeMarks(run);

  const failures: Attention[] = [];
  const errors: Error[] = [];
  const attempt = async <T>(what: string, write: () => Promise<T>): Promise<T | undefined> => {
    try {
      return await write();
    } catch (error) {
      errors.push(error as Error);
      failures.push({
        text: `${what} could not be made: ${error instanceof Error ? error.message : String(error)}`,
      });
      return undefined;
    }
  };
  const selfNaming = selfNamingIn(run.result, team ? scripts : []);
  const warnings = anonymityWarnings(run.result, team ? scripts : [], selfNaming);
  const result = (): ClassResult => ({
    ...run.result,
    attention: [...failures, ...run.result.attention, ...warnings],
  });

  const uploads = await attempt('The upload', () =>
    writeUploads(out, { result: run.result, intake: inputs.intake, column: options.column }),
  );
  if (team)
    await attempt("The markers' packs", () =>
      writePacks(outFiles(out).packs, run.result, scripts, team, selfNaming),
    );
  const similarity = await attempt('The comparison for similarity', () =>
    compareClass({
      assignment,
      submissions: scripts,
      formats: LMS_FORMATS,
      archives: options.archive,
      cacheFolder: options.cache === false ? undefined : outFiles(out).cache,
    }),
  );
  await attempt('The class report', () =>
    writeClassReport(out, {
      result: result(),
      submissions: scripts,
      similarity: similarity ?? { pairs: [], summary: [] },
      moderation: moderationBlocks(run.result, inputs.cases),
    }),
  );
  const remarks = [...(similarity?.summary ?? []), ...(uploads ?? [])];
  return { result: result(), remarks, failures: errors };
}
