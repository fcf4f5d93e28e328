import {
  Faulted,
  faultOf,
  faultOfTest,
  isAssertionError,
  isBreakdown,
  stopOf,
  TOO_BIG,
  TOO_MANY_CALLS,
  type Fault,
} from './fault';
import type { Entry } from './ledger';
import { markAsMock } from './mock-members';
import { Peer, type PeerOptions } from './peer';
import { show, type Shown } from './show';
import { restore } from './snapshot';
import { standIn, type ModuleSource } from './stand-in';
import { demand, Forged, isObject, TooBig, type Message } from './wire';

/** The most messages in one test. A loop that keeps calling back is ended by this, if not by the clock. */
export const MOST_OPERATIONS = 100_000;
/** The most comparisons that keeping objects in step may take in one test. */
const MOST_WORK = 600_000_000;
const MOST_PRINTED_KEPT = 2000;
/** Some 30 years. The other side cannot move the clock so far that a reading would be lost in rounding. */
const LATEST_TIME = 1e12;

/** What the link needs of this side's clock, which it keeps level with the other side's. */
export interface SharedClock {
  readonly now: number;
  readonly nextDue: number;
  skipTo(time: number): void;
  runNext(): void;
}

/** Which kind of the tests' functions the code has called. A mock is in a module's or a global's place. */
export type Called = 'mock' | 'callback';

/** Follows a call from the code through all that it leaves for later. */
export interface CallTracker {
  readonly current: Called | undefined;
  within<Result>(called: Called | undefined, work: () => Result): Result;
}

export interface LinkOptions {
  /** Without this, a call is known only until it returns. */
  readonly calls?: CallTracker;
  readonly clock: SharedClock;
  exchange(text: string): string;
  /** The fault that an error from `exchange` stands for. Any other is the grader's own. */
  explain?(error: unknown): Fault | undefined;
  isRequired(path: string, name: string): boolean;
  /** Modules that are known to stop the process as they load. The link adds to it. */
  readonly unloadable: Map<string, Fault>;
  /** Whether the other side's code can leave work for later. If not, no message is spent on letting it. */
  readonly defers: boolean;
  /** Is told of each of the tests' objects as it first crosses. */
  onHandOver?(value: object): void;
  /** Is told of each call that the tests make, but not of those in their callbacks. */
  onOuterCall?(name: string, args: readonly unknown[]): void;
}

/** What the tests change around the code, and what the code changes around them. */
export interface Updater extends Required<Pick<PeerOptions, 'takeUpdates' | 'onUpdate' | 'onBusy'>> {
  /** The mock of a module that the code is importing. */
  mockOf(name: unknown): unknown;
}

/** The tests' end of the boundary: stand-in modules, and a record of what went wrong in the running test. */
export class Link {
  /** Why the other side is gone, once it is. */
  lost?: Fault;
  /** A failure of the grader itself. It must reach the caller, whatever a test catches. */
  graderError?: unknown;
  /** A fault that fails the running test, whatever the test makes of it. */
  fault?: Fault;
  /** The last error that the other side threw in this test. */
  lastThrown?: { readonly value: unknown; readonly fault: Fault };
  /** Whether the test called a `then` that the other side wrote. */
  usedForeignThen = false;
  /** Whether the other side has nothing to do but wait for the keyboard. */
  awaitsInput = false;
  printed = '';
  /** What the sandbox lacks that the code reached for, in this test or as it was set up. */
  lacks?: string;
  readonly exportsSeen = new Map<string, readonly string[]>();
  /** The tests' objects that the code must never hold. It gets an empty one instead. */
  readonly withheld = new WeakSet<object>();
  updater?: Updater;
  private called?: Called;
  private readonly peer: Peer;
  private readonly modules = new Map<string, object>();
  /** Exported variables and mocks stay live after the test in which they first crossed. */
  private readonly namespaces: object[] = [];
  private lastCall?: { readonly callee: Entry; readonly args: readonly unknown[] };
  private testing?: { readonly older: Set<Entry> };
  private spent = { operations: 0, workBefore: 0 };
  private lacksOutsideTests?: string;
  private seed?: number;
  private crossings = 0;
  private flushQueued = false;

  constructor(private readonly options: LinkOptions) {
    this.peer = new Peer({
      leads: true,
      exchange: (text) => this.exchange(text),
      services: { mockOf: (name: unknown) => this.updater?.mockOf(name) },
      takeUpdates: () => this.updater?.takeUpdates() ?? [],
      onUpdate: (update) => this.updater?.onUpdate(update),
      onBusy: (busy) => this.updater?.onBusy(busy),
      screen: (value) => this.screen(value),
      serve: (callee, work) => this.serve(callee, work),
      annotate: () => this.annotate(),
      onMessage: (message) => this.onMessage(message),
      onCall: (callee, args) => this.onCall(callee, args),
      onThrown: (value) => this.onThrown(value),
      onSettled: () => this.queueFlush(),
      onBroken: (error) => this.onBroken(error),
    });
  }

