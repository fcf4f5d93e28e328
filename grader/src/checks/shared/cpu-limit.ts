import { createContext, Script } from 'node:vm';

export type Limited<T> =
  | { readonly value: T; readonly stopped?: undefined }
  | { readonly value?: undefined; readonly stopped: 'time' | 'depth' };

/** Some hundred times what the compiler or the linter needs for a real submission. */
export const READING_CPU_SECONDS = 10;

const context = createContext({ work: undefined });
const callWork = new Script('work()');

/** Runs synchronous work, and throws Node's `ERR_SCRIPT_EXECUTION_TIMEOUT` once this much wall time has passed. */
export function interruptedAfter<T>(ms: number, work: () => T): T {
  context.work = work;
  try {
    return callWork.runInContext(context, { timeout: ms }) as T;
  } finally {
    context.work = undefined;
  }
}

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Runs trusted, synchronous code over hostile text, and stops it if it takes too much CPU time or stack.
 *
 * Only a wall clock can interrupt synchronous code. So when the clock expires before the work has had its
 * share of CPU time, the work starts again with a longer clock, and a busy machine changes nothing.
 *
 * @param recover Called after each interruption, to mend whatever state the work shares with later work.
 */
export function withinLimits<T>(
  work: () => T,
  cpuSeconds = READING_CPU_SECONDS,
  recover: () => void = () => undefined,
): Limited<T> {
  const allowed = cpuSeconds * 1000;
  for (let timeout = Math.ceil(allowed * 1.25); ; timeout *= 3) {
    const before = cpuMilliseconds();
    try {
      const value = interruptedAfter(timeout, work);
      return cpuMilliseconds() - before > allowed ? { stopped: 'time' } : { value };
    } catch (error) {
      const used = cpuMilliseconds() - before;
      const { code, message } = error as NodeJS.ErrnoException;
      recover();
      if (/Maximum call stack size exceeded/.test(message)) return { stopped: 'depth' };
      if (code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      if (used >= allowed) return { stopped: 'time' };
    }
  }
}
