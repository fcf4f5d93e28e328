import type * as Library from '@jest/fake-timers';
import type { ModuleMocker } from 'jest-mock';
import { START_DATE, type Clock, type FakeTime } from '../clock/clock';

type Modern = Library.ModernFakeTimers;
type Setter = (...args: unknown[]) => unknown;
type Options = { readonly legacyFakeTimers?: boolean; readonly doNotFake?: readonly string[] };

/** The clock's own readers show the fake time, so these need not be replaced. */
const READERS = ['Date', 'performance', 'hrtime', 'Intl', 'Temporal'] as const;
const SETTERS = ['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask'];
const NO_CONFIG = { fakeTimers: {}, rootDir: '', testMatch: [] } as never;

/** What `jest` passes straight to the timers that are in use. */
const CONTROLS = [
  ...['advanceTimersByTime', 'advanceTimersToNextTimer', 'runAllTimers', 'runOnlyPendingTimers'].flatMap(
    (name) => [name, `${name}Async`],
  ),
  ...[
    'advanceTimersToNextFrame',
    'clearAllTimers',
    'getTimerCount',
    'now',
    'runAllImmediates',
    'runAllTicks',
  ],
];

export interface TimerSettings {
  readonly clock: Clock;
  readonly mocker: ModuleMocker;
  /** The `process` that the tests see. */
  readonly process: object;
  /** Before Jest 27, timers are mock functions unless a test asks for the modern kind. */
  readonly oldJest: boolean;
  /** The project's setting `fakeTimers`. */
  readonly defaults?: Options;
}

function library(): typeof Library {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most tests never need it
  return require('@jest/fake-timers');
}

/**
 * Jest's own fake timers. They replace the tests' `setTimeout` and its kin, and the code's follow as any replaced
 * global does, so every timer is held on the tests' side.
 */
export class FakeTimers {
  private modern?: Modern;
  private legacy?: Library.LegacyFakeTimers<unknown>;
  private isLegacy: boolean;
  private faked?: { readonly date: boolean; readonly elapsed: boolean; origin: number };

  constructor(private readonly settings: TimerSettings) {
    this.isLegacy = settings.oldJest;
    settings.clock.fake = () => this.time();
  }

  time(): FakeTime | undefined {
    const { faked, modern } = this;
    if (faked === undefined || modern === undefined) return undefined;
    const now = modern.now();
    return { date: faked.date ? now : undefined, elapsed: faked.elapsed ? now - faked.origin : undefined };
  }

  useFake(given: Options | 'legacy' | 'modern' = {}): void {
    const own = typeof given === 'string' ? { legacyFakeTimers: given === 'legacy' } : given;
    const options: Options = { ...this.settings.defaults, ...own };
    this.useReal();
    this.isLegacy = options.legacyFakeTimers ?? this.settings.oldJest;
    const before = this.setters().map(([owner, name]) => Reflect.get(owner, name));
    if (this.isLegacy) this.legacyTimers().useFakeTimers();
    else this.useModern(options);
    this.setters().forEach(([owner, name], index) => {
      if (Reflect.get(owner, name) !== before[index]) this.carryThrough(owner, name);
    });
  }

  private setters(): (readonly [owner: object, name: string])[] {
    return [...SETTERS.map((name) => [globalThis, name] as const), [this.settings.process, 'nextTick']];
  }

  /** Has a fake timer's callback wrapped as the clock would wrap it. */
  private carryThrough(owner: object, name: string): void {
    const { carry } = this.settings.clock;
    if (carry === undefined) return;
    const carrying = (set: Setter): Setter =>
      new Proxy(set, {
        apply: (_set, receiver, [run, ...rest]) =>
          Reflect.apply(set, receiver, [typeof run === 'function' ? carry(run) : run, ...rest]),
      });
    const set: Setter = Reflect.get(owner, name);
    // A legacy timer is a mock, whose record must hold the callback as it was given.
    if (this.settings.mocker.isMockFunction(set))
      set.mockImplementation(carrying(set.getMockImplementation() as Setter));
    else Reflect.set(owner, name, carrying(set));
  }

  private useModern(options: Options): void {
    const spared = options.doNotFake ?? [];
    const timers = this.modernTimers();
    timers.useFakeTimers({ ...options, doNotFake: [...spared, ...READERS] } as never);
    this.faked = {
      date: !spared.includes('Date'),
      elapsed: !spared.includes('performance'),
      origin: timers.now(),
    };
  }

  useReal(): void {
    this.faked = undefined;
    (this.isLegacy ? this.legacy : this.modern)?.useRealTimers();
  }

  /** The members of `jest` that move or read the timers. */
  controls(): Record<string, unknown> {
    const control = (name: string, ...args: unknown[]): unknown => {
      const timers = this.isLegacy ? this.legacyTimers() : this.modernTimers();
      if (!(name in timers))
        throw new TypeError(
          `jest.${name} is not available with ${this.isLegacy ? 'legacy' : 'modern'} fake timers.`,
        );
      return Reflect.apply(Reflect.get(timers, name), timers, args);
    };
    return {
      ...Object.fromEntries(CONTROLS.map((name) => [name, control.bind(undefined, name)])),
      runTimersToTime: control.bind(undefined, 'advanceTimersByTime'),
      getRealSystemTime: () => START_DATE + Math.floor(this.settings.clock.read()),
      setSystemTime: (time: unknown): void => {
        const before = control('now') as number;
        control('setSystemTime', time);
        if (this.faked) this.faked.origin += (control('now') as number) - before;
      },
    };
  }

  /** Given the very global object, the library would also replace the timers that Node itself uses. */
  private global(): typeof globalThis {
    return new Proxy(globalThis, {
      get: (real, key) => (key === 'process' ? this.settings.process : Reflect.get(real, key)),
      set: (real, key, value) => Reflect.set(real, key, value),
    });
  }

  private modernTimers(): Modern {
    return (this.modern ??= new (library().ModernFakeTimers)({ global: this.global(), config: NO_CONFIG }));
  }

  private legacyTimers(): Library.LegacyFakeTimers<unknown> {
    // Old Jest runs tests in an imitation of a browser, where a timer is a number.
    const idToRef = (id: number): unknown => {
      const timer: object = { id, ref: () => timer, unref: () => timer };
      return this.settings.oldJest ? id : timer;
    };
    return (this.legacy ??= new (library().LegacyFakeTimers)({
      global: this.global(),
      moduleMocker: this.settings.mocker,
      config: NO_CONFIG,
      timerConfig: { idToRef, refToId: (timer: unknown) => (Object(timer).id ?? timer) as number },
    }));
  }
}