  get work(): number {
    return this.peer.ledger.work;
  }

  /** Starts a fresh record and a fresh allowance, for a test, a hook or the loading of a file. */
  beginStep(): void {
    this.fault = this.lastThrown = this.lastCall = undefined;
    this.usedForeignThen = false;
    this.printed = '';
    this.lacks = this.lacksOutsideTests;
    this.spent = { operations: 0, workBefore: this.work };
  }

  beginTest(seed: number): void {
    this.beginStep();
    this.testing = { older: new Set(this.peer.ledger.mirrored) };
    this.seed = seed;
  }

  endTest(): void {
    if (this.testing === undefined) return;
    const { ledger } = this.peer;
    for (const live of this.namespaces) this.testing.older.add(ledger.of(live) as Entry);
    this.peer.released = this.peer.released.concat(ledger.releaseAllBut(this.testing.older));
    this.testing = undefined;
    this.peer.before.clear();
  }

  /** @param registry Each has its own copy of a module, as after `jest.resetModules`. */
  module(path: string, registry = 0): object {
    const key = `${registry} ${path}`;
    if (!this.modules.has(key)) this.modules.set(key, standIn(path, this.load(path)));
    return this.modules.get(key) as object;
  }

  /** Readies a value to take the place of a module or a global on the other side. */
  asMock<Value>(value: Value, shown: 'whole' | 'call'): Value {
    if (!isObject(value)) return value;
    if (shown === 'whole') markAsMock(this.peer.ledger, value);
    else if (!this.peer.ledger.mocks.has(value)) this.peer.ledger.mocks.set(value, shown);
    if (typeof value !== 'function' && !this.namespaces.includes(value)) this.namespaces.push(value);
    return value;
  }

  /** Whether a mock that the code called is at work, so that whatever the mock passes on is the code's choice. */
  get isServingMock(): boolean {
    return (this.options.calls?.current ?? this.called) === 'mock';
  }

  /** Nothing, unless this is a function of the tests' that the code holds. */
  kindOf(value: unknown): Called | undefined {
    const { ledger } = this.peer;
    if (ledger.mocks.has(value as object)) return 'mock';
    return ledger.of(value)?.mine ? 'callback' : undefined;
  }

  /** Calls one of the other side's services. */
  request(service: string, values: readonly unknown[]): unknown {
    return this.peer.request(service, values);
  }

  /** Lets the next thing happen that a waiting test could be waiting for. False if there is nothing. */
  turn(): boolean {
    const { clock } = this.options;
    const before = this.crossings - (this.peer.hasNews ? 1 : 0);
    const theirs = this.tick(false);
    if (this.crossings !== before) return true;
    if (Math.min(theirs, clock.nextDue) === Infinity) return false;
    if (theirs <= clock.nextDue) this.tick(true);
    else clock.runNext();
    return true;
  }

  /** Ends the connection. Every later use of it throws what this returns. */
  abandon(fault: Fault): unknown {
    return this.peer.breakOff(new Faulted(fault));
  }

  /** Whether a value came from the other side. */
  isForeign(value: unknown): boolean {
    return value === this.lastThrown?.value || this.peer.ledger.of(value)?.mine === false;
  }

  /** The last call, with its arguments as they were before it. */
  describeCall(): { name: string; args: Shown[] } | undefined {
    if (this.lastCall === undefined) return undefined;
    const rewind = (value: object): object => {
      const [shape, snapshot] = [this.peer.ledger.of(value)?.shape, this.peer.before.get(value)];
      if (shape === undefined || snapshot === undefined) return value;
      const earlier = shape.create(shape.seed(value));
      restore(earlier, shape, snapshot, undefined);
      return earlier;
    };
    const { callee, args } = this.lastCall;
    return {
      name: (callee.label ?? 'a function').slice(0, 80),
      args: args.slice(0, 10).map((arg) => show(arg, rewind)),
    };
  }

