import { refuseDeception } from './forgery';
import { isClass } from './intrinsics';
import type { Ledger } from './ledger';
import { shownMembers } from './mock-members';
import { toProperty } from './snapshot';
import { demand, isObject } from './wire';

const DESCRIPTOR_FIELDS = ['value', 'get', 'set', 'writable', 'enumerable', 'configurable'] as const;

/** Reads the descriptor once, so that what is checked is what is defined. */
function copyDescriptor(given: unknown): PropertyDescriptor {
  demand(isObject(given));
  const fields = DESCRIPTOR_FIELDS.filter((field) => Object.hasOwn(given, field));
  return Object.fromEntries(fields.map((field) => [field, Reflect.get(given, field)]));
}

/**
 * Does what the other side asked of one of this side's functions or instances. It reaches only objects that
 * this side handed over, and only their own properties. A test's function can be called, and no more.
 */
export function operate(ledger: Ledger, op: string, [target, second, ...rest]: readonly unknown[]): unknown {
  const entry = ledger.of(target);
  demand(entry?.mine && (entry.role === 'function' || entry.role === 'instance'));
  const { value } = entry;
  const callOnly = ledger.leads && entry.role === 'function';

  if (op === 'show') return undefined;
  if (op === 'apply') return Reflect.apply(value as () => unknown, second, rest);
  if (op === 'construct') return Reflect.construct(value as () => unknown, rest, second as () => unknown);
  // A test's function may hold an expected answer, so only the code's are shown.
  if (op === 'text' && !ledger.leads) return Function.prototype.toString.call(value);
  if (op === 'lock') return callOnly || Reflect.preventExtensions(value);

  demand(typeof second === 'string' || typeof second === 'symbol');
  if (op === 'fetch') {
    const isShown = shownMembers(ledger, value).includes(second as string);
    demand(!callOnly || isShown || (second === 'prototype' && isClass(value)));
    return Reflect.getOwnPropertyDescriptor(value, second)?.value;
  }
  if (op === 'delete') return callOnly || Reflect.deleteProperty(value, second);
  demand(op === 'define');
  if (callOnly) return true;
  const descriptor = copyDescriptor(rest[0]);
  if (ledger.leads) refuseDeception(value, [toProperty(second, descriptor)]);
  return Reflect.defineProperty(value, second, descriptor);
}
