import { createRequire } from 'node:module';
import path from 'node:path';
import { stepName } from '../../../../starter/shared/guard/compile';
import { Fault } from '../../../../starter/shared/guard/fault';
import { Guard } from '../../../../starter/shared/guard/guard';
import { Meter } from '../../../../starter/shared/guard/meter';
import type { Exports } from '../../../../starter/shared/guard/modules';
import { kitLayout, type Layout, Program } from '../../../../starter/shared/guard/program';
import { Snapshot } from '../../../../starter/shared/guard/snapshot';
import type { Slip } from '../../../../starter/shared/slips/slip';
import { type Files, filesWhere } from '../../basics/files';
import { nearest } from '../../basics/suggest';
import { listOf } from '../../basics/words';
import { unaliased } from '../../checks/shared/compiling/aliases';
import { rolesOf } from '../../course/file-roles';
import { markedFiles, type StudentProject } from '../project';
import { type Home, homesIn, nameOfFile } from './names';
import { KEEP, type TypedCode } from './typed-code';

/** One call, from what was typed, of one of the student's functions. */
export interface MadeCall {
  readonly name: string;
  readonly result: unknown;
  readonly changed: readonly { readonly position: number; readonly value: unknown }[];
}

/** The subject of a fault that is in none of the student's functions. */
export const TYPED = 'What you typed';
/** The meter's mark for a loop that is in no file. */
const NO_FILE = -1;

/** The student's code, loaded in this process under the guard that `play` uses, and the variables of a prompt. */
export class Workbench {
  /** Of the last thing that was run. */
  lastCall: MadeCall | undefined;
  /** Such as a pretend keyboard, which a call may need. */
  private readonly isTestHelper = (file: string): boolean => {
    const { isTestCode, isTestFile } = rolesOf(this.project.brief.materials.shape);
    return isTestCode(file) && !isTestFile(file);
  };
  private homes = new Map<string, Home[]>();
  private readonly variables = new Map<string, unknown>();
  private readonly meter: Meter;
  private readonly program: Program;
  private readonly guard: Guard;

  constructor(
    private readonly project: StudentProject,
    print: (text: string) => void,
  ) {
    this.meter = new Meter(project.brief.materials.limits.cpuSeconds * 1000);
    this.program = new Program({}, this.meter, print, this.ownLayout());
    this.guard = new Guard(this.program, this.meter, false);
    this.reload();
  }

  /** Reads the files again, and gives those that have changed. */
  reload(): string[] {
    const { starter, shape } = this.project.brief.materials;
    const files: Files = { ...starter, ...markedFiles(this.project) };
    const changed = this.program.replace(files);
    if (changed.length === 0) return changed;
    const ofHelpers = [...homesIn(filesWhere(files, this.isTestHelper))].filter(
      ([, [{ kind }]]) => kind === 'exported',
    );
    // A name of the program's own hides a helper's.
    this.homes = new Map([...ofHelpers, ...homesIn(filesWhere(files, rolesOf(shape).isSubject))]);
    return changed;
  }

  exportedNames(): string[] {
    return [...this.homes].flatMap(([name, [{ kind }, other]]) =>
      kind === 'exported' && !other ? [name] : [],
    );
  }

  knownNames(): string[] {
    return [...new Set([...this.variables.keys(), ...this.exportedNames()])];
  }

  /** Gives its value. It throws a `Fault` if anything goes wrong. */
  run({ body, awaits }: Extract<TypedCode, { kind: 'code' }>): unknown {
    let readers: Record<string, () => unknown> = {};
    const given: Exports = {
      console: this.program.globals.console,
      [stepName]: (_line: number, turns: number) => this.meter.step(NO_FILE, turns),
      [KEEP]: (declared: typeof readers) => (readers = declared),
    };
    const keep = (): void =>
      Object.entries(readers).forEach(([name, read]) => this.variables.set(name, read()));
    const task = new Function(
      'scope',
      `with (scope) return (${awaits ? 'async ' : ''}function () {${body}\n})();`,
    );
    this.lastCall = undefined;
    const result = this.guard.withBackstop(() =>
      this.guard.call(TYPED, {}, undefined, (): unknown => task(this.scopeWith(given))),
    );
    if (awaits) return (result as Promise<unknown>).then((value) => (keep(), value));
    keep();
    return result;
  }

