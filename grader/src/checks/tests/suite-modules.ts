import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import { withHoistedMocks } from '../../runtimes/mocks/hoisting';
import { findModule, importedPath, isRelative } from '../../runtimes/resolve';
import { MODULE_SCOPE, type Factory } from '../../runtimes/subject/bridge';
import { asyncPrefix } from '../../runtimes/top-level-await';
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
import { isInstalled } from '../shared/packages/find-package';
import { LockedPackages } from './locked-packages';

const factories = new Recent<Factory>(100);
const ownRequire = createRequire(__filename);

const ASSIGNS_TO_LANGUAGE =
  /\b((Array|String|Number|Object|Map|Set|Promise|Math|JSON)(\.prototype)?|(Date|RegExp)\.prototype)(\.\w+|\[.+?\])\s*=[^=]|\bspyOn\(\s*\w+\.prototype/;

function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
}

/** Left alone, fast-check takes its seed from the clock, and wrong code would pass in some runs only. */
function seededFastCheck(library: { configureGlobal(settings: object): void }): object {
  const configureGlobal = (settings: object): void => library.configureGlobal({ seed: 1, ...settings });
  configureGlobal({});
  const seeded = { ...library, configureGlobal, resetConfigureGlobal: () => configureGlobal({}) };
  return { ...seeded, __esModule: true, default: seeded };
}

/** The hidden suites, their helpers and their packages, as the materials have them. */
export class SuiteModules {
  private readonly files: Files;
  readonly paths: string[];
  private readonly dialect: Dialect;
  readonly packages: LockedPackages;

  constructor(readonly materials: Materials) {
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
      !rest.includes('__mocks__') &&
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

  get setupFiles(): string[] {
    return this.dialect.shape.setup.map((file) => `solution/${this.materials.id}/${file}`);
  }

  /** Whether a suite or a helper may put something in place of one of the language's own methods. */
  get mayAssignToLanguage(): boolean {
    const { suites, support } = this.materials;
    return [suites, support].some((files) =>
      Object.values(files).some((text) => ASSIGNS_TO_LANGUAGE.test(text)),
    );
  }

  /** Other globals that a suite makes are kept from the code, since one may hold an expected answer. */
  solutionUsesGlobal(name: string): boolean {
    if (!/^\w+$/.test(name)) return false;
    const { starter, solution } = this.materials;
    const texts = Object.values(filesWhere({ ...starter, ...solution }, this.dialect.roles.isSubject));
    const declared = new RegExp(`\\b(let|const|var|function|class) +${name}\\b`);
    const used = new RegExp(`(?<![.\\w])${name}\\b`);
    const member = new RegExp(`\\b(global|globalThis|window)\\b[^\\n;]*\\b${name}\\b`);
    return texts.some((text) => member.test(text) || (used.test(text) && !declared.test(text)));
  }

  /** A file as a function, which takes the names of `MODULE_SCOPE`. */
  bodyOf(file: string, scope: Record<string, unknown>): Factory {
    return this.factory(file, Object.keys(scope))(...Object.values(scope)) as unknown as Factory;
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
      `return ${asyncPrefix(code)}function (${MODULE_SCOPE.join(', ')}) {\n${withHoistedMocks(watched ? withWatchedLoops(code) : code)}\n}`;
    return factories.get(
      `${names.join()} ${script.key}`,
      () => compileFunction(body(), names, { filename: file, lineOffset: -1 }) as Factory,
    );
  }

  /** A package, or one of Node's modules. */
  library(specifier: string): unknown {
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
