import { ARRAY, PLAIN, type Shape } from './shapes';
import { Flag, HOLE, Lock } from './wire';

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
  for (const key of keys) {
    const descriptor = Reflect.getOwnPropertyDescriptor(value, key);
    if (descriptor !== undefined) properties.push(toProperty(key, descriptor));
  }
  return properties;
}

export function lockOf(value: object): number {
  if (Object.isExtensible(value)) return Lock.open;
  if (Object.isFrozen(value)) return Lock.frozen;
  return Object.isSealed(value) ? Lock.sealed : Lock.unextendable;
}

export function applyLock(value: object, lock: number): void {
  if (lock === Lock.open) return;
  if (lock === Lock.unextendable || ArrayBuffer.isView(value)) Object.preventExtensions(value);
  else if (lock === Lock.sealed) Object.seal(value);
  else Object.freeze(value);
}

export function capture(value: object, shape: Shape): Snapshot {
  const content = shape.read(value);
  return { lock: lockOf(value), content, properties: propertiesOf(value, shape.keys(value, content)) };
}

/** Makes an object hold what a snapshot says. It defines and never assigns, so `__proto__` is only a name. */
export function restore(value: object, shape: Shape, wanted: Snapshot, previous: Snapshot | undefined): void {
  shape.write(value, wanted.content);
  const before = previous?.properties ?? [];
  // Keys keep the order in which they were added, so those after the first difference are added again.
  const firstMoved = before.findIndex(({ key }, index) => wanted.properties[index]?.key !== key);
  if (firstMoved >= 0) {
    const staying = new Set(Object.isExtensible(value) ? [] : wanted.properties.map(({ key }) => key));
    for (const { key } of before.slice(firstMoved)) if (!staying.has(key)) Reflect.deleteProperty(value, key);
  }
  for (const property of wanted.properties)
    Reflect.defineProperty(value, property.key, toDescriptor(property));
  applyLock(value, wanted.lock);
}

function sameContent(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!Object.is(a[index], b[index])) return false;
  return true;
}

export function sameSnapshot(a: Snapshot, b: Snapshot): boolean {
  return (
    a.lock === b.lock &&
    sameContent(a.content, b.content) &&
    a.properties.length === b.properties.length &&
    a.properties.every(({ key, flags, value, setter }, index) => {
      const other = b.properties[index];
      return (
        key === other.key && flags === other.flags && Object.is(value, other.value) && setter === other.setter
      );
    })
  );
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
    if (array.length !== content.length) return false;
    for (let index = 0; index < content.length; index++) {
      const item = array[index];
      if (!Object.is(item === undefined && !(index in array) ? HOLE : item, content[index])) return false;
    }
  } else if (shape !== PLAIN) {
    if (!sameContent(shape.read(value), content)) return false;
  } else {
    const keys = Object.keys(value);
    let next = 0;
    for (const { key, flags } of properties) {
      if (flags & Flag.enumerable && typeof key === 'string' && keys[next++] !== key) return false;
    }
    if (next !== keys.length) return false;
  }
  for (const { key, flags, value: held } of properties) {
    if (!(flags & Flag.accessor) && !Object.is((value as Record<PropertyKey, unknown>)[key], held))
      return false;
  }
  return Object.isExtensible(value) === (lock === Lock.open);
}

export function forEachChild(snapshot: Snapshot, visit: (child: unknown) => void): void {
  for (const item of snapshot.content) visit(item);
  for (const property of snapshot.properties) visit(property.value);
}
