import { refuseExplosion } from './expansion';
import { builtInBase, isShownToTests, refuseDeception, withHonestGetter } from './forgery';
import { Handle, type Remote } from './handle';
import { intrinsicNamed, wellKnownSymbols } from './intrinsics';
import type { Entry, Ledger } from './ledger';
import { withFunctionsKept } from './mock-members';
import { ARRAY, ERROR, PLAIN, shapeNamed } from './shapes';
import { restore, type Property, type Snapshot } from './snapshot';
import { demand, Flag, HOLE, isObject, listOf, Lock, MOST_VALUES, Tag, TooBig, UNFETCHED } from './wire';
import type { Introduction, Message, State, Wire, WireProperty } from './wire';

const LONGEST_BIGINT = 100_000;
const ARRAY_INDEX = /^(0|[1-9]\d*)$/;

/** Reads one message, and makes this side's objects agree with it. Every part is checked before it is used. */
export class Decoder {
  updates: unknown[][] = [];
  private readonly introduced = new Set<Entry>();
  /** How many references this message made, to tell whether any object was referred to twice. */
  private references = 0;
  private count = 0;
  private grewAnOldObject = false;

  /** @param before Is given what each changed object held, unless it has that already. */
  constructor(
    private readonly ledger: Ledger,
    private readonly remote: Remote,
    private readonly before: Map<object, Snapshot>,
  ) {}

  /** @throws Forged or TooBig. Any other error also means that the message was malformed. */
  read(message: Message): unknown[] {
    const introductions = listOf(message.introductions);
    const entries = introductions.map((introduction) => this.create(introduction));
    entries.forEach((entry, index) => this.setPrototype(entry, introductions[index][2]));
    if (this.ledger.leads)
      entries.forEach((entry, index) => introductions[index][2] === 0 || this.checkLineage(entry));
    const referencesBefore = this.references;
    for (const state of listOf(message.states)) this.applyState(state);
    const sharing = this.references - referencesBefore >= entries.length && entries.length > 0;
    if (this.ledger.leads && this.grewAnOldObject) refuseExplosion(this.ledger, this.ledger.mirrored);
    else if (this.ledger.leads && (sharing || entries.length > 16)) refuseExplosion(this.ledger, entries);
    demand(entries.every((entry) => entry.shape === undefined || entry.snapshot !== undefined));

    for (const [id, fulfilled, value] of listOf(message.settlements)) {
      const settle = this.ledger.withId(id)?.settle;
      demand(settle);
      settle(fulfilled === true, this.value(value));
    }
    const values = listOf(message.values).map((wire) => this.value(wire));
    this.updates = listOf(message.updates).map((update) => listOf(update).map((wire) => this.value(wire)));
    const released = listOf(message.released).map((id) => this.ledger.withId(id));
    this.ledger.remove(released.filter((entry): entry is Entry => entry?.role === 'data'));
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

  private create([id, kind, , wireSeed]: Introduction): Entry {
    demand(this.ledger.isFreeForOtherSide(id));
    const seed = listOf(wireSeed).map((part) => this.value(part));
    demand(!seed.some(isObject));
    const entry = this.ledger.add({ id, mine: false, visit: 0, ...this.counterpart(kind, seed) });
    this.introduced.add(entry);
    return entry;
  }

  private counterpart(kind: string, seed: unknown[]): Omit<Entry, 'id' | 'mine' | 'visit'> {
    if (kind === 'function' || kind === 'instance') {
      const handle = new Handle(this.remote, kind === 'function');
      return { role: kind, value: handle.proxy, handle };
    }
    if (kind === 'symbol') return { role: kind, value: Symbol(seed[0] as string) as unknown as object };
    if (kind === 'prototype') return { role: kind, value: {}, shape: PLAIN };
    if (kind === 'promise') {
      let settle: Entry['settle'];
      const value = new Promise((resolve, reject) => {
        settle = (fulfilled, outcome): void => (fulfilled ? resolve : reject)(outcome);
      });
      // A rejection that no test waits for must not bring the grader down.
      value.catch(() => undefined);
      return { role: kind, value, settle };
    }
    const shape = shapeNamed(kind);
    demand(shape);
    // A length is cheap to send and dear to allocate.
    if (typeof seed[0] === 'number' && shape.name.includes('Array')) this.count += Math.max(0, seed[0]);
    if (this.count > 2 * MOST_VALUES) throw new TooBig();
    return { role: 'data', value: shape.create(seed), shape };
  }

  private setPrototype(entry: Entry, wire: Wire): void {
    if (wire === 0) return;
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

  private property([wireKey, flags, wireValue, wireSetter]: WireProperty, owner: Entry): Property {
    const key = this.value(wireKey);
    demand((typeof key === 'string' || typeof key === 'symbol') && Number.isInteger(flags));
    if (owner.shape === ARRAY && typeof key === 'string') demand(key !== 'length' && !ARRAY_INDEX.test(key));
    const accessor = (flags & Flag.accessor) !== 0;
    const value = this.value(wireValue, owner.handle && !accessor ? UNFETCHED : undefined);
    const named = typeof value === 'function' ? this.ledger.of(value) : undefined;
    if (named !== undefined && typeof key === 'string') named.label ??= key;
    if (!accessor) return { key, flags, value };
    const setter = this.value(wireSetter as Wire);
    demand([value, setter].every((part) => part === undefined || typeof part === 'function'));
    return { key, flags, value, setter };
  }

  private applyState([id, lock, wireContent, wireProperties]: State): void {
    const entry = this.ledger.withId(id);
    demand(
      entry &&
        (lock === Lock.open || lock === Lock.unextendable || lock === Lock.sealed || lock === Lock.frozen),
    );
    const referencesBefore = this.references;
    const hole = entry.shape === ARRAY ? HOLE : undefined;
    const content = listOf(wireContent).map((wire) => this.value(wire, hole));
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
      this.grewAnOldObject ||= !this.introduced.has(entry) && this.references > referencesBefore;
    }
    restore(entry.value, entry.shape, snapshot, entry.snapshot);
    entry.snapshot = snapshot;
  }
}