  /** The fault behind an error that nothing caught, such as a timer's. */
  strayFault(error: unknown): Fault | undefined {
    return this.guard.strayFault(error);
  }

  /** Why a function may have given `undefined`. */
  slipBehindUndefined(name: string): Slip | undefined {
    // Only a line that looks wrong by itself counts, since a function may be meant to give nothing.
    const slip = this.program.slipBehind({ kind: 'wrong-result', called: name });
    return slip?.kind.includes('return') ? slip : undefined;
  }

  private scopeWith(given: Exports): object {
    const { variables } = this;
    return new Proxy(
      {},
      {
        has: (_, name: string) =>
          Object.hasOwn(given, name) || variables.has(name) || this.homes.has(name) || !(name in globalThis),
        get: (_, name) => {
          if (typeof name !== 'string') return undefined;
          if (Object.hasOwn(given, name)) return given[name];
          return variables.has(name) ? variables.get(name) : this.exported(name);
        },
        set: (_, name: string, value) => Boolean(variables.set(name, value)),
      },
    );
  }

  private exported(name: string): unknown {
    const homes = this.homes.get(name) ?? [];
    if (homes.length === 0) {
      const guess = nearest(name, this.knownNames());
      const advice = guess
        ? `Did you mean ${guess}?`
        : `If it is meant as text, put it in quotes: '${name}'.`;
      throw new Fault({ kind: 'missing', subject: TYPED, problem: `There is no ${name}. ${advice}` });
    }
    const [{ file, kind }] = homes;
    const exports = this.load(file);
    if (kind === 'file') return exports;
    const isWhole = typeof exports === 'function' && !Object.hasOwn(exports, name);
    const unnamed = [isWhole ? exports : exports.default].find((one) => (one as () => void)?.name === name);
    if (!Object.hasOwn(exports, name) && unnamed === undefined) {
      const slip = this.program.slipBehind({ kind: 'no-export', name });
      throw new Fault({ kind: 'missing', subject: name, problem: `${file} does not export it.`, slip });
    }
    const value = unnamed ?? exports[name];
    if (homes.some((home) => this.load(home.file)[name] !== exports[name])) {
      const paths = listOf(homes.map((home) => home.file));
      const problem = `${paths} each export ${name}. Put a file's name before it, as in ${nameOfFile(file)}.${name}.`;
      throw new Fault({ kind: 'missing', subject: TYPED, problem });
    }
    // A fault in a helper's call is in the function that it calls.
    if (this.isTestHelper(file)) return value;
    return typeof value === 'function' ? this.guarded(name, value as (...args: unknown[]) => unknown) : value;
  }

  private load(file: string): Exports {
    return this.program.loaded(file) ?? this.guard.call(file, {}, undefined, () => this.program.load(file));
  }

  private guarded(name: string, callee: (...args: unknown[]) => unknown): unknown {
    const call = (label: string, args: unknown[], body: () => unknown): unknown => {
      const before = args.map((arg) => new Snapshot(arg));
      const result = this.guard.call(label, { mayChange: [...args.keys()] }, args, body);
      const changed = args.flatMap((value, index) =>
        before[index].changed() ? [{ position: index + 1, value }] : [],
      );
      this.lastCall = { name, result, changed };
      return result;
    };
    const proxy: typeof callee = new Proxy(callee, {
      apply: (_, __, args) => call(name, args, () => callee(...args)),
      construct: (_, args, child) =>
        call(`new ${name}`, args, () =>
          Reflect.construct(callee, args, child === proxy ? callee : child),
        ) as object,
    });
    return proxy;
  }

  /** A project that was written elsewhere has its own folders, aliases and packages. */
  private ownLayout(): Layout {
    const { shape, packages } = this.project.brief.materials;
    if (!shape.adopted && packages === undefined)
      return { ...kitLayout, isOwn: (file) => kitLayout.isOwn(file) || this.isTestHelper(file) };
    return {
      isOwn: (file) => rolesOf(shape).isSubject(file) || this.isTestHelper(file),
      unalias: (from, request) =>
        unaliased(from, request, { aliases: shape.aliases, paths: this.program.names }),
      outside: createRequire(path.join(this.project.folder, 'package.json')),
    };
  }
}
