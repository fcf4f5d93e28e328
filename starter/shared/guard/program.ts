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

/** How a project's files find each other. */
export interface Layout {
  /** Whether a file is part of the program. */
  isOwn(file: string): boolean;
  /** What an import stands for, where the project has aliases. */
  unalias(from: string, request: string): string;
  /** A package, or one of Node's modules. */
  outside(request: string): unknown;
}

export const kitLayout: Layout = {
  isOwn: (file) => file.startsWith('src/'),
  unalias: (_from, request) => request,
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the name comes from the loaded code
  outside: (request) => (harmlessImport.test(request) ? require(request) : refusedModule(request)),
};

/** The files of `src/`, compiled with the meter's calls and kept away from the terminal. */
export class Program {
  names: readonly string[] = [];
  /** How many times its files have been replaced. */
  reloads = 0;
  /** While this is set, what the code prints is dropped. */
  isMuted = false;
  /** What the code sees in place of `console` and `process`. */
  readonly globals: Exports;
  private files: Files = {};
  private modules = new Modules({}, (file) => this.prepare(file));
  /** Each text that has been loaded. An object that was made before a reload still runs its old one. */
  private readonly versions: { readonly file: string; readonly text: string }[] = [];
  private code: Code | undefined;

  constructor(
    files: Files,
    private readonly meter: Meter,
    print: (text: string) => void,
    private readonly layout = kitLayout,
  ) {
    this.globals = quietGlobals((text) => void (this.isMuted || print(text)));
    this.replace(files);
  }

  /** Forgets what was loaded, if any file differs. Gives those that do. */
  replace(files: Files): string[] {
    const names = Object.keys(files).filter(this.layout.isOwn).sort();
    const changed = [...new Set([...names, ...this.names])].filter(
      (name) => files[name] !== this.files[name],
    );
    if (changed.length === 0) return [];
    if (this.names.length > 0) this.reloads++;
    this.names = names;
    this.files = files;
    this.modules = new Modules(files, (file) => this.prepare(file));
    this.code = undefined;
    return changed;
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
    return this.place(Math.floor(mark / linesPerFile), mark % linesPerFile);
  }

  /** The innermost line of these files in an error's stack. */
  placeOfError(error: unknown): Place | undefined {
    const stack: unknown = typeof error === 'object' && error !== null && Reflect.get(error, 'stack');
    const frame = typeof stack === 'string' ? /playmark-logic-(\d+):(\d+):(\d+)/.exec(stack) : null;
    const version = frame && this.versions[Number(frame[1])];
    if (!version) return undefined;
    const line = compile(version.text, version.file).sourceLine(Number(frame[2]), Number(frame[3]));
    return line === undefined ? undefined : this.place(Number(frame[1]), line);
  }

  private place(version: number, line: number): Place | undefined {
    if (!(version in this.versions)) return undefined;
    const { file, text } = this.versions[version];
    return { file, line, text: text.split('\n')[line - 1] ?? '' };
  }

  private prepare(file: string): { code: string; url: string; scope: Exports } {
    const text = this.files[file];
    const index = this.versions.push({ file, text }) - 1;
    const { code, syntaxError } = compile(text, file);
    if (syntaxError !== undefined) {
      const at = this.place(index, syntaxError.line) as Place;
      const slip = this.slipBehind({ kind: 'syntax', message: syntaxError.message, at });
      throw new Fault({
        kind: 'load',
        subject: file,
        problem: `Syntax error: ${syntaxError.message}`,
        at,
        slip,
      });
    }
    const { meter } = this;
    const scope = {
      ...this.globals,
      require: (request: string) => this.import(file, this.layout.unalias(file, request)),
      [stepName]: (line: number, turns: number) => meter.step(index * linesPerFile + line, turns),
    };
    return { code, url: `playmark-logic-${index}`, scope };
  }

  private import(from: string, request: string): unknown {
    // Editors add these imports by themselves.
    if (/^(node:)?(console|process)$/.test(request)) return this.globals[request.replace('node:', '')];
    if (!request.startsWith('.')) return this.layout.outside(request);
    const file = resolveImport(this.files, from, request);
    if (file === undefined || !this.layout.isOwn(file))
      throw new Error(`There is no "${request}" in src/ to import.`);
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
