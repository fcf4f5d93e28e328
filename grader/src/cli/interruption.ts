import { constants } from 'node:os';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Ctrl-C during a run. A handler runs only between two pieces of synchronous work, and every file is
 * written in one piece, so the process never ends in the middle of a file.
 */
export class Interruption {
  /** Called before the process ends. */
  cleanUp: () => Promise<void> = () => Promise.resolve();
  private ending?: Promise<never>;

  constructor() {
    for (const signal of signals) process.on(signal, this.stop);
  }

  /** Never returns after an interruption, so that work which was cut short is not written out as results. */
  async checkpoint(): Promise<void> {
    await new Promise((resolve) => setImmediate(resolve));
    await this.ending;
  }

  release(): void {
    for (const signal of signals) process.off(signal, this.stop);
  }

  private readonly stop = (signal: NodeJS.Signals): void => {
    // npm passes a terminal's Ctrl-C on, so one press can arrive twice.
    if (this.ending) return;
    const exit = (): never => process.exit(128 + constants.signals[signal]);
    process.stderr.write('\nStopped. Run the same command to carry on.\n');
    setTimeout(exit, 5000);
    this.ending = this.cleanUp().then(exit, exit);
  };
}
