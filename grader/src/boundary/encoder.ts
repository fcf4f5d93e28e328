import { isClass, nameOfIntrinsic, nameOfPrototype, NEVER_CROSS, wellKnownNames } from './intrinsics';
import { newEntry, type Entry, type Ledger, type Role } from './ledger';
import { shownMembers } from './mock-members';
import { ARRAY, BUFFER, ERROR, isTypedArray, PLAIN, shapeOfBuiltIn, type Shape } from './shapes';
import { capture, forEachInnerObject, lockOf, looksUnchanged, propertiesOf, sameSnapshot } from './snapshot';
import type { Property, Snapshot } from './snapshot';
import { Flag, HOLE, isObject, Lock, MOST_VALUES, Tag, TooBig, UNFETCHED } from './wire';
import type { Introduction, State, Wire, WireProperty } from './wire';
import { isPackageClass } from './package-classes';

const { is } = Object;
const UNDEFINED: Wire = [Tag.undefined];
/** An instance with more properties than this, or a longer text, is shown only when asked for. */
const MOST_SHOWN_UNASKED = 32;
const LONGEST_SHOWN_TEXT = 200;

export interface EncoderHooks {
  /** May put something else in the place of an object that is about to cross for the first time. */
  screen?(value: object): object;
  watchPromise(entry: Entry): void;
}

/** The built-in class that an object descends from, in whichever realm it was made. */
function builtInClassOf(value: object): string {
  for (let link = Reflect.getPrototypeOf(value); link !== null; link = Reflect.getPrototypeOf(link)) {
    const name = nameOfPrototype(link);
    if (name !== undefined) return name.replace('.prototype', '');
  }
  return 'Object';
}

function classify(value: object): { role: Role; shape?: Shape; first?: Snapshot } {
  if (typeof value === 'function') return { role: 'function' };
  if (Array.isArray(value)) return { role: 'data', shape: ARRAY };
  const prototype = Reflect.getPrototypeOf(value);
  const owner = Reflect.getOwnPropertyDescriptor(value, 'constructor')?.value;
  if (typeof owner === 'function' && owner.prototype === value) return { role: 'prototype', shape: PLAIN };
  if (prototype === null || nameOfPrototype(prototype) === 'Object.prototype') {
    const first = capture(value, PLAIN);
    const computed = first.properties.some(({ flags }) => flags & Flag.accessor);
    return computed ? { role: 'instance' } : { role: 'data', shape: PLAIN, first };
  }
  const builtIn = builtInClassOf(value);
  if (builtIn === 'Promise') return { role: 'promise' };
  const shape = shapeOfBuiltIn(value, builtIn);
  if (shape?.name === 'Uint8Array' && prototype.constructor?.name === 'Buffer')
    return { role: 'data', shape: BUFFER };
  return shape === undefined ? { role: 'instance' } : { role: 'data', shape };
}

/** How a test's class, or one that it extends, answers `instanceof`. */
function hasInstanceOf(value: object | null): Property[] {
  if (value === null || !isClass(value)) return [];
  const own = propertiesOf(value, [Symbol.hasInstance]);
  return own.length > 0 ? own : hasInstanceOf(Reflect.getPrototypeOf(value));
}

/** Whether JSON carries each of these as it is. Whole numbers and text are most of what crosses. */
function standForThemselves(values: readonly unknown[]): values is readonly Wire[] {
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (typeof value === 'number' ? !is(value, value | 0) : typeof value !== 'string') return false;
  }
  return true;
}

/** Writes one message: its values, the objects new to the other side, and the changes to those it knows. */
export class Encoder {
  readonly introductions: Introduction[] = [];
  readonly states: State[] = [];
  private readonly pending: { entry: Entry; first?: Snapshot }[] = [];
  private readonly walk: number;
  private count = 0;

  constructor(
    private readonly ledger: Ledger,
    private readonly hooks: EncoderHooks,
  ) {
    this.walk = ledger.newWalk();
  }

  value(value: unknown): Wire {
    if (++this.count > MOST_VALUES) throw new TooBig();
    switch (typeof value) {
      case 'string':
      case 'boolean':
        return value;
      case 'number':
        if (Object.is(value, -0)) return [Tag.oddNumber, '-0'];
        return Number.isFinite(value) ? value : [Tag.oddNumber, String(value)];
      case 'undefined':
        return UNDEFINED;
      case 'bigint':
        return [Tag.bigint, value.toString()];
      case 'symbol':
        return this.symbol(value);
      default:
        return value === null ? null : this.object(value as object);
    }
  }

  values(values: readonly unknown[]): readonly Wire[] {
    if (standForThemselves(values)) {
      if ((this.count += values.length) > MOST_VALUES) throw new TooBig();
      return values;
    }
    const wires: Wire[] = [];
    for (let index = 0; index < values.length; index++) wires[index] = this.value(values[index]);
    return wires;
  }

  /** Looks closely at an object that has already crossed, and at all that it holds. */
  readonly inspect = (value: unknown): void => {
    const entry = isObject(value) ? this.ledger.of(value) : undefined;
    if (entry !== undefined) this.enqueue(entry);
  };

  /** Looks quickly at everything else that is mirrored. */
  scanTheRest(): void {
    this.finish();
    let work = 0;
    const { walk } = this;
    const { mirrored } = this.ledger;
    for (let index = 0; index < mirrored.length; index++) {
      const entry = mirrored[index];
      const { value, shape, snapshot } = entry;
      if (entry.visit === walk || shape === undefined || snapshot === undefined) continue;
      work += 6 + snapshot.content.length + 4 * snapshot.properties.length;
      if (!looksUnchanged(value, shape, snapshot)) this.enqueue(entry);
    }
    this.ledger.work += work;
  }

