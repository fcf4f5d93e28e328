import { refuseExplosion } from './expansion';
import { builtInBase, isShownToTests, refuseDeception, withHonestGetter } from './forgery';
import { Handle, type Remote } from './handle';
import { intrinsicNamed, wellKnownSymbols } from './intrinsics';
import { newEntry, type Entry, type Ledger } from './ledger';
import { withFunctionsKept } from './mock-members';
import { ARRAY, ERROR, PLAIN, shapeNamed } from './shapes';
import { restore, type Property, type Snapshot } from './snapshot';
import { demand, Flag, HOLE, isObject, listOf, Lock, MOST_VALUES, Tag, TooBig, UNFETCHED } from './wire';
import type { Introduction, Message, Settlement, State, Wire, WireProperty } from './wire';

const LONGEST_BIGINT = 100_000;
const ARRAY_INDEX = /^(0|[1-9]\d*)$/;

/** Reads one message, and makes this side's objects agree with it. Every part is checked before it is used. */
export class Decoder {
  updates: unknown[][] = [];
  /** Marks the entries that this message introduces. */
  private readonly walk: number;
  /** How many references this message made, to tell whether any object was referred to twice. */
  private references = 0;
  private count = 0;
  private grewAnOldObject = false;

  /** @param before Is given what each changed object held, unless it has that already. */
  constructor(
    private readonly ledger: Ledger,
    private readonly remote: Remote,
    private readonly before: Map<object, Snapshot>,
  ) {
    this.walk = ledger.newWalk();
  }

  /** @throws Forged or TooBig. Any other error also means that the message was malformed. */
  read(message: Message): unknown[] {
    if (message.introductions !== undefined || message.states !== undefined)
      this.readObjects(listOf(message.introductions), listOf(message.states));
    if (message.settlements !== undefined) this.settle(listOf(message.settlements));
    const values = this.values(message.values);
    if (message.updates !== undefined)
      this.updates = listOf(message.updates).map((update) => this.values(update));
    if (message.released !== undefined) this.release(listOf(message.released));
    return values;
  }

  private readObjects(introductions: readonly Introduction[], states: readonly State[]): void {
    const { ledger } = this;
    const entries: Entry[] = [];
    const inheriting: number[] = [];
    for (let index = 0; index < introductions.length; index++) {
      entries[index] = this.create(introductions[index]);
      if (introductions[index][2] !== 0) inheriting.push(index);
    }
    inheriting.forEach((index) => this.setPrototype(entries[index], introductions[index][2]));
    if (ledger.leads) inheriting.forEach((index) => this.checkLineage(entries[index]));
    const referencesBefore = this.references;
    for (let index = 0; index < states.length; index++) this.applyState(states[index]);
    const sharing = this.references - referencesBefore >= entries.length && entries.length > 0;
    if (ledger.leads && this.grewAnOldObject) refuseExplosion(ledger, ledger.mirrored);
    else if (ledger.leads && (sharing || entries.length > 16)) refuseExplosion(ledger, entries);
    demand(entries.every((entry) => entry.shape === undefined || entry.snapshot !== undefined));
  }

  private settle(settlements: readonly Settlement[]): void {
    for (const [id, fulfilled, value] of settlements) {
      const settle = this.ledger.withId(id)?.settle;
      demand(settle);
      settle(fulfilled === true, this.value(value));
    }
  }

  private release(ids: readonly number[]): void {
    const entries = ids.map((id) => this.ledger.withId(id));
    this.ledger.remove(entries.filter((entry): entry is Entry => entry?.role === 'data'));
  }

  /** The list was made by `JSON.parse` for this message alone, so each value takes the place of its wire. */
  private values(wires: readonly Wire[] | undefined, alsoAllowed?: symbol): unknown[] {
    const values = listOf(wires) as unknown[];
    for (let index = 0; index < values.length; index++) {
      if (typeof values[index] === 'object') values[index] = this.value(values[index] as Wire, alsoAllowed);
      else if (++this.count > 2 * MOST_VALUES) throw new TooBig();
    }
    return values;
  }

  private value(wire: Wire, alsoAllowed?: symbol): unknown {
    if (++this.count > 2 * MOST_VALUES) throw new TooBig();
    if (typeof wire !== 'object' || wire === null) return wire;
    demand(Array.isArray(wire));
    const tag = wire[0];
    if (typeof tag === 'number') {
      const entry = this.ledger.withId(tag);
      demand(entry);
      this.references++;
      return entry.value;
    }
    if (tag === Tag.undefined) return undefined;
    if (tag === Tag.hole || tag === Tag.unfetched) {
      demand(alsoAllowed === (tag === Tag.hole ? HOLE : UNFETCHED));
      return alsoAllowed;
    }
    const detail = wire[1];
    demand(typeof detail === 'string');
    if (tag === Tag.oddNumber) return Number(detail);
    if (tag === Tag.registeredSymbol) return Symbol.for(detail);
    if (tag === Tag.wellKnownSymbol) return wellKnownSymbols.get(detail) ?? Symbol(detail);
    if (tag === Tag.bigint) {
      if (detail.length > LONGEST_BIGINT) throw new TooBig();
      return BigInt(detail);
    }
    if (!this.ledger.leads) this.ledger.handedIntrinsics.add(detail);
    demand(tag === Tag.intrinsic && this.ledger.handedIntrinsics.has(detail));
    return intrinsicNamed(detail);
  }

