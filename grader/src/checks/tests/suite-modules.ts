import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import { findModule, importedPath, isRelative } from '../../runtimes/resolve';
import { MODULE_SCOPE } from '../../runtimes/subject/bridge';
import type { Materials } from '../../course/assignment';
import { filesWhere, type Files } from '../../basics/files';
import { withoutAliases } from '../shared/compiling/aliases';
import { dialectOf, type Dialect } from '../shared/compiling/dialect';
import { compile, type Compiled } from '../shared/compiling/compile';
import { Recent } from '../../basics/recent';
import { LOOP_HOOK, withWatchedLoops } from './loops';
import { noteImport, noteOutsideRead } from './outside-reads';
import { isCode } from '../../course/file-roles';
import { suiteName } from '../../course/suite-names';
import { PACKAGES_MODULE } from '../../runtimes/packages';
import type { JestGlobals, StyleHost } from '../../runtimes/styles/style-host';
import { styleOf } from '../../runtimes/styles/styles';
import { isInstalled } from '../shared/packages/find-package';
import { LockedPackages } from './locked-packages';
import { observed, type OnAssertion } from './other-assertions';

type Factory = (...args: unknown[]) => void;
const factories = new Recent<Factory>(100);
const ownRequire = createRequire(__filename);

function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
}

/** What one run of a suite is given in place of the real thing. */
export interface SuiteEnvironment {
  readonly globals: Record<string, unknown>;
  /** Node's modules, by their names without `node:`. */
  readonly builtIns: ReadonlyMap<string, unknown>;
  standInFor(path: string): object;
  readonly styled: Omit<StyleHost, 'globals' | 'load'> & { readonly onAssertion: OnAssertion };
  /** If given, is called on each turn of each of the suite's loops. */
  readonly onLoop?: () => void;
}

/** Left alone, fast-check takes its seed from the clock, and wrong code would pass in some runs only. */
function seededFastCheck(library: { configureGlobal(settings: object): void }): object {
  const configureGlobal = (settings: object): void => library.configureGlobal({ seed: 1, ...settings });
  configureGlobal({});
  const seeded = { ...library, configureGlobal, resetConfigureGlobal: () => configureGlobal({}) };
  return { ...seeded, __esModule: true, default: seeded };
}

/** Loads hidden suites and their helpers from the materials, with the submission in the solution's place. */
export class SuiteModules {
  private readonly files: Files;
  private readonly paths: string[];
  private readonly dialect: Dialect;
  readonly packages: LockedPackages;

  constructor(private readonly materials: Materials) {
    const { id, starter, solution, suites, support } = materials;
    this.dialect = dialectOf(materials);
    this.files = {
      ...under(`starter/${id}`, starter),
      // What an adopted project provides is read from its starter alone.
      ...(this.dialect.shape.adopted && under(`solution/${id}`, starter)),
      ...under(`solution/${id}`, solution),
      ...support,
      ...suites,
    };
    this.paths = Object.keys(this.files);
    this.packages = new LockedPackages(
      filesWhere({ ...support, ...suites }, (file) => isCode(file) && this.runsApart(file)),
      this.dialect,
    );
  }

  /** The submission's file that an import means, such as `src/othello.ts`, if it means one. */
  subjectPath(importer: string, specifier: string): string | undefined {
    const wanted = isRelative(specifier) ? importedPath(importer, specifier) : undefined;
    const found = wanted === undefined ? undefined : findModule(wanted, this.paths);
    const [top, id, ...rest] = found?.split('/') ?? [];
    const inProject = rest.join('/');
    const { starter, solution } = this.materials;
    const isSubject =
      ['solution', 'starter'].includes(top) &&
      id === this.materials.id &&
      this.dialect.roles.isSubject(inProject) &&
      (Object.hasOwn(solution, inProject) || Object.hasOwn(starter, inProject));
    return isSubject ? inProject : undefined;
  }

  /** `file:line` for the first frame of a stack that is in a suite or a helper. */
  locate(stack: string, otherwise: string): string {
    for (const [, file, line, column] of stack.matchAll(/(?:\(|at )([^\n():]+):(\d+):(\d+)\)?$/gm)) {
      const sourceLine = this.paths.includes(file)
        ? this.compiled(file).sourceLine(+line, +column - 1)
        : undefined;
      if (sourceLine !== undefined) return `${file}:${sourceLine}`;
    }
    return otherwise;
  }

