import type { Call, JestGlobals } from './style-host';

/** All that Jest's fake timers replace, but the date. */
const ALL_BUT_DATE = [
  ...['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'setImmediate', 'clearImmediate'],
  ...['nextTick', 'queueMicrotask', 'hrtime', 'performance'],
];

/** A factory gives a module's named exports, with `default` among them. */
function asEsModule(exports: unknown): object {
  if (exports instanceof Promise)
    throw new Error(
      'A module was imported before its async factory had run. That is not available while grading.',
    );
  return { __esModule: true, ...(exports as object) };
}

async function waitFor(
  attempt: Call,
  options: number | { timeout?: number; interval?: number } = {},
): Promise<unknown> {
  const { timeout = 1000, interval = 50 } = typeof options === 'number' ? { timeout: options } : options;
  for (let waited = 0; ; waited += interval) {
    try {
      return await attempt();
    } catch (error) {
      if (waited >= timeout) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, interval));
  }
}

/** Vitest's `vi`. What it does not name here has the same name and meaning in `jest`. */
export function viOver(jest: JestGlobals['jest']): object {
  const stubbed = new Map<string, PropertyDescriptor | undefined>();
  let fakes: 'nothing' | 'date' | 'timers' = 'nothing';
  const mocker = (name: string) => (specifier: string, factory?: unknown) => {
    const importOriginal = async (): Promise<unknown> => jest.requireActual(specifier);
    if (typeof factory !== 'function') return void jest[name](specifier);
    let made: { exports: unknown } | undefined;
    jest[name](specifier, () => asEsModule(made ? made.exports : factory(importOriginal)));
    if (Reflect.get(factory, Symbol.toStringTag) !== 'AsyncFunction') return undefined;
    // A file's hoisted calls are awaited before its imports, and that runs the factory.
    const make = async (): Promise<void> => void (made = { exports: await factory(importOriginal) });
    return { then: (done: Call, fail: Call) => make().then(done, fail) };
  };
  const own: Record<PropertyKey, unknown> = {
    mock: mocker('mock'),
    doMock: mocker('doMock'),
    doUnmock: (specifier: string) => jest.dontMock(specifier),
    hoisted: (make: Call) => make(),
    importActual: async (specifier: string) => jest.requireActual(specifier),
    importMock: async (specifier: string) => jest.requireMock(specifier),
    setConfig: () => undefined,
    waitFor,
    isFakeTimers: () => fakes === 'timers',
    useFakeTimers({ now }: { now?: number | Date } = {}): object {
      jest.useFakeTimers({ now: now ?? Date.now(), doNotFake: ['nextTick', 'queueMicrotask'] });
      fakes = 'timers';
      return vi;
    },
    useRealTimers(): object {
      jest.useRealTimers();
      fakes = 'nothing';
      return vi;
    },
    setSystemTime(time: string | number | Date): object {
      if (fakes === 'nothing') jest.useFakeTimers({ doNotFake: ALL_BUT_DATE });
      if (fakes === 'nothing') fakes = 'date';
      jest.setSystemTime(new Date(time));
      return vi;
    },
    stubGlobal(name: string, value: unknown): object {
      if (!stubbed.has(name)) stubbed.set(name, Object.getOwnPropertyDescriptor(globalThis, name));
      Object.defineProperty(globalThis, name, {
        value,
        writable: true,
        configurable: true,
        enumerable: true,
      });
      return vi;
    },
    unstubAllGlobals(): object {
      for (const [name, before] of stubbed) {
        if (before === undefined) Reflect.deleteProperty(globalThis, name);
        else Object.defineProperty(globalThis, name, before);
      }
      stubbed.clear();
      return vi;
    },
  };
  const vi: object = new Proxy(own, {
    get: (_own, key) => (Object.hasOwn(own, key) ? own[key] : Reflect.get(jest, key)),
  });
  return vi;
}
