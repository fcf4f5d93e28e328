import { toDescriptor, type Property } from './snapshot';
import { Flag, UNFETCHED } from './wire';

/** What a handle needs of the connection. */
export interface Remote {
  /** Changes whenever code may have run on the other side. */
  readonly epoch: number;
  request(op: string, values: readonly unknown[]): unknown;
  call(callee: object, receiver: unknown, args: readonly unknown[]): unknown;
  construct(callee: object, newTarget: object, args: readonly unknown[]): object;
  fetch(owner: object, property: Property): unknown;
  /** Takes the place of a function's own `toString`, which knows nothing of the other side's text. */
  readonly functionToString: () => string;
}

type Key = string | symbol;

/**
 * Stands for a function or an instance that lives on the other side. Its prototype is a local copy, so only
 * its own properties and its calls need a message. The proxy's target holds nothing until the language
 * demands that it agree with what the proxy reports.
 */
export class Handle implements ProxyHandler<object> {
  readonly proxy: object;
  readonly target: object;
  private shown = new Map<Key, Property>();
  private open = true;
  private shownAt = -1;

  constructor(
    private readonly remote: Remote,
    callable: boolean,
  ) {
    // A bound function can be called and constructed, and has no fixed properties of its own.
    this.target = callable ? function (): void {}.bind(undefined) : {};
    this.proxy = new Proxy(this.target, this);
  }

  show(properties: readonly Property[], open: boolean): void {
    this.shown = new Map(properties.map((property) => [property.key, property]));
    this.open = open;
    this.shownAt = this.remote.epoch;
  }

  apply(_target: object, receiver: unknown, args: unknown[]): unknown {
    return this.remote.call(this.proxy, receiver, args);
  }

  construct(_target: object, args: unknown[], newTarget: object): object {
    return this.remote.construct(this.proxy, newTarget, args);
  }

  get(target: object, key: Key, receiver: unknown): unknown {
    const property = this.current().get(key);
    if (property === undefined) {
      const inherited: unknown = Reflect.get(this.inherited(), key, receiver);
      return inherited === Function.prototype.toString ? this.remote.functionToString : inherited;
    }
    if (!(property.flags & Flag.accessor)) return this.heldValue(target, property);
    return property.value === undefined
      ? undefined
      : Reflect.apply(property.value as () => unknown, receiver, []);
  }

  set(_target: object, key: Key, value: unknown, receiver: unknown): boolean {
    const property = this.current().get(key);
    const holder =
      property === undefined ? this.inherited() : Object.defineProperty({}, key, toDescriptor(property));
    return Reflect.set(holder, key, value, receiver);
  }

  has(_target: object, key: Key): boolean {
    return this.current().has(key) || key in this.inherited();
  }

  ownKeys(target: object): Key[] {
    this.isExtensible(target);
    return [...this.current().keys()];
  }

  getOwnPropertyDescriptor(target: object, key: Key): PropertyDescriptor | undefined {
    const property = this.current().get(key);
    if (property === undefined) Reflect.deleteProperty(target, key);
    else
      Reflect.defineProperty(
        target,
        key,
        toDescriptor({ ...property, value: this.heldValue(target, property) }),
      );
    return Reflect.getOwnPropertyDescriptor(target, key);
  }

  defineProperty(target: object, key: Key, descriptor: PropertyDescriptor): boolean {
    const done = this.remote.request('define', [this.proxy, key, descriptor]) === true;
    if (done && !(descriptor.configurable ?? true)) this.getOwnPropertyDescriptor(target, key);
    return done;
  }

  deleteProperty(target: object, key: Key): boolean {
    return this.remote.request('delete', [this.proxy, key]) === true && Reflect.deleteProperty(target, key);
  }

  isExtensible(target: object): boolean {
    const shown = this.current();
    if (!this.open) {
      for (const key of [...Reflect.ownKeys(target), ...shown.keys()])
        this.getOwnPropertyDescriptor(target, key);
      Reflect.preventExtensions(target);
    }
    return Reflect.isExtensible(target);
  }

  preventExtensions(target: object): boolean {
    this.remote.request('lock', [this.proxy]);
    return !this.isExtensible(target);
  }

  setPrototypeOf(): boolean {
    return false;
  }

  private inherited(): object {
    return Reflect.getPrototypeOf(this.target) ?? Object.create(null);
  }

  private current(): ReadonlyMap<Key, Property> {
    if (this.shownAt !== this.remote.epoch) this.remote.request('show', [this.proxy]);
    return this.shown;
  }

  private heldValue(target: object, property: Property): unknown {
    if (property.value !== UNFETCHED) return property.value;
    const held = Reflect.getOwnPropertyDescriptor(target, property.key);
    return held?.writable === false && !held.configurable
      ? held.value
      : this.remote.fetch(this.proxy, property);
  }
}
