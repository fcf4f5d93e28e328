import type { MessagePort } from 'node:worker_threads';
import type { Launch } from './launch';

/** The cells of the memory that a host and its watchdog share for each confined process. */
export const Cell = {
  /** 0 until the process is started; then its channel's descriptor, or `RELAYED`. */
  descriptor: 0,
  /** 0 while it runs; then 1 more than its index in `ENDINGS`. */
  ending: 1,
  /** Counts the times that the clock was started. */
  round: 2,
  /** The CPU time allowed in this round, or 0 when the process is idle. */
  budgetMs: 3,
  /** Counts the chunks that the watchdog has relayed, and the ending. */
  news: 4,
  /** The CPU time that the host itself may use in this round, or 0 for any. */
  hostBudgetMs: 5,
  /** 1 while the host is waiting for this process, and not working or waiting for another. */
  awaited: 6,
} as const;
export const CELL_COUNT = 7;

export const RELAYED = -1;

/** `interrupted` is a signal from outside, and so is nothing to do with the code that was running. */
export const ENDINGS = ['time', 'memory', 'output', 'wall-clock', 'crashed', 'interrupted'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface StartOrder {
  readonly launch: Launch;
  readonly cells: Int32Array;
  /** Carries bytes when the channel is relayed. The host closes it to be rid of the process. */
  readonly port: MessagePort;
  readonly relay: boolean;
}

/** The wall clock only catches a process that waits without working, so it can be generous. */
export function wallLimitMs(budgetMs: number, cpuClock: boolean): number {
  return cpuClock ? budgetMs * 15 : budgetMs * 3;
}
