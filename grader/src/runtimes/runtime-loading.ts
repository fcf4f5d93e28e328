import { builtText } from '../basics/built';
import type { Confined } from '../sandbox/confined';
import { toFrame } from '../sandbox/frames';
import { ORDER_MARK, type Order } from './subject/bridge';

/** Each is a target in scripts/build/targets.js. */
export type RuntimeName = 'subject' | 'tester';

/** Compiling all of a runtime takes longer than compiling what one run uses, so a short command does not. */
const LOADS_BEFORE_COMPILING = 2;

const loads = new Map<string, { count: number; compiled?: Uint8Array }>();

function framesOf(order: Order, ...texts: string[]): Uint8Array {
  return Buffer.concat([ORDER_MARK + JSON.stringify(order), ...texts].map(toFrame));
}

/**
 * Gives a sandbox a runtime. Says whether that was done with code which an earlier sandbox compiled.
 *
 * @param kind Is the same for sandboxes that can share compiled code.
 * @param isFresh Whether it has run no untrusted code. Only such a one is trusted to compile for the others.
 */
export function loadRuntime(sandbox: Confined, name: RuntimeName, kind: string, isFresh: boolean): boolean {
  const text = `(() => {\n${builtText(`${name}.js`)}\nreturn runtime.start })()`;
  const load = loads.get(`${name} ${kind}`) ?? { count: 0 };
  loads.set(`${name} ${kind}`, load);
  if (++load.count > LOADS_BEFORE_COMPILING && isFresh && load.compiled === undefined) {
    sandbox.sendFrames(framesOf({ kind: 'compile' }, text));
    load.compiled = framesOf({ kind: 'runtime', name }, text, sandbox.receive());
  }
  sandbox.sendFrames(load.compiled ?? framesOf({ kind: 'runtime', name }, text, ''));
  return sandbox.receive() === 'true';
}
