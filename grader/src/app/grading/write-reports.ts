import { debug } from '../../basics/debug';
import type { Submission } from '../../intake/submission';
import { LMS_FORMATS } from '../../lms/list';
import { feedbackFiles, feedbackPaths } from '../../reports/feedback-files';
import { classReportFiles } from '../../reports/html/class-report-files';
import { interviewFiles } from '../../reports/interviews/interview-files';
import { marksCsv } from '../../reports/marks-csv';
import { moderationBlocks } from '../../reports/moderation';
import { anonymityWarnings, packFiles, selfNamingIn } from '../../reports/tutors/pack-files';
import { compareClass } from '../../similarity/compare-class';
import { changesCsv, type Change } from '../../store/changes';
import type { Attention, ClassResult } from '../../store/class-result';
import { outFiles } from '../../store/out-folder';
import { writeResults, type ResultsHead } from '../../store/results-file';
import { readRun, type RunRecord } from '../../store/run-record';
import { RunWriter } from '../../store/run-writer';
import type { TeamWithSheets } from '../../store/worksheets';
import type { CheckedOptions } from './grade-options';
import type { LastRun } from './last-run';
import type { Inputs } from './read-inputs';
import { writeCopies } from './write-copies';
import { writeUploads } from './write-uploads';

export interface Run {
  readonly out: string;
  readonly options: CheckedOptions;
  readonly inputs: Inputs;
  readonly lastRun: LastRun;
  readonly head: ResultsHead;
  readonly result: ClassResult;
  readonly changes?: readonly Change[];
  readonly team?: TeamWithSheets;
  /** The work that the results are of. */
  readonly scripts: readonly Submission[];
}

export interface Written {
  /** The run's, with whatever needs attention in the reports themselves. */
  readonly attention: readonly Attention[];
  readonly remarks: readonly string[];
  readonly failures: readonly { readonly text: string; readonly error: Error }[];
  readonly files: RunRecord['files'];
}

const pagePath =
  /^(students|pairs|packs\/[^/]+\/students)\/([^/]*\.html|[\da-f]{16}\.\w+)$|^packs\/[^/]+\/index\.html$/;

/** Knows by name the files of a run that left no list of them. */
function ownFileTest({ head, standings }: LastRun): (name: string) => boolean {
  const named = new Set(head ? ['changes.csv', ...feedbackPaths([...standings.keys()])] : []);
  return (name) => named.has(name) || pagePath.test(name);
}

/** The marks are written first. A report that then fails is named in the summary, and the others are still made. */
export async function writeReports(run: Run): Promise<Written> {
  const { out, options, inputs, result, changes = [], team, scripts } = run;
  const writer = new RunWriter(out, readRun(out)?.files);
  await writer.write([{ path: 'marks.csv', draw: () => marksCsv(result) }]);
  await writer.write(feedbackFiles(result, scripts));
  if (changes.length > 0) await writer.write([{ path: 'changes.csv', draw: () => changesCsv(changes) }]);
  writeResults(outFiles(out).results, run.head, result.students);
  writer.include(outFiles(out).results);

  const failures: Written['failures'][number][] = [];
  const attempt = async <T>(what: string, make: () => Promise<T>): Promise<T | undefined> => {
    options.signal?.throwIfAborted();
    try {
      return await make();
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      debug(error.stack ?? error.message);
      failures.push({ text: `${what} could not be made: ${error.message}`, error });
      return undefined;
    }
  };
  const selfNaming = selfNamingIn(result, team ? scripts : []);
  const warnings = anonymityWarnings(result, team ? scripts : [], selfNaming);
  const attention = (): Attention[] => [
    ...failures.map(({ text }) => ({ text })),
    ...result.attention,
    ...warnings,
  ];

  await attempt("The desk's copy of the work", () => writeCopies(run));
  const uploadLines = await attempt('The upload', () =>
    writeUploads(out, { result, intake: inputs.intake, scripts, column: options.column }, writer),
  );
  if (team)
    await attempt("The markers' packs", () => writer.write(packFiles(result, scripts, team, selfNaming)));
  await attempt('The interview questions', () => writer.write(interviewFiles(result, scripts, team)));
  const similarity = await attempt('The comparison for similarity', () =>
    compareClass({
      assignment: result.assignment,
      submissions: scripts,
      formats: LMS_FORMATS,
      archives: options.archive,
      cacheFolder: options.cache === false ? undefined : outFiles(out).cache,
    }),
  );
  await attempt('The class report', () =>
    writer.write(
      classReportFiles({
        result: { ...result, attention: attention() },
        submissions: scripts,
        similarity: similarity ?? { pairs: [], summary: [] },
        moderation: moderationBlocks(result, inputs.cases),
      }),
    ),
  );
  const isOwn = ownFileTest(run.lastRun);
  for (const folder of ['.', 'feedback', 'students', 'pairs', 'packs']) writer.removeStale(folder, isOwn);
  const remarks = [...(similarity?.summary ?? []), ...(uploadLines ?? [])];
  return { attention: attention(), remarks, failures, files: writer.files };
}