  finish(): void {
    for (let next = this.pending.pop(); next !== undefined; next = this.pending.pop()) {
      const { entry, first } = next;
      if (entry.shape === undefined) {
        if (Reflect.ownKeys(entry.value).length <= MOST_SHOWN_UNASKED) this.show(entry);
        continue;
      }
      const now = first ?? capture(entry.value, entry.shape);
      const unchanged = entry.snapshot !== undefined && sameSnapshot(now, entry.snapshot);
      this.ledger.work += 40 + 4 * now.content.length + 12 * now.properties.length;
      if (unchanged) forEachInnerObject(now, this.inspect);
      else this.state(entry.id, (entry.snapshot = now));
    }
  }

  /** Sends the own properties of a function or an instance. A test's function shows next to nothing. */
  show({ id, value, role }: Entry): void {
    const callOnly = role === 'function' && this.ledger.leads;
    const keys = callOnly
      ? ['length', ...(isClass(value) ? ['name', 'prototype'] : []), ...shownMembers(this.ledger, value)]
      : Reflect.ownKeys(value).filter((key) => key !== Symbol.hasInstance || !isPackageClass(value));
    const judged = callOnly ? hasInstanceOf(value) : [];
    const properties = propertiesOf(value, keys).map((property): Property => {
      const held = property.value;
      const heavy = isObject(held) || (typeof held === 'string' && held.length > LONGEST_SHOWN_TEXT);
      return heavy && !(property.flags & Flag.accessor) ? { ...property, value: UNFETCHED } : property;
    });
    this.state(id, {
      lock: callOnly ? Lock.open : lockOf(value),
      content: [],
      properties: [...properties, ...judged],
    });
  }

  private state(id: number, { lock, content, properties }: Snapshot): void {
    const wireContent = this.values(content);
    const wireProperties: WireProperty[] = [];
    for (let index = 0; index < properties.length; index++) {
      const { key, flags, value, setter } = properties[index];
      wireProperties[index] =
        flags & Flag.accessor
          ? [this.value(key), flags, this.value(value), this.value(setter)]
          : [this.value(key), flags, this.value(value)];
    }
    this.states.push([id, lock, wireContent, wireProperties]);
  }

  private enqueue(entry: Entry, first?: Snapshot): void {
    if (entry.visit === this.walk) return;
    entry.visit = this.walk;
    if (entry.shape !== undefined || (entry.mine && entry.role === 'instance'))
      this.pending.push({ entry, first });
  }

  private symbol(symbol: symbol): Wire {
    if (symbol === HOLE) return [Tag.hole];
    if (symbol === UNFETCHED) return [Tag.unfetched];
    const name = wellKnownNames.get(symbol);
    if (name !== undefined) return [Tag.wellKnownSymbol, name];
    const key = Symbol.keyFor(symbol);
    if (key !== undefined) return [Tag.registeredSymbol, key];
    const known = this.ledger.of(symbol);
    if (known !== undefined) return [known.id];
    const { id } = this.register(symbol as unknown as object, 'symbol');
    this.introductions.push([id, 'symbol', 0, [this.value(symbol.description)]]);
    return [id];
  }

  private object(original: object): Wire {
    const known = this.ledger.of(original);
    if (known !== undefined) {
      this.enqueue(known);
      return [known.id];
    }
    if (NEVER_CROSS.has(original)) return UNDEFINED;
    const intrinsic = nameOfIntrinsic(original);
    if (intrinsic !== undefined && this.ledger.leads) this.ledger.handedIntrinsics.add(intrinsic);
    if (intrinsic !== undefined && this.ledger.handedIntrinsics.has(intrinsic))
      return [Tag.intrinsic, intrinsic];
    const value = this.hooks.screen?.(original) ?? original;
    const { role, shape, first } = classify(value);
    return this.introduce(value, role, shape, first);
  }

  private introduce(value: object, role: Role, shape?: Shape, first?: Snapshot): Wire {
    const entry = this.register(value, role, shape);
    // A test's stack would show the hidden suite's paths.
    const seed = shape === ERROR && this.ledger.leads ? [''] : (shape?.seed(value) ?? []);
    const kind = role === 'data' ? (shape as Shape).name : role;
    this.introductions.push([entry.id, kind, this.prototypeOf(entry), this.values(seed)]);
    if (role === 'promise') this.hooks.watchPromise(entry);
    this.enqueue(entry, first);
    return [entry.id];
  }

  private register(value: object, role: Role, shape?: Shape): Entry {
    return this.ledger.add(newEntry(this.ledger.newId(), true, role, value, shape));
  }

  private prototypeOf({ value, role, shape }: Entry): Wire {
    const prototype = Reflect.getPrototypeOf(value);
    if (role === 'promise' || prototype === shape?.prototype || (shape && isTypedArray(shape))) return 0;
    if (role === 'function') {
      const inheritsStatics = !this.ledger.leads && prototype !== null && isClass(prototype);
      return inheritsStatics ? this.object(prototype) : 0;
    }
    if (prototype === null) return null;
    const known = this.ledger.of(prototype);
    if (known !== undefined) return [known.id];
    const intrinsic = nameOfPrototype(prototype);
    if (intrinsic !== undefined) return [Tag.intrinsic, intrinsic];
    return typeof prototype === 'function' ? 0 : this.introduce(prototype, 'prototype', PLAIN);
  }
}