  private load(path: string): ModuleSource {
    const { unloadable, isRequired } = this.options;
    let live: Record<string, unknown> = {};
    let loaded: ModuleSource['loaded'] = { fault: unloadable.get(path) as Fault };
    const faultBefore = this.fault;
    const lostBefore = this.lost;
    try {
      if (!unloadable.has(path)) {
        const reply = this.peer.request('load', [path]);
        demand(Array.isArray(reply) && isObject(reply[0]));
        live = reply[0] as Record<string, unknown>;
        loaded = { names: [...new Set(reply.slice(1).map(String))] };
        this.exportsSeen.set(path, loaded.names);
        this.namespaces.push(live);
      }
    } catch (error) {
      const fault = faultOf(error);
      loaded = { fault: fault.cause === 'threw' ? { ...fault, cause: 'load-error' } : fault };
      if (this.lost === undefined) this.fault = faultBefore;
      else if (lostBefore === undefined) unloadable.set(path, this.lost);
    }
    const blame = (fault: Fault): boolean => {
      if (this.testing) this.fault ??= fault;
      return this.testing !== undefined;
    };
    return {
      loaded,
      replace: (name, descriptor) => this.peer.request('replace', [live, name, descriptor]) === true,
      blame,
      isRequired: (name) => isRequired(path, name),
      fail: (fault) => {
        throw new Faulted((this.fault ??= fault));
      },
      read: (name) => {
        if (!Object.hasOwn(live, name)) this.peer.request('watch', [live, name]);
        return live[name];
      },
    };
  }

  private serve(callee: unknown, work: () => unknown): unknown {
    const { calls } = this.options;
    const called = callee === undefined ? undefined : (this.kindOf(callee) ?? 'callback');
    if (calls) return calls.within(called, work);
    const outer = this.called;
    this.called = called;
    try {
      return work();
    } finally {
      this.called = outer;
    }
  }

  private tick(runTimer: boolean): number {
    const due = this.peer.request('tick', [runTimer]);
    this.awaitsInput = due === -1;
    return typeof due === 'number' && due >= 0 ? due : Infinity;
  }

  /** Promises on the other side make progress whenever they would have, had they been on this one. */
  private queueFlush(): void {
    if (this.flushQueued) return;
    this.flushQueued = true;
    void Promise.resolve().then(() => {
      this.flushQueued = false;
      try {
        this.tick(false);
      } catch (error) {
        this.fault ??= faultOf(error);
      }
    });
  }

  private annotate(): Partial<Message> {
    const { seed } = this;
    this.seed = undefined;
    return { seed, time: this.options.clock.now || undefined };
  }

  private exchange(text: string): string {
    if (++this.spent.operations > MOST_OPERATIONS || this.work - this.spent.workBefore > MOST_WORK) {
      throw new Faulted(TOO_MANY_CALLS);
    }
    return this.options.exchange(text);
  }

  /** A failed assertion fails the test even if the other side catches it, and tells that side nothing. */
  private screen(value: object): object {
    if (this.withheld.has(value)) return {};
    this.options.onHandOver?.(value);
    if (!isAssertionError(value) && !(value instanceof Faulted)) return value;
    this.fault ??= faultOfTest(value);
    return new Error('An assertion failed.');
  }

  private onMessage({ op, values, settlements, printed, time, lacks }: Message): void {
    this.options.clock.skipTo(typeof time === 'number' && time < LATEST_TIME ? time : 0);
    if (typeof lacks === 'string') this.lacks = lacks.slice(0, 200);
    if (typeof lacks === 'string' && !this.testing) this.lacksOutsideTests = this.lacks;
    if (typeof printed === 'string') this.printed = (this.printed + printed).slice(0, MOST_PRINTED_KEPT);
    if (settlements !== undefined || (op !== 'return' && op !== 'throw')) this.crossings++;
    if (op === 'stop') throw new Faulted(stopOf(values));
  }

  private onCall(callee: Entry, args: readonly unknown[]): void {
    this.usedForeignThen ||= callee.label === 'then';
    if (this.options.defers) this.queueFlush();
    if (this.peer.depth > 0) return;
    this.options.onOuterCall?.(callee.label ?? 'a function', args);
    this.lastCall = { callee, args };
    this.peer.before.clear();
  }

  private onThrown(value: unknown): void {
    const fault = faultOf(value);
    this.lastThrown = { value, fault };
    if (isBreakdown(fault) && !(value instanceof Faulted)) this.fault ??= fault;
  }

  private onBroken(error: unknown): unknown {
    let fault = error instanceof Faulted ? error.fault : this.options.explain?.(error);
    if (error instanceof Forged) fault = { cause: 'forged-value', message: error.message };
    if (error instanceof TooBig) fault = TOO_BIG;
    // The tests' own stack ran out in mid-message, on a value that was too deep.
    if (error instanceof RangeError) fault = { cause: 'crashed', message: error.message };
    if (fault === undefined) this.graderError = error;
    this.fault = this.lost = fault ?? { cause: 'crashed', message: 'The grader failed.' };
    return new Faulted(this.lost);
  }
}
