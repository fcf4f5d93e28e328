import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Files } from '../basics/files';
import { terminalSafe } from '../basics/terminal-text';
import type { Examiner } from '../runner/examiner';
import { focusedOn, requireKnown } from './focus';
import { paintFor } from './paint';
import type { Report } from './progress-view';
import { isPassingTrouble, markedFiles, type StudentProject } from './project';
import { viewOf } from './report-view';
import { staticChecks, withStatic } from './static-checks';
import { testReport } from './test-report';
import { fits, linesThatFit, USUAL_COLUMNS, type Window, wrapLines } from './window';

/** A few small files are cheap to read again, and that works with every editor, network drive and system. */
const POLL_MILLISECONDS = 100;
const SHOW_ALL = 'a: show all  ';
const CLEAR_SCREEN = '\x1b[H\x1b[2J\x1b[3J';

export interface Terminal {
  readonly input: NodeJS.ReadStream;
  readonly output: NodeJS.WriteStream;
}

/** The files, or why they cannot be read just now. */
function tryToRead(project: StudentProject): Files | string {
  try {
    return markedFiles(project);
  } catch (error) {
    if (isPassingTrouble(error)) return (error as Error).message;
    throw error;
  }
}

/** Shows the progress view again after every save, until the student presses q. */
export async function watch(
  examiner: Examiner,
  project: StudentProject,
  { input, output }: Terminal,
  name?: string,
): Promise<void> {
  const stop = new AbortController();
  const paint = paintFor(output);
  let shown: { report: Report; files: Files } | undefined;
  const stopped = once(stop.signal, 'abort').then(() => undefined);
  let showHint = false;
  let showAll = false;

  const draw = (): void => {
    if (shown === undefined || stop.signal.aborted) return;
    const { report, files } = shown;
    const askForHint = input.isTTY ? 'press h.' : `run: ${project.hintCommand}`;
    const columns = (output.isTTY && output.columns) || USUAL_COLUMNS;
    const { whole, short } = viewOf(report, project, files, { paint, showHint, askForHint, columns });
    const footer = (more: string): string[] => {
      const parts = ['Watching for a save.', ...(input.isTTY ? [`h: hint  ${more}q: quit`] : [])];
      const oneLine = parts.join('  ');
      const lines = oneLine.length <= columns ? [oneLine] : parts;
      return wrapLines(['', ...lines.map((line) => paint.dim(line))], columns);
    };
    const room = (more: string): Window => ({ columns, rows: output.rows - footer(more).length });
    const lines =
      !output.isTTY || showAll || fits(whole, room(''))
        ? [...wrapLines(whole, columns), ...footer(showAll ? 'a: show less  ' : '')]
        : [...linesThatFit(short, room(SHOW_ALL)), ...footer(SHOW_ALL)];
    output.write(output.isTTY ? CLEAR_SCREEN + lines.join('\n') : `${lines.join('\n')}\n\n`);
  };
  const onKeys = (keys: Buffer): void => {
    for (const key of keys.toString().toLowerCase()) {
      if (key === 'q' || key === '\x03' || key === '\x04') stop.abort();
      if (key === 'h') showHint = !showHint;
      if (key === 'a') showAll = !showAll;
    }
    draw();
  };

  if (input.isTTY) input.setRawMode(true).on('data', onKeys);
  output.on('resize', draw);
  try {
    for (let last = ''; !stop.signal.aborted; await sleep(POLL_MILLISECONDS)) {
      const files = tryToRead(project);
      const now = JSON.stringify(files);
      if (now === last) continue;
      last = now;
      if (typeof files === 'string') {
        output.write(`\n${terminalSafe(files)}\n`);
        continue;
      }
      if (output.isTTY) output.write(paint.dim('\r\x1b[KRunning the tests…'));
      // Tests that loop take a while, and the student need not wait for them to leave.
      const report = await Promise.race([testReport(examiner, project, files), stopped]);
      if (report === undefined) break;
      if (name !== undefined && shown === undefined) requireKnown(name, report, files);
      shown = { report: name === undefined ? report : focusedOn(name, report), files };
      showHint = false;
      if (output.isTTY || name !== undefined) draw();
      if (name !== undefined) continue;
      const found = await Promise.race([staticChecks(examiner, project, files), stopped]);
      if (found === undefined) break;
      shown = { report: withStatic(report, found), files };
      draw();
    }
  } finally {
    output.off('resize', draw).write('\n');
    if (input.isTTY) input.off('data', onKeys).setRawMode(false).pause();
  }
}
