import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { Code } from '../slips/code';
import { findSlip, type Symptom } from '../slips/find-slip';
import type { Slip } from '../slips/slip';
import { compile, stepName } from './compile';
import { Fault, type Place } from './fault';
import type { Meter } from './meter';
import { Modules, resolveImport, type Exports, type Files } from './modules';

/** The parts of Node that marking allows, in whole or in part. */
const harmlessImport =
  /^(node:)?(assert|buffer|crypto|events|os|path|perf_hooks|string_decoder|timers|url|util)(\/\w+)?$/;
const linesPerFile = 1e6;

/** The files of `src/`, compiled with the meter's calls and kept away from the terminal. */
export class Program {
  readonly names: readonly string[];
  /** While this is set, what the code prints is dropped. */
  isMuted = false;
  private readonly modules: Modules;
  private readonly globals: Exports;
  private code: Code | undefined;

  constructor(
    private readonly files: Files,
    meter: Meter,
    print: (text: string) => void,
  ) {
    this.names = Object.keys(files)
      .filter((name) => name.startsWith('src/'))
      .sort();
    this.globals = quietGlobals((text) => void (this.isMuted || print(text)));
    this.modules = new Modules(files, (file) => {
      const { code, syntaxError } = compile(files[file]);
      if (syntaxError !== undefined) {
        const at = this.place(file, syntaxError.line);
        const slip = this.slipBehind({ kind: 'syntax', message: syntaxError.message, at });
        throw new Fault({
          kind: 'load',
          subject: file,
          problem: `Syntax error: ${syntaxError.message}`,
          at,
          slip,
        });
      }
      const index = this.names.indexOf(file);
      const scope = {
        ...this.globals,
        require: (request: string) => this.import(file, request),
        [stepName]: (line: number, turns: number) => meter.step(index * linesPerFile + line, turns),
      };
      return { code, url: `playmark-logic-${index}`, scope };
    });
  }

  /** The file that `board` or `rules/moth.ts` means. */
  find(name: string): string | undefined {
    return resolveImport(this.files, 'src/index.ts', name);
  }

  loaded(file: string): Exports | undefined {
    return this.modules.loaded.get(file)?.exports;
  }

  load(file: string): Exports {
    return this.modules.load(file);
  }

  slipBehind(symptom: Symptom): Slip | undefined {
    const sources = this.names.filter((name) => !name.endsWith('.json'));
    this.code ??= new Code(Object.fromEntries(sources.map((name) => [name, this.files[name]])));
    return findSlip(this.code, symptom);
  }

  placeOfMark(mark: number | undefined): Place | undefined {
    if (mark === undefined) return undefined;
    return this.place(this.names[Math.floor(mark / linesPerFile)], mark % linesPerFile);
  }

  /** The innermost line of these files in an error's stack. */
  placeOfError(error: unknown): Place | undefined {
    const stack: unknown = typeof error === 'object' && error !== null && Reflect.get(error, 'stack');
    const frame = typeof stack === 'string' ? /playmark-logic-(\d+):(\d+):(\d+)/.exec(stack) : null;
    const file = frame && this.names[Number(frame[1])];
    if (!file) return undefined;
    const line = compile(this.files[file]).sourceLine(Number(frame[2]), Number(frame[3]));
    return line === undefined ? undefined : this.place(file, line);
  }

  private place(file: string, line: number): Place {
    return { file, line, text: this.files[file].split('\n')[line - 1] ?? '' };
  }

  private import(from: string, request: string): unknown {
    // Editors add these imports by themselves.
    if (/^(node:)?(console|process)$/.test(request)) return this.globals[request.replace('node:', '')];
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the name comes from the loaded code
    if (harmlessImport.test(request)) return require(request);
    if (!request.startsWith('.')) return refusedModule(request);
    const file = resolveImport(this.files, from, request);
    if (!file?.startsWith('src/')) throw new Error(`There is no "${request}" in src/ to import.`);
    return this.load(file);
  }
}

/** As in marking, importing it does no harm, and using it is an error. */
function refusedModule(request: string): unknown {
  const get = (_: object, key: string | symbol): unknown => {
    if (key === '__esModule') return true;
    throw new Error(`"${request}" cannot be used here, or in marking.`);
  };
  return new Proxy({}, { get });
}

/** Stand-ins for the globals that would write over the game, take its keys or end it. */
function quietGlobals(print: (text: string) => void): Exports {
  const output = new Writable();
  // A plain stream keeps a callback for each write until the event loop turns, which a loop never lets it do.
  output.write = (chunk: unknown): boolean => {
    print(String(chunk));
    return true;
  };
  return {
    console: new Console({ stdout: output, colorMode: false, ignoreErrors: false }),
    process: {
      stdout: output,
      stderr: output,
      env: {},
      argv: [],
      platform: process.platform,
      nextTick: process.nextTick,
      hrtime: process.hrtime,
      exit(): never {
        throw new Error('process.exit() would end the whole game. Return a result instead.');
      },
      get stdin(): never {
        throw new Error('The game reads the keyboard. Your code is passed what it needs.');
      },
    },
  };
}
