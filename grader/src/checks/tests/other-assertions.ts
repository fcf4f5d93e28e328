// The runner counts a suite's assertions, and `verify` switches them off. These let it do so for Chai and node:assert.
import { AssertionError } from 'node:assert';
import { isAssertionError, noteAssertionClass } from '../../boundary/fault';
import type { Call } from '../../runtimes/styles/style-host';

/** Counts one assertion, and says whether it may fail the test. */
export type OnAssertion = () => boolean;

interface Chai {
  readonly Assertion: { readonly prototype: { assert: Call } };
  readonly AssertionError: { readonly prototype: object };
}

function ignoreFailure(error: unknown): void {
  if (!isAssertionError(error)) throw error;
}

function counted(assertion: Call, onAssertion: OnAssertion): Call {
  return function (this: unknown, ...args): unknown {
    if (onAssertion()) return assertion.apply(this, args);
    try {
      return (assertion.apply(this, args) as Promise<void> | undefined)?.catch(ignoreFailure);
    } catch (error) {
      return ignoreFailure(error);
    }
  };
}

/** Node's own would quote the line that called it, which is not the suite's. */
function ok(value: unknown, message?: string | Error): void {
  if (value) return;
  if (message instanceof Error) throw message;
  throw new AssertionError({ message, actual: value, expected: true, operator: '==' });
}

/** A copy of `node:assert` or of its strict form. */
function observedAssert(assert: object, onAssertion: OnAssertion): Call {
  const copy = counted(ok as Call, onAssertion);
  for (const [name, member] of Object.entries(assert)) {
    if (name === 'strict')
      Reflect.set(copy, name, member === assert ? copy : observedAssert(member, onAssertion));
    else if (name === 'ok') Reflect.set(copy, name, copy);
    else Reflect.set(copy, name, /^[a-z]/.test(name) ? counted(member, onAssertion) : member);
  }
  return copy;
}

const originals = new WeakMap<object, Call>();

/** Every one of Chai's assertions, in each of its three styles, ends in this one method. */
function observeChai(library: unknown, onAssertion: OnAssertion): void {
  const { Assertion, AssertionError: failure } = library as Chai;
  const { prototype } = Assertion;
  if (!originals.has(prototype)) originals.set(prototype, prototype.assert);
  prototype.assert = counted(originals.get(prototype) as Call, onAssertion);
  noteAssertionClass(failure);
}

/** What a suite gets for a library that it imports by this name. */
export function observed(name: string, library: unknown, onAssertion: OnAssertion): unknown {
  if (name === 'chai') observeChai(library, onAssertion);
  return name === 'assert' || name === 'assert/strict'
    ? observedAssert(library as object, onAssertion)
    : library;
}
