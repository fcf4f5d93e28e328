// Only a wall clock can interrupt synchronous code, and it leaves a tool in any state: a schema half compiled, a
// stack not popped. So a process that has been interrupted runs no tool again. Its job starts afresh in another.
import { createContext, Script } from 'node:vm';
import { InputError } from '../../basics/input-error';

export type Limited<T> =
  | { readonly value: T; readonly stopped?: undefined }
  | { readonly value?: undefined; readonly stopped: 'time' | 'depth' };

/** Some hundred times what the compiler or the linter needs for a real submission. */
export const READING_CPU_SECONDS = 10;

export interface Interruption {
  /** The piece of work, if it had used all its CPU time. If not, the machine was paused or busy. */
  readonly overran?: string;
}

/** What earlier attempts at a job have shown. */
export interface Lessons {
  /** How many were interrupted by a pause. Each makes the wall clock more patient. */
  readonly pauses: number;
  /** The pieces of work that take too long, and are not started again. */
  readonly overruns: readonly string[];
}

export const NO_LESSONS: Lessons = { pauses: 0, overruns: [] };

const context = createContext({ work: undefined });
const callWork = new Script('work()');
/** Taken now, since a running suite is shown an imitation. */
const { cpuUsage } = process;

let attempt: { readonly lessons: Lessons; readonly turns: Map<string, number> } | undefined;
let interrupted: Interruption | undefined;

/** Says that a job begins which can be tried again elsewhere, so an interruption ends it at once. */
export function beginAttempt(lessons: Lessons): void {
  attempt = { lessons, turns: new Map() };
}

/** Once there is one, nothing that this process has worked out since may be used. */
export function interruption(): Interruption | undefined {
  return interrupted;
}

export function cpuMilliseconds(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

function unusable(): InputError {
  return new InputError(
    'The compiler was interrupted, by a long pause or by code that takes it too long. Run this again.',
  );
}

/** A name that is the same for the same work in any new process that does this job. */
function nameOf(label: string): string {
  const turn = (attempt?.turns.get(label) ?? 0) + 1;
  attempt?.turns.set(label, turn);
  return `${turn} ${label}`;
}

/**
 * Runs trusted, synchronous code over hostile text, and stops it if it takes too much CPU time or stack.
 *
 * @param recover Called after the stack has overflowed, to mend whatever state the work shares with later work.
 * @param label Tells this work from the job's other work.
 */
export function withinLimits<T>(
  work: () => T,
  cpuSeconds = READING_CPU_SECONDS,
  recover: () => void = () => undefined,
  label = String(work),
): Limited<T> {
  if (interrupted) throw unusable();
  const { pauses, overruns } = attempt?.lessons ?? NO_LESSONS;
  const name = nameOf(label);
  if (overruns.includes(name)) return { stopped: 'time' };
  const allowedMs = cpuSeconds * 1000;
  const timeout = Math.min(Math.ceil(allowedMs * 1.25 * 4 ** pauses), 2 ** 31 - 1);
  const before = cpuMilliseconds();
  try {
    context.work = work;
    const value = callWork.runInContext(context, { timeout }) as T;
    if (cpuMilliseconds() - before <= allowedMs) return { value };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
      recover();
      if (/Maximum call stack size exceeded/.test(message)) return { stopped: 'depth' };
      throw error;
    }
  } finally {
    context.work = undefined;
  }
  interrupted ??= cpuMilliseconds() - before > allowedMs ? { overran: name } : {};
  if (attempt !== undefined || interrupted.overran === undefined) throw unusable();
  return { stopped: 'time' };
}