  private create(introduction: Introduction): Entry {
    demand(Array.isArray(introduction));
    const { 0: id, 1: kind, 3: wireSeed } = introduction as Introduction;
    demand(this.ledger.isFreeForOtherSide(id));
    const seed = this.values(wireSeed);
    demand(!seed.some(isObject));
    const entry = this.counterpart(id, kind, seed);
    entry.visit = this.walk;
    return this.ledger.add(entry);
  }

  private counterpart(id: number, kind: string, seed: unknown[]): Entry {
    if (kind === 'function' || kind === 'instance') {
      const handle = new Handle(this.remote, kind === 'function');
      return newEntry(id, false, kind, handle.proxy, undefined, handle);
    }
    if (kind === 'symbol') return newEntry(id, false, kind, Symbol(seed[0] as string) as unknown as object);
    if (kind === 'prototype') return newEntry(id, false, kind, {}, PLAIN);
    if (kind === 'promise') {
      let settle: Entry['settle'];
      const value = new Promise((resolve, reject) => {
        settle = (fulfilled, outcome): void => (fulfilled ? resolve : reject)(outcome);
      });
      // A rejection that no test waits for must not bring the grader down.
      value.catch(() => undefined);
      return Object.assign(newEntry(id, false, kind, value), { settle });
    }
    const shape = shapeNamed(kind);
    demand(shape);
    // A length is cheap to send and dear to allocate.
    if (typeof seed[0] === 'number' && shape.name.includes('Array')) this.count += Math.max(0, seed[0]);
    if (this.count > 2 * MOST_VALUES) throw new TooBig();
    return newEntry(id, false, 'data', shape.create(seed), shape);
  }

  private setPrototype(entry: Entry, wire: Wire): void {
    demand(entry.role !== 'promise' && entry.role !== 'symbol' && (wire === null || Array.isArray(wire)));
    const prototype = wire?.[0] === Tag.intrinsic ? intrinsicNamed(wire[1]) : this.value(wire);
    demand(
      prototype === null ||
        (isObject(prototype) && (typeof prototype === 'function') === (entry.role === 'function')),
    );
    demand(
      typeof prototype !== 'function' || this.ledger.of(prototype)?.mine === false || !this.ledger.leads,
    );
    demand(Reflect.setPrototypeOf(entry.handle?.target ?? entry.value, prototype));
  }

  /** An array must really descend from Array, or its methods could be anybody's. */
  private checkLineage({ value, shape, role }: Entry): void {
    if (role === 'symbol') return;
    const base = builtInBase(value);
    if (shape === undefined || shape === PLAIN) return;
    demand(base === shape.prototype || (shape === ERROR && base instanceof Error));
  }

  private property(wire: WireProperty, owner: Entry): Property {
    demand(Array.isArray(wire));
    const { 0: wireKey, 1: flags, 2: wireValue } = wire as WireProperty;
    const key = this.value(wireKey);
    demand((typeof key === 'string' || typeof key === 'symbol') && Number.isInteger(flags));
    if (owner.shape === ARRAY && typeof key === 'string') demand(key !== 'length' && !ARRAY_INDEX.test(key));
    const accessor = (flags & Flag.accessor) !== 0;
    const value = this.value(wireValue, owner.handle && !accessor ? UNFETCHED : undefined);
    const named = typeof value === 'function' ? this.ledger.of(value) : undefined;
    if (named !== undefined && typeof key === 'string') named.label ??= key;
    if (!accessor) return { key, flags, value };
    const setter = this.value(wire[3] as Wire);
    demand([value, setter].every((part) => part === undefined || typeof part === 'function'));
    return { key, flags, value, setter };
  }

  private applyState(state: State): void {
    demand(Array.isArray(state));
    const { 0: id, 1: lock, 2: wireContent, 3: wireProperties } = state as State;
    const entry = this.ledger.withId(id);
    demand(
      entry &&
        (lock === Lock.open || lock === Lock.unextendable || lock === Lock.sealed || lock === Lock.frozen),
    );
    const referencesBefore = this.references;
    const hole = entry.shape === ARRAY ? HOLE : undefined;
    const content = this.values(wireContent, hole);
    let properties = listOf(wireProperties).map((wire) => this.property(wire, entry));
    if (this.ledger.leads) {
      // What a test's own classes do is not the other side's to change.
      if (entry.mine && entry.role === 'prototype') return;
      properties = properties.filter(isShownToTests).map(withHonestGetter);
      refuseDeception(entry.value, properties);
      if (this.ledger.mocks.has(entry.value))
        properties = withFunctionsKept(this.ledger, properties, entry.snapshot?.properties ?? []);
    }
    if (entry.handle !== undefined) return entry.handle.show(properties, lock === Lock.open);
    demand(entry.shape);
    const snapshot = { lock, content, properties };
    if (entry.snapshot !== undefined) {
      if (!this.before.has(entry.value)) this.before.set(entry.value, entry.snapshot);
      this.grewAnOldObject ||= entry.visit !== this.walk && this.references > referencesBefore;
    }
    restore(entry.value, entry.shape, snapshot, entry.snapshot);
    entry.snapshot = snapshot;
  }
}
