import { REFUSAL, UNPARSED } from '../../boundary/fault';
import { WHOLE_MODULE } from '../../boundary/stand-in';
import { isObject } from '../../boundary/wire';
import { findModule, importedPath, isRelative } from '../resolve';
import { LENT_MODULES, type Factory } from './bridge';
import type { Environment } from './environment';
import { withOwnPromises } from './lent-promises';

/** Node's modules that the sandbox imitates. */
export const IMITATED_MODULES = [
  'console',
  'crypto',
  'os',
  'perf_hooks',
  'process',
  'timers',
  'timers/promises',
];
export const INPUT_MODULES = ['readline', 'readline/promises'];

function imitation(name: string, environment: Environment): unknown {
  if (INPUT_MODULES.includes(name)) {
    const readline = {
      createInterface: () => environment.silentInput(),
      emitKeypressEvents: () => undefined,
    };
    return { ...readline, promises: readline };
  }
  if (name === 'timers') return environment.timers.globals;
  if (name === 'timers/promises') return environment.timers.promises;
  if (name === 'perf_hooks') return { performance };
  return name === 'os' ? { EOL: '\n' } : Reflect.get(globalThis, name);
}

/** Importing it is free, so an import that the tested code never uses costs nothing. Using it throws. */
function refused(specifier: string): object {
  const refuse = (): never => {
    throw new Error(`${REFUSAL} "${specifier}". Marked code may import only its own files.`);
  };
  const module: object = new Proxy(function (): void {}, {
    get: (_target, key) =>
      key === '__esModule' || key === 'default' ? module : key === 'then' ? undefined : refuse(),
    apply: refuse,
    construct: refuse,
  });
  return module;
}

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
    const name = specifier.replace(/^node:/, '');
    if (LENT_MODULES.includes(name)) return withOwnPromises(name, environment.bridge.lend(name));
    return [...IMITATED_MODULES, ...INPUT_MODULES].includes(name)
      ? imitation(name, environment)
      : refused(specifier);
  }

  function load(path: string): object {
    const known = loaded.get(path);
    if (known !== undefined) return known.exports;
    const factory = factoryOf(path);
    if (typeof factory === 'string') throw new SyntaxError(`${UNPARSED} ${path}: ${factory}`);
    const module = { exports: {} };
    const require = (specifier: unknown): unknown => requireFrom(path, String(specifier));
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
