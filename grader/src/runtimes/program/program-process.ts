import type { EventEmitter } from 'node:events';
import { faultOf } from '../../boundary/fault';
import { render } from '../../boundary/show';
import { Clock } from '../clock/clock';
import { timersOn } from '../clock/timers';
import type { Environment } from '../subject/environment';
import { MOST_PRINTED } from '../subject/printer';
import { Keyboard } from './keyboard';
import { programReadline } from './program-readline';

/** Thrown to leave a program that has exited. Catching it does not let the program print any more. */
const EXITED = Symbol('process.exit');

/** The process that one run of a whole program seems to have. */
export class ProgramProcess {
  readonly printed = { stdout: '', stderr: '' };
  readonly clock = new Clock();
  readonly keyboard: Keyboard;
  readonly globals: Record<string, unknown>;
  /** Its own copies of Node's modules, by their names without `node:`. */
  readonly modules: Map<string, unknown>;
  /** Set once it has exited. */
  status?: number;
  private readonly events: EventEmitter;
  private readonly process: { exitCode?: unknown };
  private isExiting = false;

  constructor(
    private readonly environment: Environment,
    argv: string[],
    input: string,
  ) {
    const Emitter = environment.bridge.lend('events') as typeof EventEmitter;
    this.events = new Emitter();
    this.keyboard = new Keyboard(input, Emitter);
    const [stdout, stderr] = [this.output('stdout'), this.output('stderr')];
    const listener = (name: 'on' | 'once' | 'off') => (event: string, listen: () => void) => (
      this.events[name](event, listen),
      this.process
    );
    const own = {
      argv,
      stdin: this.keyboard.stream,
      stdout,
      stderr,
      exitCode: undefined,
      on: listener('on'),
      addListener: listener('on'),
      once: listener('once'),
      off: listener('off'),
      exit: (status?: unknown): never => {
        this.exit(status);
        throw EXITED;
      },
    };
    this.process = Object.assign(Object.defineProperties({}, Object.getOwnPropertyDescriptors(process)), own);
    const Console = environment.bridge.lend('Console') as Console['Console'];
    const printing = new Console({ stdout, stderr, ignoreErrors: false, colorMode: false } as never);
    // These would read the real clock.
    for (const name of ['time', 'timeLog', 'timeEnd']) Reflect.set(printing, name, () => undefined);
    const timers = timersOn(() => this.clock);
    const readline = programReadline(environment);
    this.globals = { ...timers.globals, process: this.process, console: printing };
    this.modules = new Map<string, unknown>([
      ['process', this.process],
      ['console', printing],
      ['timers', { ...timers.globals, promises: timers.promises }],
      ['timers/promises', timers.promises],
      ['readline', readline],
      ['readline/promises', readline.promises],
    ]);
  }

  exit(status: unknown = this.process.exitCode): void {
    this.process.exitCode = status;
    if (!this.isExiting) {
      this.isExiting = true;
      this.attempt(() => this.events.emit('exit', status ?? 0));
    }
    this.status ??= Number(this.process.exitCode ?? 0) & 255;
  }

  attempt(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.onUncaught(error, 'uncaughtException');
    }
  }

  /** Ends the program as Node would. A stub, or code that the sandbox cannot run, is thrown on, to fail the test. */
  onUncaught(error: unknown, event: 'uncaughtException' | 'unhandledRejection'): void {
    if (error === EXITED || this.status !== undefined) return;
    if (faultOf(error).cause !== 'threw') throw error;
    const heard = [event, 'uncaughtException'].find((name) => this.events.listenerCount(name) > 0);
    if (heard !== undefined) return this.attempt(() => this.events.emit(heard, error));
    this.printed.stderr += `${render(error).text}\n`;
    this.exit(1);
  }

  /** Its `fs`, in which the first three descriptors are its own streams. */
  fileSystem(fs: Record<string, (...args: unknown[]) => unknown>): object {
    const write =
      (name: string) =>
      (file: unknown, data: unknown, ...rest: unknown[]) =>
        file === 1 || file === 2
          ? this.print(file === 1 ? 'stdout' : 'stderr', data)
          : fs[name](file, data, ...rest);
    const readFileSync = (
      file: unknown,
      options?: BufferEncoding | { encoding?: BufferEncoding },
    ): unknown => {
      if (file !== 0 && file !== '/dev/stdin') return fs.readFileSync(file, options);
      const encoding = typeof options === 'string' ? options : options?.encoding;
      return encoding ? this.keyboard.takeAll().toString(encoding) : this.keyboard.takeAll();
    };
    return { ...fs, readFileSync, writeSync: write('writeSync'), writeFileSync: write('writeFileSync') };
  }

  private print(stream: 'stdout' | 'stderr', chunk: unknown): number {
    if (this.status !== undefined) throw EXITED;
    const text = typeof chunk === 'string' ? chunk : Buffer.from(chunk as Uint8Array).toString();
    this.printed[stream] += text;
    if (this.printed[stream].length > MOST_PRINTED)
      this.environment.stop({ cause: 'output', message: 'Too much was printed.' });
    return text.length;
  }

  private output(name: 'stdout' | 'stderr'): object {
    const write = (chunk: unknown, ...rest: unknown[]): boolean => {
      this.print(name, chunk);
      const done = rest.at(-1);
      if (typeof done === 'function') this.clock.schedule(0, () => done());
      return true;
    };
    const stream: object = { write, fd: name === 'stdout' ? 1 : 2, on: () => stream, once: () => stream };
    return stream;
  }
}
