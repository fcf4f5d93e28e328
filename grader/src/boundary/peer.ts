import { Decoder } from './decoder';
import { Encoder, type EncoderHooks } from './encoder';
import { refuseDeception } from './forgery';
import type { Remote } from './handle';
import { Ledger, type Entry } from './ledger';
import { operate } from './operations';
import type { Property, Snapshot } from './snapshot';
import { demand, Forged, isObject, TooBig, type Message, type Settlement } from './wire';

/** Calls may go back and forth this many times before any returns. */
const DEEPEST_NESTING = 300;
/** These only look, so no code runs and nothing can have changed. */
const PASSIVE: ReadonlySet<string> = new Set(['show', 'fetch']);

type Draft = { -readonly [Key in keyof Message]: Message[Key] };

export interface PeerOptions {
  /** True on the side that runs the tests. It trusts nothing that it is sent. */
  readonly leads: boolean;
  /** Sends a message, and blocks until the next one comes. */
  exchange(text: string): string;
  /** What the other side may ask for, beside operations on handles. */
  readonly services?: Readonly<Record<string, (...args: never[]) => unknown>>;
  /** May put something else in the place of an object that is about to cross for the first time. */
  screen?(value: object): object;
  beforeSend?(): void;
  /** What has changed on this side, outside any object that is kept in step. Each starts with its kind. */
  takeUpdates?(): unknown[][];
  onUpdate?(update: unknown[]): void;
  /** Is told when the boundary's own code starts to run on this side, and when other code does again. */
  onBusy?(busy: boolean): void;
  /** Runs what the other side has asked for. `callee` is the function that it is calling, if it is calling one. */
  serve?(callee: unknown, work: () => unknown): unknown;
  /** Adds to a message that is otherwise complete. */
  annotate?(): Partial<Message>;
  onMessage?(message: Message): void;
  onCall?(callee: Entry, args: readonly unknown[]): void;
  onThrown?(thrown: unknown): void;
  /** A promise that crossed has settled here, and the other side has not heard yet. */
  onSettled?(): void;
  /** Gives the error to throw, now and for ever, once the two sides are out of step. */
  onBroken(error: unknown): unknown;
}

/** One end of the boundary. The two ends take turns, so a call looks synchronous to both. */
export class Peer implements Remote {
  readonly ledger: Ledger;
  readonly functionToString: () => string;
  epoch = 0;
  /** What each object held before the other side changed it, since this was last cleared. */
  readonly before = new Map<object, Snapshot>();
  /** Ids to release with the next message. */
  released: number[] = [];
  private busy = false;
  private settled: [Entry, boolean, unknown][] = [];
  private broken?: { readonly error: unknown };
  private nesting = 0;
  private readonly hooks: EncoderHooks;

  constructor(private readonly options: PeerOptions) {
    this.ledger = new Ledger(options.leads);
    this.hooks = { screen: options.screen, watchPromise: this.watchPromise };
    const textOf = (callee: object): string =>
      options.leads && this.ledger.of(callee)?.mine === false
        ? String(this.request('text', [callee]))
        : Function.prototype.toString.call(callee);
    this.functionToString = function (this: object): string {
      return textOf(this);
    };
  }

  get depth(): number {
    return this.nesting;
  }

  get hasNews(): boolean {
    return this.settled.length > 0;
  }

  request(op: string, values: readonly unknown[]): unknown {
    if (this.broken) throw this.broken.error;
    if (this.nesting >= DEEPEST_NESTING) throw new RangeError('Maximum call stack size exceeded');
    let reply: [string, unknown[]];
    this.nesting++;
    const wasBusy = this.setBusy(true);
    try {
      reply = this.converse(this.write(op, values, [], PASSIVE.has(op)), PASSIVE.has(op));
    } catch (error) {
      throw this.breakOff(error);
    } finally {
      this.nesting--;
      this.setBusy(wasBusy);
    }
    const [outcome, [value]] = reply;
    if (outcome === 'return') return value;
    this.options.onThrown?.(value);
    throw value;
  }

  /** Answers a request that came while this side was idle. */
  respond(request: string): string {
    try {
      return this.answer(...this.read(request, false));
    } catch (error) {
      throw this.breakOff(error);
    }
  }

  call(callee: object, receiver: unknown, args: readonly unknown[]): unknown {
    const entry = this.ledger.of(callee) as Entry;
    const wasBusy = this.setBusy(true);
    try {
      this.options.onCall?.(entry, args);
      return this.request('apply', [
        callee,
        this.isOnlyAHolder(receiver, entry) ? undefined : receiver,
        ...args,
      ]);
    } finally {
      this.setBusy(wasBusy);
    }
  }

  construct(callee: object, newTarget: object, args: readonly unknown[]): object {
    this.options.onCall?.(this.ledger.of(callee) as Entry, args);
    return this.request('construct', [callee, newTarget, ...args]) as object;
  }

