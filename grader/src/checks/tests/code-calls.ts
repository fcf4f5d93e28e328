// A suite's function that the code calls may pass the code's arguments on, at once or after any number of awaits
// and timers. It runs in the grader's own process, so what it can reach from there must be limited.
import { AsyncLocalStorage } from 'node:async_hooks';
import { REFUSAL } from '../../boundary/fault';
import type { Called, CallTracker } from '../../boundary/link';
import { isObject } from '../../boundary/wire';

type Callable = (...args: unknown[]) => unknown;
/** Is shown each call of a module's function, and makes it unless it throws. */
export type Gate = (name: string, args: unknown[], call: () => unknown) => unknown;

/** Node's modules that reach the network, start programs or run text as code. */
const REACHES_OUT =
  /^(child_process|cluster|dgram|dns|https?|http2|inspector|net|repl|sqlite|tls|v8|vm|wasi|worker_threads)(\/promises)?$/;

/** Knows whether what is running was started by a call from the code. */
export class CodeCalls implements CallTracker {
  private readonly storage = new AsyncLocalStorage<Called | undefined>();

  get current(): Called | undefined {
    return this.storage.getStore();
  }

  within<Result>(called: Called | undefined, work: () => Result): Result {
    return called === this.current ? work() : this.storage.run(called, work);
  }

  /**
   * A timer's callback, which is to run as part of whatever set it. Node does this only for its own timers.
   *
   * @param called What kind of function it is, if the code holds it and so may have set the timer.
   */
  carry<Args extends unknown[]>(run: (...args: Args) => void, called?: Called): (...args: Args) => void {
    const { current } = this;
    return current === undefined
      ? run
      : (...args): void => this.within(called ?? current, () => run(...args));
  }

  /** One of Node's modules, whose functions are refused during a call from the code if they reach outside. */
  guard(module: string, exports: unknown): unknown {
    if (!REACHES_OUT.test(module)) return exports;
    return behindGate({ ...(exports as object) }, (name, _args, call) => {
      if (this.current !== undefined) throw new Error(`${REFUSAL} ${module}.${name}.`);
      return call();
    });
  }

  /** Following promises slows every one of them. */
  close(): void {
    this.storage.disable();
  }
}

function gated(real: Callable, name: string, gate: Gate): Callable {
  function wrapper(this: unknown, ...args: unknown[]): unknown {
    const target: unknown = new.target;
    return gate(name, args, () =>
      target
        ? Reflect.construct(real, args, target === wrapper ? real : (target as Callable))
        : Reflect.apply(real, this, args),
    );
  }
  wrapper.prototype = real.prototype;
  // Such as `realpath.native`, and the form of `exec` that `promisify` gives.
  for (const key of Reflect.ownKeys(real).filter((one) => !(one in wrapper))) {
    const member: unknown = Reflect.getOwnPropertyDescriptor(real, key)?.value;
    const inner: Callable = (...args) => gate(name, args, () => (member as Callable)(...args));
    Reflect.set(wrapper, key, typeof member === 'function' ? inner : member);
  }
  return Object.defineProperty(wrapper, 'name', { value: real.name });
}

/** Changes a module, which nothing else may share, so that each call of its functions goes through the gate. */
export function behindGate<Module extends object>(exports: Module, gate: Gate): Module {
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(exports))) {
    if (typeof value === 'function') Reflect.set(exports, key, gated(value, key, gate));
    else if (key === 'promises' && isObject(value)) Reflect.set(exports, key, behindGate({ ...value }, gate));
  }
  return exports;
}
