// Node's own promises belong to the process around a context, where nothing ever runs their callbacks. So the
// functions of lent modules that make promises are replaced with ones that make the context's.
import type Assert from 'node:assert';
import type { EventEmitter } from 'node:events';

type Callback = (...args: unknown[]) => unknown;

const custom = Symbol.for('nodejs.util.promisify.custom');

function promisifying(original: Callback): Callback {
  function promisified(this: unknown, ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) =>
      original.call(this, ...args, (error: unknown, value: unknown) =>
        error ? reject(error) : resolve(value),
      ),
    );
  }
  return Reflect.get(original, custom) ?? promisified;
}

export const promisify = Object.assign(promisifying, { custom });

function once(emitter: EventEmitter, name: string): Promise<unknown[]> {
  return new Promise((resolve, reject) => {
    const onEvent = (...args: unknown[]): void => (emitter.off('error', onError), resolve(args));
    const onError = (error: unknown): void => (emitter.off(name, onEvent), reject(error));
    emitter.once(name, onEvent).once('error', onError);
  });
}

/** Waits for a promise, and has `check` look at a function that ends the same way. */
function awaiting(check: Callback): Callback {
  return async (work, ...expected) => {
    const promise = typeof work === 'function' ? work() : work;
    try {
      await promise;
    } catch (error) {
      return check(
        () => {
          throw error;
        },
        ...expected,
      );
    }
    return check(() => undefined, ...expected);
  };
}

export function withOwnPromises(name: string, lent: unknown): unknown {
  if (name === 'util') Object.assign(lent as object, { promisify });
  if (name === 'events') Object.assign(lent as object, { once });
  if (name.startsWith('assert')) {
    const assert = lent as typeof Assert;
    const rejects = awaiting(assert.throws as Callback);
    const doesNotReject = awaiting(assert.doesNotThrow as Callback);
    for (const one of [assert, assert.strict]) Object.assign(one, { rejects, doesNotReject });
  }
  return lent;
}
