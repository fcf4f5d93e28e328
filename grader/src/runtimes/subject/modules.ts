import { WHOLE_MODULE } from '../../boundary/stand-in';
import { isObject } from '../../boundary/wire';
import { UNPARSED } from '../../boundary/fault';
import { findModule, importedPath, isRelative } from '../resolve';
import type { Factory } from './bridge';
import type { Environment } from './environment';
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
  /** Gives the exports for an import that is not to be loaded here. `path` is from the project's root. */
  intercept?(specifier: string, path: string | undefined): object | undefined;
}

/** CommonJS over compiled modules held in memory. Returns the function that loads one by its path. */
export function moduleLoader({
  environment,
  paths,
  factoryOf,
  intercept,
}: ModuleSettings): (path: string) => object {
  const loaded = new Map<string, { exports: object }>();

  function requireFrom(importer: string, specifier: string): unknown {
    const wanted = isRelative(specifier) ? importedPath(importer, specifier) : undefined;
    const intercepted = intercept?.(specifier, wanted);
    if (intercepted !== undefined) return intercepted;
    if (isRelative(specifier)) {
      const path = wanted === undefined ? undefined : findModule(wanted, paths);
      if (path === undefined) throw new Error(`Cannot find module '${specifier}' from '${importer}'.`);
      return load(path);
    }
    const bundle =
      paths.includes(PACKAGES_MODULE) && importer !== PACKAGES_MODULE
        ? (load(PACKAGES_MODULE) as Bundle)
        : {};
    if (Object.hasOwn(bundle, specifier))
      return environment.lacks.whileProbing(() => loadPackage(bundle, specifier));
    return nodeModule(specifier, environment);
  }

  function load(path: string): object {
    const known = loaded.get(path);
    if (known !== undefined) return known.exports;
    const factory = factoryOf(path);
    if (typeof factory === 'string') throw new SyntaxError(`${UNPARSED} ${path}: ${factory}`);
    const module = { exports: {} };
    const require = (specifier: unknown): unknown => requireFrom(path, String(specifier));
    Object.assign(require, { resolve: environment.lacks.standIn('require.resolve') });
    loaded.set(path, module);
    try {
      factory.call(
        module.exports,
        module.exports,
        require,
        module,
        `/${path}`,
        `/${path}`.replace(/\/[^/]*$/, ''),
      );
    } catch (error) {
      loaded.delete(path);
      throw error;
    }
    return module.exports;
  }

  return load;
}
