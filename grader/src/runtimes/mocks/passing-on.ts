// A mock often passes a call on to the real thing. The arguments are then the code's choice, so the real thing
// that runs must be the code's own copy, in the sandbox, and never the one that the tests have.
import type { Link } from '../../boundary/link';
import { isObject } from '../../boundary/wire';
import type { OwnerName } from './owners';

type Callable = (...args: unknown[]) => unknown;

const DEEPEST = 2;

/** The same function, unless a mock calls it for the code. */
export function passedOn(
  link: Link,
  { module, path }: OwnerName,
  key: string | undefined,
  real: Callable,
): Callable {
  const theirs = (constructs: boolean, args: unknown[]): unknown =>
    link.request('original', [module, path, key, constructs, ...args]);
  return new Proxy(real, {
    apply: (_real, receiver, args) =>
      link.isServingMock ? theirs(false, args) : Reflect.apply(real, receiver, args),
    construct: (_real, args, newTarget) =>
      link.isServingMock ? (theirs(true, args) as object) : Reflect.construct(real, args, newTarget),
  });
}

/** A copy of a module in which each function is `passedOn`. */
export function modulePassedOn(link: Link, module: string, exports: unknown, path = '', depth = 0): unknown {
  if (!isObject(exports)) return exports;
  const copy: object =
    typeof exports === 'function'
      ? passedOn(link, { module, path }, undefined, exports.bind(undefined) as Callable)
      : {};
  for (const key of [...Object.keys(exports), ...('__esModule' in exports ? ['__esModule'] : [])]) {
    let value: unknown = Reflect.get(exports, key);
    const isHolder = key === 'default' || key === 'promises';
    if (value === exports) value = copy;
    else if (isHolder && depth < DEEPEST)
      value = modulePassedOn(link, module, value, path ? `${path}.${key}` : key, depth + 1);
    else if (typeof value === 'function') value = passedOn(link, { module, path }, key, value as Callable);
    // An instance, such as `http.globalAgent`, has real methods. It is left out of `{ ...actual }`.
    const isInstance =
      typeof value === 'object' &&
      value !== null &&
      !Array.isArray(value) &&
      ![null, Object.prototype].includes(Object.getPrototypeOf(value));
    Object.defineProperty(copy, key, { value, enumerable: !isInstance, writable: true, configurable: true });
  }
  return copy;
}
