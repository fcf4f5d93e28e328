import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import { builtText } from '../basics/built';
import { Cell, CELL_COUNT, ENDINGS, RELAYED, type Ending, type StartOrder } from './control';
import { descriptorSource, frameReader, toFrame, writeAll, type ByteSource, type Received } from './frames';
import type { Launch } from './launch';

const LONGEST_REPLY_BYTES = 32 * 2 ** 20;
/** How long the watchdog may take to answer before the grader gives up on it. */
const WATCHDOG_PATIENCE_SECONDS = 120;
/** A budget can be extended by this many times itself. Without an end, padded replies could buy any time. */
const MOST_EXTENSION = 10;

/** The confined process is gone, because of what it was running. */
export class Ended extends Error {
  constructor(readonly ending: Exclude<Ending, 'interrupted'>) {
    super(`The process was stopped: ${ending}.`);
  }
}

let watchdog: Worker | undefined;

function theWatchdog(): Worker {
  if (watchdog === undefined) {
    watchdog = new Worker(builtText('watchdog.js'), { eval: true, execArgv: [] });
    watchdog.unref();
  }
  return watchdog;
}

/** An untrusted process, spoken to in frames of text. Every method blocks. */
export class Confined {
  private readonly cells = new Int32Array(new SharedArrayBuffer(CELL_COUNT * 4));
  private readonly port: MessagePort;
  private reader?: () => Received;
  protected budgetMs = 0;
  private mostBudgetMs = 0;
  private closed = false;

  /** @param relay Sends the bytes through the watchdog, as happens anyway on Windows. */
  constructor(launch: Launch, relay = process.env.PLAYMARK_RELAY === 'on') {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    const order: StartOrder = { launch, cells: this.cells, port: port2, relay };
    theWatchdog().postMessage(order, [port2]);
  }

  get alive(): boolean {
    return !this.closed && Atomics.load(this.cells, Cell.ending) === 0;
  }

  /** Counts the times that the clock was started. */
  protected get round(): number {
    return Atomics.load(this.cells, Cell.round);
  }

  /** Gives the process this much CPU time from now. With 0, it is idle and no clock runs. */
  startClock(budgetMs: number, hostBudgetMs = 0): void {
    Atomics.store(this.cells, Cell.hostBudgetMs, hostBudgetMs);
    this.budgetMs = 0;
    this.mostBudgetMs = budgetMs * (1 + MOST_EXTENSION);
    Atomics.add(this.cells, Cell.round, 1);
    this.extendClock(budgetMs);
  }

  extendClock(extraMs: number): void {
    this.budgetMs = Math.min(this.budgetMs + extraMs, this.mostBudgetMs);
    Atomics.store(this.cells, Cell.budgetMs, Math.ceil(this.budgetMs));
  }

  send(text: string): void {
    this.sendFrames(toFrame(text));
  }

  sendFrames(bytes: Uint8Array): void {
    const descriptor = this.descriptor();
    if (descriptor === RELAYED) return this.port.postMessage(new Uint8Array(bytes));
    Atomics.store(this.cells, Cell.awaited, 1);
    try {
      writeAll(descriptor, bytes);
    } catch {
      // The process has ended, and `receive` will say why.
    }
  }

  /** @throws Ended, or an ordinary error if the process was ended from outside. */
  receive(): string {
    const descriptor = this.descriptor();
    this.reader ??= frameReader(
      descriptor === RELAYED ? this.relayedSource() : descriptorSource(descriptor),
      LONGEST_REPLY_BYTES,
    );
    Atomics.store(this.cells, Cell.awaited, 1);
    const frame = this.reader();
    Atomics.store(this.cells, Cell.awaited, 0);
    if (typeof frame === 'string') return frame;
    const ending = frame.fault === 'too-long' ? 'output' : ENDINGS[this.waitFor(Cell.ending) - 1];
    this.close();
    if (ending === 'interrupted') throw new Error('A sandbox could not start, or was killed from outside.');
    throw new Ended(ending);
  }

  close(): void {
    this.closed = true;
    this.port.close();
  }

  private descriptor(): number {
    // Once closed, its number may belong to another student's process.
    if (this.closed) throw new Error('This sandbox has been closed.');
    return this.waitFor(Cell.descriptor);
  }

  private waitFor(cell: number): number {
    // A second at a time, so that a pause of this process counts as one however long it is.
    for (let waits = 0; waits < WATCHDOG_PATIENCE_SECONDS && Atomics.load(this.cells, cell) === 0; waits++)
      Atomics.wait(this.cells, cell, 0, 1000);
    const value = Atomics.load(this.cells, cell);
    if (value === 0) throw new Error("The sandbox's watchdog does not answer.");
    return value;
  }

  private relayedSource(): ByteSource {
    let chunk: Uint8Array = new Uint8Array(0);
    return (into, offset) => {
      while (chunk.length === 0) {
        const news = Atomics.load(this.cells, Cell.news);
        const ended = Atomics.load(this.cells, Cell.ending) !== 0;
        chunk = receiveMessageOnPort(this.port)?.message ?? chunk;
        if (chunk.length > 0) break;
        if (ended) return 0;
        Atomics.wait(this.cells, Cell.news, news);
      }
      const count = Math.min(chunk.length, into.length - offset);
      into.set(chunk.subarray(0, count), offset);
      chunk = chunk.subarray(count);
      return count;
    };
  }
}
