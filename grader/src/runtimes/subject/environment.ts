// A fresh context has only the language in it. This adds what students' code expects of Node, made harmless.
import { clone } from '../../boundary/clone';
import { Faulted, type Fault } from '../../boundary/fault';
import { seededRandom } from '../seeded-random';
import { dateReading, VirtualTimers } from '../timers';
import { LENT_GLOBALS, type Bridge, type ContextSettings } from './bridge';
import { Printer } from './printer';

const FIXED_TIME = Date.UTC(2025, 0, 1, 12);
const realNow = Date.now;
const { stringify } = JSON;

/** Where the fixed clock would move only with timers, a loop that watches it would never end. */
const FIXED_MS_A_READING = 1;

export class Environment {
  readonly timers = new VirtualTimers();
  readonly printer = new Printer(() => this.stop({ cause: 'output', message: 'Too much was printed.' }));
  /** Whether the code has asked for keyboard input, which never comes. */
  awaitsInput = false;
  private nextRandom = seededRandom(0);
  private readings = 0;
  private cancelTestsTimers?: () => void;
  private readonly started = realNow();

  constructor(
    readonly bridge: Bridge,
    private readonly settings: ContextSettings,
  ) {}

  readonly random = (): number => this.nextRandom();

  /** The milliseconds since the context was made. */
  readonly elapsed = (): number =>
    this.timers.now +
    (this.settings.fixed ? (this.readings += FIXED_MS_A_READING) : realNow() - this.started);

  beginTest(seed: number): void {
    this.nextRandom = seededRandom(seed);
    this.printer.reset();
    this.cancelTestsTimers?.();
    this.cancelTestsTimers = this.timers.checkpoint();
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
    const now = (): number => (this.settings.fixed ? FIXED_TIME : this.started) + this.elapsed();
    Math.random = this.random;
    this.fixIntl(now);
    // Sleeping would use no CPU time, so it skips ahead instead.
    Atomics.wait = (_cells, _index, _value, ms = Infinity): 'timed-out' => {
      if (!(ms < Infinity)) this.stop({ cause: 'time', message: 'It waited for ever.' });
      this.timers.now += ms;
      return 'timed-out';
    };
    Reflect.deleteProperty(Atomics, 'waitAsync');
    const VirtualDate = dateReading(now);
    Object.defineProperty(Date.prototype, 'constructor', { value: VirtualDate });
    Object.assign(globalThis, this.timers.globals, {
      global: globalThis,
      Date: VirtualDate,
      console: this.console(),
      process: this.process(),
      performance: { now: this.elapsed, timeOrigin: now() },
      crypto: this.crypto(),
      structuredClone: clone,
      queueMicrotask: (run: () => void): void => void Promise.resolve().then(run),
    });
    for (const name of LENT_GLOBALS) {
      Object.defineProperty(globalThis, name, { configurable: true, get: () => this.bridge.lend(name) });
    }
  }

  /** Takes every listener and every question, and never answers. */
  silentInput(): object {
    const never = (): Promise<never> => new Promise(() => undefined);
    const input: Record<PropertyKey, unknown> = { isTTY: false, fd: 0, read: () => null };
    const listen = (): object => ((this.awaitsInput = true), input);
    for (const name of ['on', 'once', 'addListener', 'resume', 'prompt']) input[name] = listen;
    for (const name of [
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
      input[name] = () => input;
    }
    input.question = () => (listen(), never());
    input[Symbol.asyncIterator] = () => (listen(), { next: never });
    return input;
  }

  private fixIntl(now: () => number): void {
    const { prototype } = Intl.DateTimeFormat;
    const { formatToParts } = prototype;
    const formatOf = Object.getOwnPropertyDescriptor(prototype, 'format')?.get as () => (
      date: unknown,
    ) => string;
    Object.defineProperty(prototype, 'format', {
      get(this: Intl.DateTimeFormat) {
        return (date: unknown = now()) => formatOf.call(this)(date);
      },
    });
    prototype.formatToParts = function (date = now()): Intl.DateTimeFormatPart[] {
      return formatToParts.call(this, date);
    };
    Reflect.deleteProperty(globalThis, 'Temporal');
  }

  private console(): object {
    const printing = [
      'log',
      'info',
      'warn',
      'error',
      'debug',
      'trace',
      'dir',
      'table',
      'group',
      'groupCollapsed',
    ];
    const silent = ['assert', 'clear', 'count', 'countReset', 'groupEnd', 'time', 'timeEnd', 'timeLog'];
    return Object.fromEntries([
      ...printing.map((name) => [name, this.printer.log]),
      ...silent.map((name) => [name, (): void => undefined]),
    ]);
  }

  private crypto(): object {
    const below = (limit: number): number => Math.floor(this.random() * limit);
    return {
      randomInt: (low: number, high?: unknown) =>
        typeof high === 'number' ? low + below(high - low) : below(low),
      randomUUID: () => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => below(16).toString(16)),
      getRandomValues: (array: Uint32Array) => (
        array.forEach((_, index) => (array[index] = below(2 ** 32))),
        array
      ),
    };
  }

  private process(): object {
    const exit = (status: unknown = 0): never => {
      const { stack } = new Error();
      return this.stop({ cause: 'exited', message: `process.exit(${String(status)}) was called.`, stack });
    };
    const nanoseconds = (): bigint => BigInt(Math.round(this.elapsed() * 1e6));
    const hrtime = ([seconds, nanos] = [0, 0]): number[] => {
      const total = this.elapsed() * 1e6 - seconds * 1e9 - nanos;
      return [Math.floor(total / 1e9), total % 1e9];
    };
    const cpu = (): number => (this.settings.fixed ? this.elapsed() * 1000 : this.bridge.cpuMicroseconds());
    const output = (): object => ({
      write: this.printer.write,
      isTTY: false,
      columns: 80,
      rows: 24,
      on: output,
    });
    const process: Record<string, unknown> = {
      ...{ env: {}, argv: ['node', 'tests'], pid: 1, platform: 'linux', version: 'v20.0.0', versions: {} },
      ...{ stdout: output(), stderr: output(), stdin: this.silentInput(), exit, abort: exit },
      cwd: () => '/',
      uptime: () => this.elapsed() / 1000,
      hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
      cpuUsage: (earlier = { user: 0 }) => ({ user: cpu() - earlier.user, system: 0 }),
      memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
      nextTick: (run: (...args: unknown[]) => void, ...args: unknown[]) => queueMicrotask(() => run(...args)),
    };
    for (const name of ['on', 'once', 'off', 'removeListener', 'emitWarning']) process[name] = () => process;
    return process;
  }
}
