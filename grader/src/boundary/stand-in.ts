import type { Fault } from './fault';

/** Names that compilers, `await` and Jest look for on any object. */
const PROBED: ReadonlySet<string> = new Set([
  ...['then', 'toJSON', 'constructor', 'asymmetricMatch', '$$typeof', 'nodeType', '_isMockFunction'],
]);

/** The name under which a module that has no `export` declarations offers all of `module.exports`. */
export const WHOLE_MODULE = 'module.exports';

export interface ModuleSource {
  /** What the module exports, or why it could not be loaded. */
  readonly loaded: { readonly names: readonly string[] } | { readonly fault: Fault };
  read(name: string): unknown;
  /** Whether the lack of this export is a fault, and not merely `undefined`. */
  isRequired(name: string): boolean;
  /** Notes the fault against the running test, and says whether there is one. */
  blame(fault: Fault): boolean;
  fail(fault: Fault): never;
  /** Changes an export where the code is, or puts it back if there is no descriptor. Says whether it could. */
  replace(name: string, descriptor?: PropertyDescriptor): boolean;
}

/** Takes the place of an export that is not there. It can be listed in a table of tests, but not used. */
function poisoned(source: ModuleSource, fault: Fault): unknown {
  const fail = (): never => source.fail(fault);
  return source.blame(fault) ? fail() : new Proxy(function (): void {}, { apply: fail, construct: fail });
}

/** What a test gets when it imports a module that lives across the boundary. Its exports are live. */
export function standIn(path: string, source: ModuleSource): object {
  const { loaded } = source;
  const offered = 'names' in loaded ? loaded.names : [];
  const names = offered.filter((name) => name !== WHOLE_MODULE);
  const isCommonJs = offered.includes(WHOLE_MODULE);
  // After `module.exports = f` or `export = f`, the module is that value.
  if (isCommonJs && names.length === 0) return source.read(WHOLE_MODULE) as object;

  /** The tests' own functions and getters are kept here, so the code cannot show others in their place. */
  const replaced = new Map<string, () => unknown>();
  const ownGetters = new WeakSet<object>();

  function replace(key: string | symbol, { value, get: getter }: PropertyDescriptor): boolean {
    if ('fault' in loaded) return source.fail(loaded.fault);
    if (typeof key === 'symbol') return false;
    const isOriginal = getter ? ownGetters.has(getter) : replaced.has(key) && value === source.read(key);
    if (isOriginal) return (replaced.delete(key), source.replace(key));
    // A spy on a function puts it behind a getter that always gives the same.
    const descriptor =
      getter && '_isMockFunction' in getter ? { get: getter } : { value: getter ? getter() : value };
    const isKept = 'get' in descriptor || typeof descriptor.value === 'function';
    if (names.includes(key)) source.read(key);
    if (!source.replace(key, descriptor)) return false;
    if (!names.includes(key)) names.push(key);
    if (isKept) replaced.set(key, descriptor.get ?? ((): unknown => descriptor.value));
    else replaced.delete(key);
    return true;
  }

  function getterOf(key: string): () => unknown {
    const kept = replaced.get(key);
    if (kept !== undefined) return kept;
    const getter = (): unknown => source.read(key);
    ownGetters.add(getter);
    return getter;
  }

  function get(_target: object, key: string | symbol): unknown {
    if (typeof key === 'symbol') return key === Symbol.toStringTag ? 'Module' : undefined;
    if (key === '__esModule') return true;
    if (replaced.has(key)) return replaced.get(key)?.();
    if (names.includes(key)) return source.read(key);
    if (key === 'default' && isCommonJs) return source.read(WHOLE_MODULE);
    if (PROBED.has(key)) return undefined;
    if ('fault' in loaded) return poisoned(source, loaded.fault);
    const message = `${path} does not export ${key}.`;
    return source.isRequired(key) ? poisoned(source, { cause: 'missing-export', message }) : undefined;
  }

  // A module that did not load may have been meant as a function, and calling it should give the real cause.
  const failure = 'fault' in loaded ? (): never => source.fail(loaded.fault) : undefined;
  return new Proxy(failure ? function (): void {}.bind(undefined) : Object.create(null), {
    apply: failure,
    construct: failure,
    get,
    has: (_target, key) => names.includes(key as string),
    ownKeys: () => [...names],
    getOwnPropertyDescriptor: (_target, key) =>
      names.includes(key as string)
        ? { get: getterOf(key as string), enumerable: true, configurable: true }
        : undefined,
    set: (_target, key, value) => replace(key, { value }),
    defineProperty: (_target, key, descriptor) => replace(key, descriptor),
  });
}
