// A fresh context has only the language in it. This adds what students' code expects of Node, made harmless.
import { clone } from '../../boundary/clone';
import { Faulted, MOST_TURNS, neverSettled, TOO_MANY_TURNS, type Fault } from '../../boundary/fault';
import { Clock } from '../clock/clock';
import { readersOn } from '../clock/readers';
import { seededRandom } from '../seeded-random';
import {
  LENT_GLOBALS,
  WORK_COUNTER,
  type Bridge,
  type ProjectSettings,
  type RuntimeSettings,
} from './bridge';
import { Lacks } from './lacks';
import { Printer } from './printer';

const { stringify } = JSON;

/** Near the time limit the clock runs this many times as fast as CPU time, so that a deadline comes first. */
const OVERTIME_SPEED = 8;

const PRINTING = /^(log|info|warn|error|debug|trace|dir|dirxml|table|group|groupCollapsed)$/;

export class Environment {
  readonly clock = new Clock(() => this.takeWork());
  readonly readers = readersOn(() => this.clock);
  readonly printer = new Printer(() => this.stop({ cause: 'output', message: 'Too much was printed.' }));
  readonly lacks: Lacks;
  readonly project: ProjectSettings;
  /** Whether the code has asked for keyboard input, which never comes. */
  awaitsInput = false;
  /** What must be put right before another test begins. */
  readonly beforeNextTest = new Set<() => void>();
  private nextRandom = seededRandom(0);
  private readonly workNs = new Uint32Array(1);

  constructor(
    readonly bridge: Bridge,
    settings: RuntimeSettings,
  ) {
    this.lacks = new Lacks(settings.nodeNames);
    this.project = settings.project;
  }

  readonly random = (): number => this.nextRandom();

  beginTest(seed: number): void {
    this.beforeNextTest.forEach((putRight) => putRight());
    this.beforeNextTest.clear();
    this.nextRandom = seededRandom(seed);
    this.printer.reset();
    this.clock.beginTest();
  }

  /** The milliseconds that the clock gains because the time limit is near. Nearly always none. */
  takeHaste(): number {
    return this.bridge.takeOvertime() * OVERTIME_SPEED;
  }

  /** Tells the host why this process cannot go on. The host kills it, and never answers. */
  stop(fault: Fault): never {
    this.bridge.exchange(this.lastWords(fault));
    throw new Faulted(fault);
  }

  lastWords({ cause, message, stack }: Fault): string {
    return stringify({ op: 'stop', values: [cause, message, stack], printed: this.printer.take() });
  }

  install(): void {
    const { clock, lacks, readers } = this;
    Math.random = this.random;
    // Sleeping would use no CPU time, so it skips ahead instead.
    Atomics.wait = (cells, index, value, ms = Infinity): 'timed-out' | 'not-equal' => {
      if (cells[index] !== value) return 'not-equal';
      if (!(ms < Infinity)) this.stop({ cause: 'time', message: 'It waited for ever.' });
      clock.skipTo(clock.now + Number(ms));
      return 'timed-out';
    };
    const process = this.process();
    readers.install(process);
    lacks.complete('performance', readers.performance);
    Object.defineProperty(globalThis, WORK_COUNTER, { value: this.workNs });
    Object.assign(globalThis, {
      global: globalThis,
      ...(this.project.oldJest && { window: globalThis }),
      console: lacks.complete('console', this.console()),
      process: lacks.complete('process', process),
      crypto: lacks.complete('crypto', this.crypto()),
      structuredClone: clone,
      queueMicrotask: (run: () => void): void => void Promise.resolve().then(run),
    });
    for (const name of LENT_GLOBALS) {
      Object.defineProperty(globalThis, name, { configurable: true, get: () => this.bridge.lend(name) });
    }
    lacks.withdraw('Atomics', Atomics, ['waitAsync']);
    lacks.withdraw('', globalThis, ['eval', 'Temporal', 'WebAssembly']);
    lacks.complete('', globalThis);
  }

  /** Whether promises can be moved along just now. They cannot from inside one's callback. */
  canDrain(): boolean {
    let drained = false;
    void Promise.resolve().then(() => (drained = true));
    this.bridge.drain();
    return drained;
  }

