// Jest's matchers ask a value questions about itself. These checks refuse the answers that would decide a test.
import { intrinsicNamed, nameOfIntrinsic } from './intrinsics';
import type { Property } from './snapshot';
import { demand, Flag, isObject, UNFETCHED } from './wire';

const LONGEST_CHAIN = 64;
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** Keys by which Jest knows a matcher, a mock, a React element or a value that prints itself. */
const JESTS_KEYS: ReadonlySet<unknown> = new Set([
  'asymmetricMatch',
  'toAsymmetricMatcher',
  '$$typeof',
  '_isMockFunction',
  Symbol.hasInstance,
  INSPECT,
]);

/** A subclass of a built-in may change how it is altered and printed, but not what it is seen to hold. */
const OVERRIDABLE: ReadonlySet<unknown> = new Set([
  ...['constructor', 'toString', 'toJSON', 'add', 'get', 'set', 'delete', 'clear'],
  ...['push', 'pop', 'shift', 'unshift', 'splice', 'sort', 'reverse', 'fill'],
]);

const TYPE_NAME =
  /^(string|number|boolean|bigint|symbol|null|undefined|function|object|array|map|set|weakset|date|regexp|error|promise)$/i;

export function isTypeName(tag: string): boolean {
  return TYPE_NAME.test(tag) || intrinsicNamed(tag) !== undefined;
}

/** Whether a property could deceive an assertion library other than Jest's. */
export type Refusal = (owner: object, property: Property) => boolean;
let otherRefusal: Refusal | undefined;

/** Sets what is refused besides, while a suite that uses such a library runs. */
export function refuseAlso(refusal: Refusal | undefined): void {
  otherRefusal = refusal;
}

const DECEPTIVE_ANSWERS = new Map<unknown, (answer: unknown) => boolean>([
  // `toThrow` checks that a message is text and then reads it again.
  [
    'message',
    (answer) => isObject(answer) && ('includes' in answer || 'indexOf' in answer) && !Array.isArray(answer),
  ],
  [Symbol.toStringTag, (answer) => typeof answer !== 'string' || isTypeName(answer)],
]);
const honestGetters = new WeakSet<object>();

/** The first built-in prototype that an object inherits from. */
export function builtInBase(value: object): object | undefined {
  let prototype = Reflect.getPrototypeOf(value);
  for (let depth = 0; prototype !== null; depth++) {
    demand(depth < LONGEST_CHAIN);
    if (nameOfIntrinsic(prototype) !== undefined) return prototype;
    prototype = Reflect.getPrototypeOf(prototype);
  }
  return undefined;
}

function shadowsBuiltIn(base: object | undefined, key: string | symbol): boolean {
  if (base === undefined || base === Object.prototype || base === Error.prototype) return false;
  if (base instanceof Error || typeof base === 'function') return false;
  return key in base && !OVERRIDABLE.has(key);
}

function isDeceptive({ key, flags, value }: Property, base: object | undefined): boolean {
  const computed = (flags & Flag.accessor) !== 0;
  const active = computed || value === UNFETCHED || isObject(value);
  if (JESTS_KEYS.has(key)) return active || typeof value === 'symbol' || value === true;
  if (key === 'constructor') return computed || (isObject(value) && nameOfIntrinsic(value) !== undefined);
  if (key === Symbol.toStringTag && computed) return !honestGetters.has(value as object);
  if (key === Symbol.toStringTag) return active || intrinsicNamed(String(value)) !== undefined;
  if (typeof key === 'string' && key.startsWith('@@__IMMUTABLE')) return true;
  return (active || key === 'size') && shadowsBuiltIn(base, key);
}

/** A class may choose how `console.log` shows it. That is no fault, but the tests do not see it. */
export function isShownToTests({ key }: Property): boolean {
  return key !== INSPECT;
}

/** @throws Forged */
export function refuseDeception(owner: object, properties: readonly Property[]): void {
  if (properties.length === 0) return;
  const base = builtInBase(owner);
  for (const property of properties) {
    if (isDeceptive(property, base) || otherRefusal?.(owner, property)) {
      demand(false, `A value had its own ${String(property.key).slice(0, 60)}, which could deceive a test.`);
    }
  }
}

/** The same property, with a getter whose answer is checked on every reading, if a matcher relies on it. */
export function withHonestGetter(property: Property): Property {
  const { key, flags, value: getter } = property;
  const deceives = DECEPTIVE_ANSWERS.get(key);
  if (deceives === undefined || !(flags & Flag.accessor) || typeof getter !== 'function') return property;
  function value(this: unknown): unknown {
    const answer: unknown = Reflect.apply(getter as () => unknown, this, []);
    return deceives?.(answer) ? undefined : answer;
  }
  honestGetters.add(value);
  return { ...property, value };
}
