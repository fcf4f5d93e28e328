import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { oneLine } from '../../basics/terminal-text';
import { listOf } from '../../basics/words';
import { paintFor } from '../paint';
import { isPassingTrouble, type StudentProject } from '../project';
import { USUAL_COLUMNS, wrapLines } from '../window';
import { answer, type AnswerLook, faultAnswer } from './answer';
import { Printer } from './printer';
import { readTyped } from './typed-code';
import { Workbench } from './workbench';

export interface TryTerminal {
  readonly input: Readable & { isTTY?: boolean };
  readonly output: Writable & { isTTY?: boolean; columns?: number };
}

const POLL_MILLISECONDS = 200;
const MOST_NAMES = 30;

const HELP = `Runs a call of your own code, and shows what it gives.

  npm run try -- "NAME(ARGUMENTS)"   one call, in double quotes
  npm run try                        a prompt, for as many as you like

All that your files export is loaded, and is loaded again when you save.
At the prompt, const and let keep a value, Tab completes a name, the up arrow
brings back a line, and exit leaves.`;

interface Session {
  readonly bench: Workbench;
  readonly look: () => AnswerLook;
  say(lines: readonly string[]): void;
  /** Gives whether it went well. */
  run(typed: string): Promise<boolean>;
}

function greeting(bench: Workbench): string[] {
  const names = bench.exportedNames();
  const listed =
    names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES), `${names.length - MOST_NAMES} more`] : names;
  return [
    oneLine(names.length > 0 ? `Loaded: ${listOf(listed)}.` : 'Your files export nothing yet.'),
    'Type a call, and press Enter. Saving a file loads it again. Type exit to leave.',
  ];
}

/** Gives whether every line went well. */
async function prompt({ bench, look, say, run }: Session, { input, output }: TryTerminal): Promise<boolean> {
  const isTyped = input.isTTY === true;
  const completer = (line: string): [string[], string] => {
    const start = /[\w$]*$/.exec(line)?.[0] ?? '';
    return [bench.knownNames().filter((name) => name.startsWith(start)), start];
  };
  const reader = createInterface({
    input,
    output: isTyped ? output : undefined,
    completer,
    historySize: 200,
  });
  let unfinished = '';
  let isClosed = false;
  let wentWell = true;
  const ask = (): void => {
    reader.setPrompt(unfinished ? '… ' : '> ');
    if (!isClosed) reader.prompt(true);
  };
  const reload = (): boolean => {
    let changed: string[] = [];
    try {
      changed = bench.reload();
    } catch (error) {
      if (!isPassingTrouble(error)) throw error;
    }
    const { paint, prefix } = look();
    const news = oneLine(`Reloaded ${listOf(changed.map((file) => prefix + file))}.`);
    if (changed.length > 0) say([`${output.isTTY ? '\r\x1b[K' : ''}${paint.dim(news)}`]);
    return changed.length > 0;
  };
  reader.on('close', () => (isClosed = true));
  reader.on('SIGINT', () => {
    if (unfinished === '' && reader.line === '') return reader.close();
    unfinished = '';
    reader.write(null, { ctrl: true, name: 'e' });
    reader.write(null, { ctrl: true, name: 'u' });
    ask();
  });
  if (isTyped) say(wrapLines(greeting(bench), look().columns));
  const watcher = setInterval(() => reload() && ask(), POLL_MILLISECONDS);
  try {
    ask();
    for await (const line of reader) {
      const typed = unfinished + line;
      const isWord = (pattern: RegExp): boolean =>
        pattern.test(typed.trim()) && !bench.knownNames().includes(typed.trim());
      if (isWord(/^\.?(exit|quit|q)$/)) break;
      const code = readTyped(typed);
      // An empty line gives up on a call that was left open.
      unfinished = code.kind === 'unreadable' && code.isUnfinished && line.trim() !== '' ? `${typed}\n` : '';
      reload();
      if (isWord(/^(\.?help|\?)$/)) say([HELP]);
      else if (unfinished === '') wentWell = (await run(typed)) && wentWell;
      ask();
    }
    return isTyped || ((unfinished === '' || (await run(unfinished))) && wentWell);
  } finally {
    clearInterval(watcher);
    reader.close();
  }
}

/** Runs one call, or opens a prompt if there is none. Gives the exit status. */
export async function runTry(
  project: StudentProject,
  words: readonly string[],
  terminal: TryTerminal = { input: process.stdin, output: process.stdout },
): Promise<number> {
  const { output } = terminal;
  const paint = paintFor(output);
  const look = (): AnswerLook => ({
    paint,
    columns: output.columns || USUAL_COLUMNS,
    prefix: project.prefix,
  });
  const say = (lines: readonly string[]): void => lines.forEach((line) => output.write(`${line}\n`));
  const printer = new Printer((text) => output.write(text));
  const bench = new Workbench(project, printer.print);
  const run = async (typed: string): Promise<boolean> => {
    const { lines, isFault } = await answer(bench, readTyped(typed), look());
    printer.finish();
    say(lines);
    return !isFault;
  };
  const stray = (error: unknown): void => {
    const fault = bench.strayFault(error);
    say(
      fault
        ? faultAnswer(fault, look()).lines
        : [paint.bad(oneLine(`Nothing caught this: ${String(error)}`))],
    );
  };
  process.on('uncaughtException', stray).on('unhandledRejection', stray);
  try {
    const wantsHelp = words.includes('--help') || words.includes('-h');
    if (wantsHelp) say([HELP]);
    const wentWell =
      wantsHelp ||
      (await (words.length > 0 ? run(words.join(' ')) : prompt({ bench, look, say, run }, terminal)));
    // The caller exits, which must not cut the output short.
    await new Promise((done) => output.write('', done));
    return wentWell ? 0 : 1;
  } finally {
    process.off('uncaughtException', stray).off('unhandledRejection', stray);
  }
}
