import { builtinModules } from 'node:module';
import path from 'node:path';
import type { Link } from '../../boundary/link';
import type { Import, ModuleHost, ModuleMocks } from '../../runtimes/mocks/module-mocks';
import { findModule, importedPath, isRelative } from '../../runtimes/resolve';
import { LOOP_HOOK } from './loops';
import type { SuiteModules } from './suite-modules';
import { PROGRAM_HELPER } from '../../runtimes/given-modules';
import { remoteProgramModule } from '../../runtimes/program/remote-program';

type Registry = Map<string, { exports: unknown }>;

/** What one run of a suite is given in place of the real thing. */
export interface SuiteEnvironment {
  readonly globals: Record<string, unknown>;
  readonly mocks: ModuleMocks;
  /** A package, one of Node's modules, or one of the runner's. */
  library(specifier: string): unknown;
  /** The absolute path that a file of the course seems to have. */
  locate(path: string): string;
  /** If given, is called on each turn of each of the suite's loops. */
  readonly onLoop?: () => void;
}

/** Runs one suite's file and its helpers, each loaded afresh, with the submission in the solution's place. */
export class SuiteLoader implements ModuleHost {
  readonly nodeModules = builtinModules;
  private readonly registries = new Map<number, Registry>();
  private registry = 0;
  private loading: string;
  /** The suite or set-up file that is being loaded, which alone may await. */
  private entry?: { readonly file: string; finished?: Promise<unknown> };
  private environment!: SuiteEnvironment;

  constructor(
    private readonly modules: SuiteModules,
    private readonly file: string,
    private readonly link: Link,
  ) {
    this.loading = file;
  }

  get paths(): readonly string[] {
    return this.modules.paths;
  }

  /** Gives a promise if the suite or a set-up file awaits at its top level. */
  run(
    environment: SuiteEnvironment,
    files = [...this.modules.setupFiles, this.file],
  ): Promise<void> | undefined {
    this.environment = environment;
    for (const [index, file] of files.entries()) {
      this.entry = { file };
      this.loadFile(file);
      const { finished } = this.entry;
      if (finished) return finished.then(() => this.run(environment, files.slice(index + 1)));
    }
    return undefined;
  }

  importer(): string {
    return this.loading;
  }

  nameOf({ importer, specifier }: Import): string {
    if (!isRelative(specifier)) return specifier.replace(/^node:/, '');
    const wanted = importedPath(importer, specifier) ?? '';
    return `/${(findModule(wanted, this.paths) ?? wanted).replace(/^starter\//, 'solution/')}`;
  }

  actual(wanted: Import): unknown {
    const { importer, specifier } = wanted;
    if (PROGRAM_HELPER.test(specifier)) return remoteProgramModule(this.link);
    if (!isRelative(specifier)) return this.environment.library(specifier);
    const subjectPath = this.modules.subjectPath(importer, specifier);
    return subjectPath === undefined
      ? this.loadFile(this.fileOf(wanted))
      : this.link.module(subjectPath, this.registry);
  }

  /** The course's own copy, which runs here, so that nothing in the mock comes from the student. */
  model(first: Import): unknown {
    const registry: Registry = new Map();
    const load = (wanted: Import): unknown =>
      isRelative(wanted.specifier) ? this.load(this.fileOf(wanted), registry, load) : this.actual(wanted);
    return load(first);
  }

  loadFile(file: string): unknown {
    const registry = this.registries.get(this.registry) ?? new Map();
    this.registries.set(this.registry, registry);
    return this.load(file, registry, (wanted) => {
      const mock = this.environment.mocks.find(wanted);
      return mock ? mock.exports : this.actual(wanted);
    });
  }

  useRegistry(registry: number): void {
    this.registry = registry;
  }

  private awaitLoading(file: string, finished: Promise<unknown>): void {
    if (this.entry?.file === file) return void (this.entry.finished = finished);
    finished.catch(() => undefined);
    throw new Error(`${file} awaits at its top level. Apart, only a suite or a set-up file can.`);
  }

  private fileOf({ importer, specifier }: Import): string {
    const found = findModule(importedPath(importer, specifier) ?? '', this.paths);
    if (found === undefined) throw new Error(`Cannot find module '${specifier}'.`);
    return found;
  }

  private load(file: string, registry: Registry, resolve: (wanted: Import) => unknown): unknown {
    if (registry.has(file)) return registry.get(file)?.exports;
    const { globals, onLoop, locate } = this.environment;
    const scope = onLoop ? { ...globals, [LOOP_HOOK]: onLoop } : globals;
    const module = { exports: {} };
    registry.set(file, module);
    const filename = locate(file);
    const require = (specifier: string): unknown => resolve({ importer: file, specifier });
    const body = this.modules.bodyOf(file, scope);
    const outer = this.loading;
    this.loading = file;
    try {
      const result = body.call(
        module.exports,
        module.exports,
        require,
        module,
        filename,
        path.dirname(filename),
      );
      if (result instanceof Promise) this.awaitLoading(file, result);
    } finally {
      this.loading = outer;
    }
    return module.exports;
  }
}
