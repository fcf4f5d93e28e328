import type { Mock } from 'jest-mock';
import { lastFunctionIn, type Call, type JestGlobals } from './style-host';

interface NodeCall {
  readonly arguments: unknown[];
  readonly this: unknown;
  readonly target: unknown;
  readonly result: unknown;
  readonly error: unknown;
}

/** What Node's mock timers can replace, and all that Jest's replace besides. */
const TIMER_APIS = ['setTimeout', 'setInterval', 'setImmediate', 'Date'];
const NEVER_FAKED = ['nextTick', 'queueMicrotask', 'hrtime', 'performance'];

/** Gives one of Jest's mock functions the behaviour and the `mock` property of one of Node's. */
function asNodeMock(mock: Mock<Call>, original: Call, args: unknown[], unspy?: () => void): Mock<Call> {
  const { times = Infinity } = (args.find((arg) => typeof arg === 'object') ?? {}) as { times?: number };
  const once = new Map<number, Call>();
  let implementation = lastFunctionIn(args) ?? original;
  let calls: NodeCall[] = [];
  const restore = (): void => (unspy ? unspy() : void (implementation = original));

  mock.mockImplementation(function (this: unknown, ...given: unknown[]): unknown {
    const run = once.get(calls.length) ?? implementation;
    once.delete(calls.length);
    const isNew = this instanceof mock;
    const call = {
      arguments: given,
      this: this,
      target: isNew ? original : undefined,
      result: undefined as unknown,
      error: undefined as unknown,
    };
    if (calls.length + 1 === times) restore();
    try {
      return (call.result = isNew ? Reflect.construct(run, given) : run.apply(this, given));
    } catch (error) {
      throw (call.error = error);
    } finally {
      calls.push(call);
    }
  });
  const context = {
    ...mock.mock,
    // Jest notes its own calls in the copy, where they are lost.
    get calls(): NodeCall[] {
      return [...calls];
    },
    callCount: (): number => calls.length,
    mockImplementation: (next: Call): void => void (implementation = next),
    mockImplementationOnce: (next: Call, onCall = calls.length): void => void once.set(onCall, next),
    resetCalls: (): void => void (calls = []),
    restore,
  };
  return Object.assign(mock, { mock: context });
}

/** The `mock` of `node:test`, over Jest's mock functions, spies and fake timers. */
export function nodeMock(jest: JestGlobals['jest']): { reset(): void } {
  let made: Mock<Call>[] = [];
  let fakesTimers = false;
  const kept = (mock: Mock<Call>): Mock<Call> => (made.push(mock), mock);
  const spier =
    (access?: 'get' | 'set') =>
    (owner: object, name: string, ...args: unknown[]) => {
      const spy = jest.spyOn(owner, name, access) as Mock<Call>;
      return kept(asNodeMock(spy, spy.getMockImplementation() as Call, args, () => spy.mockRestore()));
    };
  const timers = {
    enable(options: string[] | { apis?: string[]; now?: number | Date } = {}): void {
      const { apis = TIMER_APIS, now = 0 } = Array.isArray(options) ? { apis: options } : options;
      const real = TIMER_APIS.filter((api) => !apis.includes(api)).flatMap((api) => [
        api,
        api.replace('set', 'clear'),
      ]);
      jest.useFakeTimers({ now, doNotFake: [...NEVER_FAKED, ...real] });
      fakesTimers = true;
    },
    tick: (ms = 1): void => void jest.advanceTimersByTime(ms),
    runAll: (): void => void jest.runOnlyPendingTimers(),
    setTime: (time: number): void => void jest.setSystemTime(time),
    reset(): void {
      if (fakesTimers) jest.useRealTimers();
      fakesTimers = false;
    },
  };
  const restoreAll = (): void => made.toReversed().forEach(({ mock }) => Reflect.get(mock, 'restore')());
  const tracker = {
    fn(...args: unknown[]): Mock<Call> {
      const original = typeof args[0] === 'function' ? (args[0] as Call) : (): void => undefined;
      return kept(asNodeMock(jest.fn(original) as Mock<Call>, original, args));
    },
    method: spier(),
    getter: spier('get'),
    setter: spier('set'),
    timers,
    restoreAll,
    reset(): void {
      restoreAll();
      timers.reset();
      made = [];
    },
  };
  return tracker;
}
