import { types } from 'node:util';
import { Fault } from '../../../../starter/shared/guard/fault';
import { slipWords, type Slip } from '../../../../starter/shared/slips/slip';
import { oneLine, terminalSafe } from '../../basics/terminal-text';
import type { Paint } from '../paint';
import { wrapLines } from '../window';
import type { TypedCode } from './typed-code';
import { valueLines } from './value-view';
import { TYPED, type Workbench } from './workbench';

export interface Answer {
  readonly lines: readonly string[];
  readonly isFault: boolean;
}

export interface AnswerLook {
  readonly paint: Paint;
  readonly columns: number;
  /** What goes before a file's path. */
  readonly prefix: string;
}

const LONGEST_WAIT_SECONDS = 10;

function causeLines(
  slip: Slip | undefined,
  place: Slip['at'],
  { prefix, paint, columns }: AnswerLook,
): string[] {
  const at = slip?.at ?? place;
  const { title, advice } = slip ? slipWords(slip) : { title: '', advice: '' };
  const where = oneLine(`${prefix}${at?.file}:${at?.line}`);
  return [
    slip && oneLine(`${slip.isSuspect ? 'Likely cause' : 'Cause'}: ${title}`),
    at && `${where}  ${paint.dim(oneLine(at.text.trim(), Math.max(20, columns - where.length - 4)))}`,
    oneLine(advice),
  ].flatMap((line) => (line ? [`  ${line}`] : []));
}

export function faultAnswer(fault: Fault, look: AnswerLook): Answer {
  const { subject, kind, problem, at, slip } = fault.details;
  const heading = subject === TYPED && kind !== 'loop' ? [] : [`${fault.message}.`];
  const [first, ...rest] = [...heading, ...(kind === 'not-written' && heading.length > 0 ? [] : [problem])];
  const lines = [
    look.paint.bad(oneLine(first, 300)),
    ...rest.map((line) => `  ${oneLine(line, 300)}`),
    ...causeLines(at || subject !== TYPED ? slip : undefined, at, look),
  ];
  return { lines: wrapLines(lines, look.columns), isFault: true };
}

/** A beginner who types a function's name expects it to run. */
function uncalledLines(name: string | undefined, shown: readonly string[]): string[] {
  if (name === undefined || !/^\[\w*Function\b/.test(shown[0] ?? '')) return [];
  return [oneLine(`  To call it, add round brackets, with any arguments inside: ${name}(…)`)];
}

async function settled(promise: Promise<unknown>): Promise<unknown> {
  let timer: NodeJS.Timeout | undefined;
  const problem = `It gave a promise that had not settled after ${LONGEST_WAIT_SECONDS} s.`;
  const late = new Promise((_, reject) => {
    timer = setTimeout(
      reject,
      LONGEST_WAIT_SECONDS * 1000,
      new Fault({ kind: 'loop', subject: TYPED, problem }),
    );
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

/** Runs what was typed, and says what came of it: its value, and any argument that was changed. */
export async function answer(bench: Workbench, code: TypedCode, look: AnswerLook): Promise<Answer> {
  const { paint, columns } = look;
  const drawn = (value: unknown): string[] => valueLines(value, columns).map(terminalSafe);
  if (code.kind === 'unreadable')
    return {
      lines: wrapLines([paint.bad(oneLine(`That cannot be read as code. ${code.problem}`))], columns),
      isFault: true,
    };
  try {
    const given = bench.run(code);
    const value = types.isPromise(given) ? await settled(given) : given;
    const call = bench.lastCall;
    const changes = (call?.changed ?? []).flatMap(({ position, value: now }) => [
      paint.warn(oneLine(`${call?.name} changed its argument ${position}, which is now:`)),
      ...drawn(now),
    ]);
    const gaveNothing =
      code.hasValue && value === undefined && call?.result === undefined && changes.length === 0;
    const slip = gaveNothing && call ? bench.slipBehindUndefined(call.name) : undefined;
    const shown = code.hasValue && (value !== undefined || changes.length === 0) ? drawn(value) : [];
    const lines = [
      ...(types.isPromise(given) && !code.awaits ? [paint.dim('A promise, which gave:')] : []),
      ...shown,
      ...wrapLines(uncalledLines(code.name, shown), columns),
      ...changes,
      ...wrapLines(causeLines(slip, undefined, look), columns),
    ];
    return { lines, isFault: false };
  } catch (error) {
    const fault =
      error instanceof SyntaxError
        ? new Fault({ kind: 'threw', subject: TYPED, problem: String(error) })
        : error;
    if (fault instanceof Fault) return faultAnswer(fault, look);
    throw error;
  }
}
