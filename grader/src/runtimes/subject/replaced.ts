import { isObject } from '../../boundary/wire';
import { follow, LANGUAGE_OWNERS } from '../mocks/owners';

type Callable = (...args: unknown[]) => unknown;

// Taken now, since any of them may be replaced.
const { apply, construct, defineProperty, deleteProperty, getOwnPropertyDescriptor } = Reflect;
const { captureStackTrace } = Error;
const FirstDate = Date;
const { exec } = RegExp.prototype;
/** A stack whose first frame is in Playmark's own script, or in the one that gives `fs`. */
const CALLED_BY_RUNTIME = /^.*\n.*[ (](playmark|node:fs):\d/;

/** A method of the language that goes to the tests when the code calls it, and not when the runtime does. */
function forCodeOnly(replacement: Callable, original: Callable): Callable {
  return function either(this: unknown, ...args: unknown[]): unknown {
    const call = { stack: '' };
    captureStackTrace(call, either);
    return apply(apply(exec, CALLED_BY_RUNTIME, [call.stack]) ? original : replacement, this, args);
  };
}

/** Sending `console` or `fs` itself along with each call would be slow, and of no use to the tests. */
function withoutReceiver(replacement: Callable, owner: object, original: unknown): Callable {
  const wrapper: Callable = new Proxy(replacement, {
    apply: (_target, receiver, args) => apply(replacement, receiver === owner ? undefined : receiver, args),
    construct: (_target, args, newTarget) =>
      construct(replacement, args, newTarget === wrapper ? replacement : newTarget),
    // A subclass of `Date` that is made by a test has `Date.now` too.
    get: (_target, key) =>
      Reflect.get(replacement, key) ?? (isObject(original) ? Reflect.get(original, key) : undefined),
  });
  return wrapper;
}

/** The globals and packages' members that the tests have replaced, and what they were. */
export class Replaced {
  private readonly originals = new Map<object, Map<string, PropertyDescriptor | undefined>>();

  /** @param outsideModule Gives a package, or one of Node's modules. */
  constructor(private readonly outsideModule: (name: string) => unknown) {}

  replace(module: string | undefined, path: string, key: string, given: unknown): void {
    const owner = this.ownerOf(module, path);
    const before = getOwnPropertyDescriptor(owner, key);
    const saved = this.originals.get(owner) ?? new Map();
    this.originals.set(owner, saved.has(key) ? saved : saved.set(key, before));
    let value = given;
    if (typeof given === 'function') {
      const original = this.original(owner, key) as Callable;
      value = withoutReceiver(given as Callable, owner, original);
      if (module === undefined && LANGUAGE_OWNERS.includes(path))
        value = forCodeOnly(value as Callable, original);
    }
    defineProperty(owner, key, {
      value,
      writable: true,
      configurable: true,
      enumerable: before?.enumerable ?? true,
    });
  }

  restore(module: string | undefined, path: string, key: string): void {
    const owner = this.ownerOf(module, path);
    const saved = this.originals.get(owner);
    if (!saved?.has(key)) return;
    const descriptor = saved.get(key);
    if (descriptor === undefined) deleteProperty(owner, key);
    else defineProperty(owner, key, descriptor);
  }

  /** Calls a member as it was before it was replaced, or with no key the owner itself. */
  callOriginal(
    module: string,
    path: string,
    key: string | undefined,
    constructs: boolean,
    args: unknown[],
  ): unknown {
    const owner = this.ownerOf(module, path);
    const original = (key === undefined ? owner : this.original(owner, key)) as Callable;
    return constructs ? construct(original, args) : apply(original, owner, args);
  }

  private original(owner: object, key: string): unknown {
    const saved = this.originals.get(owner);
    return saved?.has(key) ? saved.get(key)?.value : Reflect.get(owner, key);
  }

  private ownerOf(module: string | undefined, path: string): object {
    const start = module === undefined ? globalThis : this.outsideModule(module);
    const from = module === undefined && /^Date\b/.test(path) ? { Date: FirstDate } : start;
    return Object(follow(from, path));
  }
}
