// A test's function can only be called. One that takes a module's place must also show the members that the module has.
import type { Ledger } from './ledger';
import type { Property } from './snapshot';
import { isObject } from './wire';

/** How a mock function is set up and what it has recorded, in Jest, Vitest and `node:test`. */
const CONTROLS = /^(mock($|[A-Z])|_|getMock|withImplementation$|whenCalledWith$)/;
const OF_EVERY_FUNCTION = ['length', 'name', 'arguments', 'caller'];
const DEEPEST = 5;

function membersOf(value: object): string[] {
  // All of a Sinon stub's members are controls.
  if (Object.hasOwn(value, 'isSinonProxy')) return [];
  const isFunction = typeof value === 'function';
  return Object.getOwnPropertyNames(value).filter(
    (key) => !isFunction || !(CONTROLS.test(key) || OF_EVERY_FUNCTION.includes(key)),
  );
}

/** The members of a test's function that the other side may read. */
export function shownMembers(ledger: Ledger, value: object): string[] {
  return ledger.mocks.get(value) === 'whole' ? membersOf(value) : [];
}

/**
 * Notes that a value takes the place of something in the code's world. Says whether it is, or holds, a function:
 * plain data is left to be kept in step like any other.
 */
export function markAsMock(ledger: Ledger, value: unknown, depth = 0): boolean {
  if (!isObject(value) || depth > DEEPEST) return false;
  if (Array.isArray(value) || ArrayBuffer.isView(value) || ledger.of(value)?.mine === false) return false;
  if (ledger.mocks.get(value) === 'whole') return true;
  ledger.mocks.set(value, 'whole');
  const marked = membersOf(value).filter((key) =>
    markAsMock(ledger, Object.getOwnPropertyDescriptor(value, key)?.value, depth + 1),
  );
  if (typeof value !== 'function' && marked.length === 0) ledger.mocks.delete(value);
  return ledger.mocks.has(value);
}

/** What the other side says that a mock now holds, with its functions put back: they keep the record of calls. */
export function withFunctionsKept(
  ledger: Ledger,
  claimed: Property[],
  before: readonly Property[],
): Property[] {
  const properties = new Map(claimed.map((property) => [property.key, property]));
  for (const property of before) {
    const { key, value } = property;
    if (typeof value === 'function' ? ledger.of(value)?.mine : ledger.mocks.has(value as object))
      properties.set(key, property);
  }
  return [...properties.values()];
}