  /** Runs a suite's file, with every module that it imports loaded afresh. */
  run(file: string, { globals, builtIns, standInFor, styled, onLoop }: SuiteEnvironment): void {
    const { console, structuredClone } = globals;
    const host = {
      ...styled,
      globals: globals as unknown as JestGlobals,
      load: (name: string): unknown => requireFrom(file, name),
    };
    const style = styleOf(this.dialect.shape.runner, host);
    const scope = { console, structuredClone, ...style.globals, ...(onLoop && { [LOOP_HOOK]: onLoop }) };
    const packaged = this.packages.open((specifier) => requireFrom(PACKAGES_MODULE, specifier));
    const libraries = new Map(builtIns);
    const loaded = new Map<string, { exports: unknown }>();

    const requireFrom = (importer: string, specifier: string): unknown => {
      if (specifier === '@jest/globals') return { __esModule: true, ...globals };
      if (style.moduleFor(specifier)) return style.moduleFor(specifier);
      if (!isRelative(specifier)) {
        const name = specifier.replace(/^node:/, '');
        if (!libraries.has(name))
          libraries.set(
            name,
            observed(name, packaged(specifier) ?? this.library(specifier), styled.onAssertion),
          );
        // Such as chai/register-should, which loads Chai for itself.
        if (name.startsWith('chai/')) requireFrom(importer, 'chai');
        return libraries.get(name);
      }
      const subjectPath = this.subjectPath(importer, specifier);
      if (subjectPath !== undefined) return standInFor(subjectPath);
      const found = findModule(importedPath(importer, specifier) ?? '', this.paths);
      if (found === undefined) throw new Error(`Cannot find module '${specifier}'.`);
      return load(found);
    };

    const load = (modulePath: string): unknown => {
      if (!loaded.has(modulePath)) {
        const module = { exports: {} };
        loaded.set(modulePath, module);
        const filename = path.join(this.materials.root, modulePath);
        const require = (specifier: string): unknown => requireFrom(modulePath, specifier);
        const body = this.factory(
          modulePath,
          Object.keys(scope),
        )(...Object.values(scope)) as unknown as Factory;
        body.call(module.exports, module.exports, require, module, filename, path.dirname(filename));
      }
      return loaded.get(modulePath)?.exports;
    };

    for (const setup of this.dialect.shape.setup) load(`solution/${this.materials.id}/${setup}`);
    load(file);
  }

  private runsApart(file: string): boolean {
    return !this.materials.together?.includes(suiteName(this.materials, file));
  }

  private compiled(file: string): Compiled {
    const places = {
      aliases: this.dialect.shape.aliases,
      paths: this.paths,
      folder: `solution/${this.materials.id}/`,
    };
    return withoutAliases(compile(file, this.files[file], this.dialect), places);
  }

  private factory(file: string, names: string[]): Factory {
    const { code, script } = this.compiled(file);
    const watched = names.includes(LOOP_HOOK);
    // The inner function lets a suite declare a name of its own that is also one of the globals.
    const body = (): string =>
      `return function (${MODULE_SCOPE.join(', ')}) {\n${watched ? withWatchedLoops(code) : code}\n}`;
    return factories.get(
      `${names} ${script.key}`,
      () => compileFunction(body(), names, { filename: file, lineOffset: -1 }) as Factory,
    );
  }

  private library(specifier: string): unknown {
    if (specifier === 'fs' || specifier === 'node:fs') return this.fileSystem();
    noteImport(this.materials, specifier);
    const library = this.installed(specifier);
    return specifier === 'fast-check' ? seededFastCheck(library) : library;
  }

  private installed(specifier: string): ReturnType<NodeJS.Require> {
    const locked = this.dialect.packageFolder?.();
    const folder = locked !== undefined && isInstalled(specifier, locked) ? locked : this.materials.root;
    try {
      return createRequire(path.join(folder, 'package.json'))(specifier);
    } catch {
      return ownRequire(specifier);
    }
  }

  /** Reads the course's files from the materials, so a suite works on a machine that has no copy of them. */
  private fileSystem(): object {
    const textOf = (file: unknown): string | undefined => {
      const relative = path.relative(this.materials.root, path.resolve(this.materials.root, String(file)));
      const key = relative.split(path.sep).join('/');
      if (Object.hasOwn(this.files, key)) return this.files[key];
      noteOutsideRead(this.materials);
      return undefined;
    };
    const readFileSync = (
      file: string,
      options?: BufferEncoding | { encoding?: BufferEncoding },
    ): string | Buffer => {
      const text = textOf(file);
      const bytes = text === undefined ? fs.readFileSync(file) : Buffer.from(text);
      const encoding = typeof options === 'string' ? options : options?.encoding;
      return encoding ? bytes.toString(encoding) : bytes;
    };
    const existsSync = (file: string): boolean => textOf(file) !== undefined || fs.existsSync(file);
    const served = { readFileSync, existsSync };
    return new Proxy(
      { ...fs, ...served },
      {
        get: (all, name): unknown => {
          if (Object.hasOwn(fs, name) && !Object.hasOwn(served, name)) noteOutsideRead(this.materials);
          return Reflect.get(all, name);
        },
      },
    );
  }
}
