import { constants } from 'node:os';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const patienceMs = 5000;

/** Turns Ctrl-C into an abort signal, and ends the process once `work` has tidied up. */
export async function untilInterrupted<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  let exit: (() => never) | undefined;
  const stop = (signal: NodeJS.Signals): void => {
    // npm passes a terminal's Ctrl-C on, so one press can arrive twice.
    if (exit) return;
    exit = () => process.exit(128 + constants.signals[signal]);
    process.stderr.write('\nStopped. Run the same command to carry on.\n');
    setTimeout(exit, patienceMs);
    controller.abort();
  };
  for (const signal of signals) process.on(signal, stop);
  try {
    return await work(controller.signal);
  } finally {
    exit?.();
    for (const signal of signals) process.off(signal, stop);
  }
}
