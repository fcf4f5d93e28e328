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
  refuseChange(name: string): never;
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

  function get(_target: object, key: string | symbol): unknown {
    if (typeof key === 'symbol') return key === Symbol.toStringTag ? 'Module' : undefined;
    if (key === '__esModule') return true;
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
    getOwnPropertyDescriptor: (target, key) =>
      names.includes(key as string)
        ? { get: () => get(target, key), enumerable: true, configurable: true }
        : undefined,
    set: (_target, key) => source.refuseChange(String(key)),
    defineProperty: (_target, key) => source.refuseChange(String(key)),
  });
}
