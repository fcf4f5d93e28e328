import { ARRAY, PLAIN, type Shape } from './shapes';
import { Flag, HOLE, Lock } from './wire';

// This file runs for every object on every call, mostly in a new context, before V8 has optimised anything.
// There a loop by index is several times as fast as `for…of`, and a global is dear to look up.
const { is, isExtensible, keys: keysOf } = Object;
const { getOwnPropertyDescriptor } = Reflect;
const { enumerable: ENUMERABLE, accessor: ACCESSOR } = Flag;

export interface Property {
  readonly key: string | symbol;
  readonly flags: number;
  /** For an accessor, the getter. */
  readonly value: unknown;
  readonly setter?: unknown;
}

/** One level of an object, as both sides last agreed that it was. */
export interface Snapshot {
  readonly lock: number;
  readonly content: readonly unknown[];
  readonly properties: readonly Property[];
}

export function toProperty(key: string | symbol, descriptor: PropertyDescriptor): Property {
  const flags =
    (descriptor.enumerable ? Flag.enumerable : 0) | (descriptor.configurable ? Flag.configurable : 0);
  return 'value' in descriptor
    ? { key, flags: flags | (descriptor.writable ? Flag.writable : 0), value: descriptor.value }
    : { key, flags: flags | Flag.accessor, value: descriptor.get, setter: descriptor.set };
}

export function toDescriptor({ flags, value, setter }: Property): PropertyDescriptor {
  const enumerable = (flags & Flag.enumerable) !== 0;
  const configurable = (flags & Flag.configurable) !== 0;
  return flags & Flag.accessor
    ? { enumerable, configurable, get: value as () => unknown, set: setter as (value: unknown) => void }
    : { enumerable, configurable, writable: (flags & Flag.writable) !== 0, value };
}

export function propertiesOf(value: object, keys: readonly (string | symbol)[]): Property[] {
  const properties = [];
  for (let index = 0; index < keys.length; index++) {
    const descriptor = getOwnPropertyDescriptor(value, keys[index]);
    if (descriptor !== undefined) properties.push(toProperty(keys[index], descriptor));
  }
  return properties;
}

export function lockOf(value: object): number {
  if (isExtensible(value)) return Lock.open;
  if (Object.isFrozen(value)) return Lock.frozen;
  return Object.isSealed(value) ? Lock.sealed : Lock.unextendable;
}

function applyLock(value: object, lock: number): void {
  if (lock === Lock.open) return;
  if (lock === Lock.unextendable || ArrayBuffer.isView(value)) Object.preventExtensions(value);
  else if (lock === Lock.sealed) Object.seal(value);
  else Object.freeze(value);
}

export function capture(value: object, shape: Shape): Snapshot {
  const content = shape.read(value);
  return { lock: lockOf(value), content, properties: propertiesOf(value, shape.keys(value, content)) };
}

/** Keys keep the order in which they were added, so those after the first difference must be added again. */
function dropMovedKeys(value: object, before: readonly Property[], wanted: readonly Property[]): void {
  const firstMoved = before.findIndex(({ key }, index) => wanted[index]?.key !== key);
  if (firstMoved < 0) return;
  const staying = new Set(isExtensible(value) ? [] : wanted.map(({ key }) => key));
  for (const { key } of before.slice(firstMoved)) if (!staying.has(key)) Reflect.deleteProperty(value, key);
}

/** Makes an object hold what a snapshot says. It defines and never assigns, so `__proto__` is only a name. */
export function restore(value: object, shape: Shape, wanted: Snapshot, previous: Snapshot | undefined): void {
  shape.write(value, wanted.content);
  const { properties } = wanted;
  if (previous !== undefined) dropMovedKeys(value, previous.properties, properties);
  for (let index = 0; index < properties.length; index++)
    Reflect.defineProperty(value, properties[index].key, toDescriptor(properties[index]));
  applyLock(value, wanted.lock);
}

function sameContent(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!is(a[index], b[index])) return false;
  return true;
}

export function sameSnapshot(a: Snapshot, b: Snapshot): boolean {
  const count = a.properties.length;
  if (a.lock !== b.lock || count !== b.properties.length || !sameContent(a.content, b.content)) return false;
  for (let index = 0; index < count; index++) {
    const one = a.properties[index];
    const other = b.properties[index];
    if (one.key !== other.key || one.flags !== other.flags || one.setter !== other.setter) return false;
    if (!is(one.value, other.value)) return false;
  }
  return true;
}

/**
 * The fast comparison, made on every message for every mirrored object. It sees items, entries, values and
 * keys. Rarer changes, such as a name added to an array, are seen when the object next takes part in a call.
 */
export function looksUnchanged(
  value: object,
  shape: Shape,
  { lock, content, properties }: Snapshot,
): boolean {
  if (shape === ARRAY) {
    if (lock === Lock.frozen) return true;
    const array = value as unknown[];
    const { length } = content;
    if (array.length !== length) return false;
    for (let index = 0; index < length; index++) {
      const item = array[index];
      if (!is(item === undefined && !(index in array) ? HOLE : item, content[index])) return false;
    }
  } else if (shape !== PLAIN) {
    if (!sameContent(shape.read(value), content)) return false;
  } else {
    const keys = keysOf(value);
    let next = 0;
    for (let index = 0; index < properties.length; index++) {
      const { key, flags } = properties[index];
      if (flags & ENUMERABLE && typeof key === 'string' && keys[next++] !== key) return false;
    }
    if (next !== keys.length) return false;
  }
  for (let index = 0; index < properties.length; index++) {
    const { key, flags, value: held } = properties[index];
    if (!(flags & ACCESSOR) && !is((value as Record<PropertyKey, unknown>)[key], held)) return false;
  }
  return isExtensible(value) === (lock === Lock.open);
}

export function forEachInnerObject({ content, properties }: Snapshot, visit: (inner: object) => void): void {
  const { length } = content;
  for (let index = 0, count = length + properties.length; index < count; index++) {
    const child = index < length ? content[index] : properties[index - length].value;
    if (typeof child === 'object' ? child !== null : typeof child === 'function') visit(child as object);
  }
}

export function forEachChild({ content, properties }: Snapshot, visit: (child: unknown) => void): void {
  for (let index = 0; index < content.length; index++) visit(content[index]);
  for (let index = 0; index < properties.length; index++) visit(properties[index].value);
}