  /**
   * Blocks until a promise settles, and throws if it is rejected or never can settle.
   *
   * @param turn Lets the next thing happen, and says whether there was one. By default that is a timer.
   */
  wait(promise: unknown, turn = (): boolean => this.runTimer()): void {
    let outcome: { failed: boolean; error?: unknown } | undefined;
    Promise.resolve(promise).then(
      () => (outcome = { failed: false }),
      (error) => (outcome = { failed: true, error }),
    );
    for (let turns = 0; this.bridge.drain(), outcome === undefined; turns++) {
      if (turns > MOST_TURNS) throw new Faulted(TOO_MANY_TURNS);
      if (!turn()) throw new Faulted(neverSettled(this.awaitsInput));
    }
    if (outcome.failed) throw outcome.error;
  }

  /** What reading standard input as a file does. */
  readInput(): unknown {
    return (this.lacks.standIn('process.stdin') as () => never)();
  }

  /** Takes every listener and every question, and never answers. */
  silentInput(name: string): object {
    const never = (): Promise<never> => new Promise(() => undefined);
    const input: Record<PropertyKey, unknown> = { isTTY: false, fd: 0, read: () => null };
    const listen = (): object => ((this.awaitsInput = true), input);
    for (const method of ['on', 'once', 'addListener', 'resume', 'prompt']) input[method] = listen;
    for (const method of [
      'off',
      'removeListener',
      'removeAllListeners',
      'pause',
      'close',
      'setEncoding',
      'setRawMode',
      'setPrompt',
      'write',
    ]) {
      input[method] = () => input;
    }
    input.question = () => (listen(), never());
    input[Symbol.asyncIterator] = () => (listen(), { next: never });
    return this.lacks.completeInstance(name, input);
  }

  private runTimer(): boolean {
    if (this.clock.nextDue === Infinity) return false;
    this.clock.runNext();
    return true;
  }

  private takeWork(): number {
    const ms = this.workNs[0] / 1e6;
    this.workNs[0] = 0;
    return ms + this.takeHaste();
  }

  /** Timers, counters and the like print nothing. */
  private console(): object {
    const methods = this.lacks.membersOf('console').filter((name) => name !== 'Console');
    return Object.fromEntries(
      methods.map((name) => [name, PRINTING.test(name) ? this.printer.log : (): void => undefined]),
    );
  }

  private crypto(): object {
    const below = (limit: number): number => Math.floor(this.random() * limit);
    const fill = (array: Uint32Array): Uint32Array => {
      array.forEach((_, index) => (array[index] = below(2 ** 32)));
      return array;
    };
    return {
      randomInt: (low: number, high?: unknown) =>
        typeof high === 'number' ? low + below(high - low) : below(low),
      randomUUID: () => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => below(16).toString(16)),
      getRandomValues: fill,
      randomFillSync: (array: Uint32Array, from = 0, size = array.length - from) => (
        fill(array.subarray(from, from + size)),
        array
      ),
      randomBytes: (size: number, done?: (error: null, bytes: unknown) => void) => {
        const bytes = fill(Buffer.alloc(size) as unknown as Uint32Array);
        return done ? queueMicrotask(() => done(null, bytes)) : bytes;
      },
    };
  }

  private process(): object {
    const exit = (status: unknown = 0): never => {
      const { stack } = new Error();
      return this.stop({ cause: 'exited', message: `process.exit(${String(status)}) was called.`, stack });
    };
    const output = (name: string): object => {
      const stream: object = {
        write: this.printer.write,
        isTTY: false,
        columns: 80,
        rows: 24,
        on: () => stream,
      };
      return this.lacks.completeInstance(name, stream);
    };
    const process: Record<string, unknown> = {
      env: { NODE_ENV: 'test' },
      argv: ['node', 'tests'],
      execArgv: [],
      pid: 1,
      getuid: () => 1000,
      getgid: () => 1000,
      platform: 'linux',
      arch: 'x64',
      version: 'v20.0.0',
      versions: {},
      exitCode: undefined,
      stdout: output('process.stdout'),
      stderr: output('process.stderr'),
      stdin: this.silentInput('process.stdin'),
      exit,
      abort: exit,
      cwd: () => this.project.cwd,
      memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
      nextTick: (run: (...args: unknown[]) => void, ...args: unknown[]) =>
        void Promise.resolve().then(() => run(...args)),
    };
    const listening = ['on', 'once', 'off', 'addListener', 'removeListener', 'setMaxListeners'];
    for (const name of [...listening, 'emitWarning']) process[name] = () => process;
    return process;
  }
}