  fetch(owner: object, property: Property): unknown {
    const value = this.request('fetch', [owner, property.key]);
    const entry = typeof value === 'function' ? this.ledger.of(value) : undefined;
    if (entry !== undefined && typeof property.key === 'string') entry.label ??= property.key;
    try {
      if (this.ledger.leads) refuseDeception(owner, [{ ...property, value }]);
    } catch (error) {
      throw this.breakOff(error);
    }
    return value;
  }

  breakOff(error: unknown): unknown {
    this.broken ??= { error: this.options.onBroken(error) };
    return this.broken.error;
  }

  private setBusy(busy: boolean): boolean {
    const was = this.busy;
    this.busy = busy;
    if (busy !== was) this.options.onBusy?.(busy);
    return was;
  }

  /** `row.run(row.input)` must not hand over the row, with the expected answer in it. */
  private isOnlyAHolder(receiver: unknown, callee: Entry): boolean {
    if (!this.ledger.leads || !isObject(receiver) || this.ledger.of(receiver) !== undefined) return false;
    if (Reflect.get(receiver, Symbol.toStringTag) === 'Module') return true;
    const held = Object.values(Object.getOwnPropertyDescriptors(receiver));
    return held.some(({ value }) => value === callee.value);
  }

  private converse(first: string, passive: boolean): [string, unknown[]] {
    for (let outgoing = first; ;) {
      const [op, values] = this.read(this.options.exchange(outgoing), passive);
      if (op === 'return' || op === 'throw') return [op, values];
      outgoing = this.answer(op, values);
    }
  }

  private answer(op: string, values: unknown[]): string {
    const { services = {}, serve } = this.options;
    let outcome = 'return';
    let result: unknown;
    const isCall = op === 'apply' || op === 'construct';
    const work = (): unknown =>
      Object.hasOwn(services, op) ? services[op](...(values as never[])) : operate(this.ledger, op, values);
    const wasBusy = this.setBusy(!isCall);
    try {
      result = serve ? serve(isCall ? values[0] : undefined, work) : work();
    } catch (thrown) {
      if (this.ledger.leads && thrown instanceof Forged) throw thrown;
      [outcome, result] = ['throw', thrown];
    } finally {
      this.setBusy(wasBusy);
    }
    if (this.broken) throw this.broken.error;
    const shown = op === 'show' ? this.ledger.of(values[0]) : undefined;
    return this.write(outcome, [result], PASSIVE.has(op) ? [] : values, PASSIVE.has(op), shown);
  }

  private write(
    op: string,
    values: readonly unknown[],
    used: unknown[],
    passive: boolean,
    shown?: Entry,
  ): string {
    const { options } = this;
    if (!passive) options.beforeSend?.();
    const encoder = new Encoder(this.ledger, this.hooks);
    const changed = passive ? undefined : options.takeUpdates?.();
    const updates = changed?.length ? changed.map((update) => encoder.values(update)) : undefined;
    const message: Draft = { op, values: encoder.values(values) };
    const settlements = this.hasNews ? this.takeSettlements(encoder) : undefined;
    if (shown !== undefined) encoder.show(shown);
    used.forEach(encoder.inspect);
    if (!passive) encoder.scanTheRest();
    encoder.finish();
    const notes = passive ? undefined : options.annotate?.();
    if (encoder.introductions.length > 0) message.introductions = encoder.introductions;
    if (encoder.states.length > 0) message.states = encoder.states;
    if (settlements !== undefined) message.settlements = settlements;
    if (updates !== undefined) message.updates = updates;
    if (this.released.length > 0) message.released = this.released.splice(0);
    return JSON.stringify(Object.assign(message, notes));
  }

  private takeSettlements(encoder: Encoder): Settlement[] {
    return this.settled.splice(0).map(([{ id }, fulfilled, value]) => [id, fulfilled, encoder.value(value)]);
  }

  private read(text: string, passive: boolean): [string, unknown[]] {
    let message: Message;
    try {
      message = JSON.parse(text);
      demand(typeof message.op === 'string');
    } catch {
      throw new Forged('The reply was malformed.');
    }
    this.options.onMessage?.(message);
    if (!passive && !PASSIVE.has(message.op)) this.epoch++;
    if (!this.ledger.leads) this.before.clear();
    try {
      const decoder = new Decoder(this.ledger, this, this.before);
      const values = decoder.read(message);
      decoder.updates.forEach((update) => this.options.onUpdate?.(update));
      return [message.op, values];
    } catch (error) {
      if (this.broken || !this.ledger.leads || error instanceof Forged || error instanceof TooBig)
        throw error;
      throw new Forged('The reply was malformed.');
    }
  }

  private readonly watchPromise = (entry: Entry): void => {
    const note = (fulfilled: boolean) => (value: unknown) => {
      this.settled.push([entry, fulfilled, value]);
      this.options.onSettled?.();
    };
    Promise.prototype.then.call(entry.value, note(true), note(false));
  };
}
