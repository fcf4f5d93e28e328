import type { Bridge } from './bridge';

const { apply } = Reflect;

/**
 * The same bridge, made of this context's own functions. An error from the outer one, such as a stack that ran
 * out inside it, would otherwise hand untrusted code an object from the outer realm.
 */
export function sealed(outer: Bridge): Bridge {
  function seal<Call extends (...args: never[]) => unknown>(call: Call): Call {
    return ((...args) => {
      try {
        return apply(call, undefined, args);
      } catch {
        throw new RangeError('Maximum call stack size exceeded');
      }
    }) as Call;
  }
  return {
    exchange: seal(outer.exchange),
    drain: seal(outer.drain),
    collectGarbage: seal(outer.collectGarbage),
    takeOvertime: seal(outer.takeOvertime),
    takeRejections: seal(outer.takeRejections),
    lend: seal(outer.lend),
  };
}
