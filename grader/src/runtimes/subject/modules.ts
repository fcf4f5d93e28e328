import { WHOLE_MODULE } from '../../boundary/stand-in';
import { isObject } from '../../boundary/wire';
import { REFUSAL, UNPARSED } from '../../boundary/fault';
import type { Import } from '../mocks/module-mocks';
import { findModule, importedPath, isRelative } from '../resolve';
import { FILES_SCRIPT, type Factory } from './bridge';
import type { Environment } from './environment';
import { FILE_MODULES, FileModules } from './file-modules';
import { nodeModule } from './node-modules';
import { loadPackage, PACKAGES_MODULE, type Bundle } from '../packages';

/** Taken now, because a secret implementation's source is hidden later. */
const sourceOf = Function.prototype.toString;

/** Whether each member of `module.exports` would work by itself, as a named export does. */
function isBagOfExports(exports: unknown): boolean {
  if (!isObject(exports) || Object.getPrototypeOf(exports) !== Object.prototype) return false;
  return !Object.values(Object.getOwnPropertyDescriptors(exports)).some(
    ({ value }) => typeof value === 'function' && /^(?!class\b)[^]*\bthis\b/.test(sourceOf.call(value)),
  );
}

/** The names under which tests in another process can read a module. */
export function exportNames(exports: object): string[] {
  if (isObject(exports) && Reflect.get(exports, '__esModule')) return Object.keys(exports);
  return [...(isBagOfExports(exports) ? Object.keys(exports) : []), WHOLE_MODULE];
}

export function readExport(exports: object, name: string): unknown {
  return name === WHOLE_MODULE ? exports : Reflect.get(exports, name);
}

export interface ModuleSettings {
  readonly environment: Environment;
  readonly paths: readonly string[];
  factoryOf(path: string): Factory | string;
  /** The mock that an import gets, if it gets one. */
  mockFor(wanted: Import): { exports: unknown } | undefined;
  /** Gives the exports for an import that is not to be loaded here. `path` is from the project's root. */
  intercept?(specifier: string, path: string | undefined): object | undefined;
  /** The file of a whole program. If it awaits at its top level, it goes on by itself. */
  readonly main?: string;
  /** Lets the next thing happen, while any other such file loads. */
  readonly turn?: () => boolean;
  /** Is told of each package or module of Node's as it is loaded. */
  onOutside?(name: string, exports: unknown): void;
}

/** CommonJS over compiled modules held in memory. */
export class ModuleLoader {
  readonly files: FileModules;
  /** The file that is being loaded. */
  loading?: string;
  private readonly registries = new Map<number, Map<string, { exports: object }>>();
  private loaded = new Map<string, { exports: object }>();
  private bundle?: Bundle;
  private readonly outsiders = new Map<string, unknown>();

  constructor(private readonly settings: ModuleSettings) {
    this.registries.set(0, this.loaded);
    const { environment } = settings;
    // readable-stream names Node's module with a slash at its end.
    const resolve = (name: string): unknown => nodeModule(name.replace(/\/$/, ''), environment);
    this.files = new FileModules(environment, () =>
      environment.lacks.whileProbing(() => this.run(FILES_SCRIPT, { exports: {} }, resolve)),
    );
  }

  useRegistry(registry: number): void {
    this.loaded = this.registries.get(registry) ?? new Map();
    this.registries.set(registry, this.loaded);
  }

  load(path: string): object {
    const { loaded, loading } = this;
    const known = loaded.get(path);
    if (known !== undefined) return known.exports;
    const module = { exports: {} };
    loaded.set(path, module);
    this.loading = path;
    try {
      return this.run(path, module, (specifier) => {
        const wanted = { importer: path, specifier };
        const mock = this.settings.mockFor(wanted);
        return mock ? mock.exports : this.actual(wanted);
      });
    } catch (error) {
      loaded.delete(path);
      throw error;
    } finally {
      this.loading = loading;
    }
  }

  /** What an import gets if it is not mocked. */
  actual({ importer, specifier }: Import): unknown {
    const wanted = isRelative(specifier) ? importedPath(importer, specifier) : undefined;
    const intercepted = this.settings.intercept?.(specifier, wanted);
    if (intercepted !== undefined) return intercepted;
    if (!isRelative(specifier)) return this.outside(specifier, importer);
    const path = wanted === undefined ? undefined : findModule(wanted, this.settings.paths);
    if (path === undefined) throw new Error(`Cannot find module '${specifier}' from '${importer}'.`);
    return this.load(path);
  }

  /** A package, or one of Node's modules. */
  outside(specifier: string, importer = ''): unknown {
    const { environment, paths, onOutside } = this.settings;
    if (importer !== PACKAGES_MODULE && paths.includes(PACKAGES_MODULE)) {
      const bundle = (this.bundle ??= this.load(PACKAGES_MODULE) as Bundle);
      if (Object.hasOwn(bundle, specifier)) {
        const exports = environment.lacks.whileProbing(() => loadPackage(bundle, specifier));
        onOutside?.(specifier, exports);
        return exports;
      }
    }
    const name = specifier.replace(/^node:/, '');
    if (!this.outsiders.has(name)) {
      const hasFiles = FILE_MODULES.includes(name) && paths.includes(FILES_SCRIPT);
      this.outsiders.set(name, hasFiles ? this.files.module(name) : nodeModule(specifier, environment));
      onOutside?.(name, this.outsiders.get(name));
    }
    return this.outsiders.get(name);
  }

  /** Imports are compiled to `require`, so the importer can wait only by blocking. */
  private finishLoading(loading: Promise<unknown>): void {
    const { environment, turn } = this.settings;
    if (environment.canDrain()) return environment.wait(loading, turn);
    loading.catch(() => undefined);
    throw new Error(`${REFUSAL} top-level await in a file that import() or a program loads.`);
  }

  private run(path: string, module: { exports: object }, resolve: (specifier: string) => unknown): object {
    const { environment, factoryOf } = this.settings;
    const factory = factoryOf(path);
    if (typeof factory === 'string') throw new SyntaxError(`${UNPARSED} ${path}: ${factory}`);
    const require = (specifier: unknown): unknown => resolve(String(specifier));
    Object.assign(require, { resolve: environment.lacks.standIn('require.resolve') });
    const filename = `${environment.project.folder}/${path}`;
    const folder = filename.replace(/\/[^/]*$/, '');
    const result = factory.call(module.exports, module.exports, require, module, filename, folder);
    if (result instanceof Promise && path !== this.settings.main) this.finishLoading(result);
    return module.exports;
  }
}
