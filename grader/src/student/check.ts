// Nothing here loads the compiler until it is needed, so that a worker can begin on types and style meanwhile.
import { setImmediate as turn } from 'node:timers/promises';
import type { Files } from '../basics/files';
import type { Examiner } from '../runner/examiner';
import { commandFor } from './learning/command-text';
import type { Report } from './progress-view';
import { markedFiles, type StudentProject } from './project';
import type { ViewOptions } from './report-view';
import { staticChecks, withStatic } from './static-checks';
import { fits, linesThatFit, USUAL_COLUMNS, type Window, wrapLines } from './window';

/** The tests, with types, style and structure checked beside them. */
export async function wholeReport(
  examiner: Examiner,
  project: StudentProject,
  files: Files,
): Promise<Report> {
  const [found, report] = await Promise.all([
    staticChecks(examiner, project, files),
    turn().then(async () => (await import('./test-report')).testReport(examiner, project, files)),
  ]);
  return withStatic(report, found);
}

async function focusedReport(
  examiner: Examiner,
  project: StudentProject,
  files: Files,
  name: string,
): Promise<Report> {
  const { focusedOn, requireKnown } = await import('./focus');
  const report = await (await import('./test-report')).testReport(examiner, project, files);
  requireKnown(name, report, files);
  return focusedOn(name, report);
}

export interface Look extends Pick<ViewOptions, 'paint'> {
  readonly window?: Window;
  /** The one function or class to look at. */
  readonly name?: string;
}

/** The progress view, once. While there is a fault to mend, it is cut to fit `window`, so that the cause stays in sight. */
export async function checkOnce(
  examiner: Examiner,
  project: StudentProject,
  { paint, showHint, window, name }: Look & Pick<ViewOptions, 'showHint'>,
): Promise<string> {
  const files = markedFiles(project);
  const report = await (name === undefined
    ? wholeReport(examiner, project, files)
    : focusedReport(examiner, project, files, name));
  const { viewOf } = await import('./report-view');
  const columns = window?.columns ?? USUAL_COLUMNS;
  const view = viewOf(report, project, files, {
    paint,
    showHint,
    askForHint: `run: ${name === undefined ? project.hintCommand : commandFor(project, 'hint', name)}`,
    columns,
  });
  // One row is for the prompt.
  if (window === undefined || !view.isFault || fits(view.whole, { columns, rows: window.rows - 1 }))
    return wrapLines(view.whole, columns).join('\n');
  const option = project.isInCourse || name !== undefined ? '--all' : '-- --all';
  const footer = wrapLines(['', paint.dim(`To see the rest, end the command with ${option}`)], columns);
  return [...linesThatFit(view.short, { columns, rows: window.rows - 1 - footer.length }), ...footer].join(
    '\n',
  );
}
