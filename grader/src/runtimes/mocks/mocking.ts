import { ModuleMocker } from 'jest-mock';
import type { Link, Updater } from '../../boundary/link';
import { demand, isObject } from '../../boundary/wire';
import type { MockSettings } from '../../course/project-shape';
import type { Clock } from '../clock/clock';
import type { Disk } from '../files/disk';
import { isRelative } from '../resolve';
import { FakeTimers } from './fake-timers';
import { JasmineSpies } from './jasmine-spies';
import { ModuleMocks, type ModuleHost } from './module-mocks';
import { modulePassedOn, passedOn } from './passing-on';
import { Replacements } from './replacements';

/** The code under test, when it is across the boundary. */
export interface RemoteCode {
  readonly link: Link;
  /** Whether it is the course's, and the tests are a student's. */
  readonly isSecret: boolean;
  readonly disk?: Disk;
  /** Whether it may see a global that the tests have added. */
  seesGlobal(name: string): boolean;
  /** The name by which it knows a module, if it can import it. */
  moduleName(name: string): string | undefined;
}

export interface MockingSettings {
  readonly clock: Clock;
  /** The `process` that the tests see. */
  readonly process: NodeJS.Process;
  readonly host: ModuleHost;
  readonly oldJest: boolean;
  readonly configured?: MockSettings;
  readonly remote?: RemoteCode;
  /** Is called, in place of any part of Jest's API that is not here, with the name of that part. */
  refuse(name: string): never;
}

/** The `jest` object of one test file, and all that it has changed. */
export class Mocking implements Updater {
  readonly modules: ModuleMocks;
  readonly replacements?: Replacements;
  /** `jest`, and what else the project's version of Jest has as globals. */
  readonly globals: { readonly jest: object };
  private readonly mocker = new ModuleMocker(globalThis);
  private readonly jasmine = new JasmineSpies(this.mocker);
  private readonly timers: FakeTimers;
  private told = { time: '', modules: 0 };

  constructor(private readonly settings: MockingSettings) {
    const { clock, process, host, oldJest, configured, remote } = settings;
    this.timers = new FakeTimers({
      clock,
      process,
      oldJest,
      mocker: this.mocker,
      defaults: configured?.fakeTimers,
    });
    this.modules = new ModuleMocks(host, this.mocker);
    this.globals = { jest: this.jest(), ...(oldJest && { spyOn: this.jasmine.spyOn, window: globalThis }) };
    if (remote === undefined) return;
    this.replacements = new Replacements(remote.link, process as never, remote.seesGlobal, remote.isSecret);
    remote.link.updater = this;
  }

  beginFile(): void {
    const { automock, fakeTimers } = this.settings.configured ?? {};
    if (automock) this.settings.refuse('enableAutomock, which the setting automock stands for,');
    if (fakeTimers?.enableGlobally) this.timers.useFake();
  }

  /** Does what the project's settings ask for before each test, in Jest's order. */
  beginTest(): void {
    const { resetModules, clearMocks, resetMocks, restoreMocks, fakeTimers } = this.settings.configured ?? {};
    if (resetModules) this.modules.reset();
    if (clearMocks) this.mocker.clearAllMocks();
    if (resetMocks) this.mocker.resetAllMocks();
    // Legacy timers are mock functions, which have just lost their bodies.
    if (resetMocks && fakeTimers?.enableGlobally && (fakeTimers.legacyFakeTimers ?? this.settings.oldJest))
      this.timers.useFake();
    if (restoreMocks) this.mocker.restoreAllMocks();
  }

  endTest(): void {
    this.jasmine.endTest();
  }

  /** Undoes every spy, for the sake of the next file in this process. */
  endFile(): void {
    this.timers.useReal();
    this.mocker.restoreAllMocks();
    this.replacements?.restoreModules();
  }

  takeUpdates(): unknown[][] {
    const updates = this.replacements?.takeUpdates() ?? [];
    const { date, elapsed } = this.timers.time() ?? {};
    const time = date === undefined && elapsed === undefined ? '' : `${date} ${elapsed}`;
    const { version, registry } = this.modules;
    if (time !== this.told.time) updates.push(['time', date, elapsed]);
    if (version !== this.told.modules) updates.unshift(['modules', registry, ...this.remoteMocks().keys()]);
    this.told = { time, modules: version };
    return updates.concat(this.settings.remote?.disk?.takeUpdates() ?? []);
  }

  onUpdate(update: unknown[]): void {
    this.settings.remote?.disk?.onUpdate(update);
  }

  onBusy(busy: boolean): void {
    this.replacements?.onBusy(busy);
  }

  mockOf(remoteName: unknown): unknown {
    const name = this.remoteMocks().get(remoteName as string);
    demand(name);
    return this.settings.remote?.link.asMock(this.modules.mockOf(name), 'whole');
  }

  /** The mocked modules that the code can import: by its name for each, the tests' name. */
  private remoteMocks(): Map<string, string> {
    const pairs = this.modules.names.map((name) => [this.settings.remote?.moduleName(name), name]);
    return new Map(pairs.filter((pair): pair is [string, string] => pair[0] !== undefined));
  }

  private spyOn(given: object, key: string, access?: 'get' | 'set'): unknown {
    const { process, remote } = this.settings;
    // `global.process` in a hidden suite is the grader's own.
    const real = globalThis.process;
    const reals: unknown[] = [real, real.stdout, real.stderr];
    const owner: object = [process, process.stdout, process.stderr][reals.indexOf(given)] ?? given;
    if (isObject(owner)) this.replacements?.watchMember(owner, key);
    const name = this.replacements?.nameOf(owner);
    const original = name?.module === undefined || access ? undefined : Reflect.get(owner, key);
    const spy = Reflect.apply(this.mocker.spyOn, this.mocker, [owner, key, access]);
    if (remote && name && original !== undefined && original !== spy)
      spy.mockImplementation(passedOn(remote.link, name, key, original));
    return spy;
  }

  private requireActual(specifier: string): unknown {
    const { host, remote } = this.settings;
    const wanted = this.modules.importOf(specifier);
    const actual = host.actual(wanted);
    return remote && !isRelative(specifier)
      ? modulePassedOn(remote.link, host.nameOf(wanted), actual)
      : actual;
  }

  private jest(): object {
    const { mocker, modules, timers } = this;
    const chained =
      <Args extends unknown[]>(work: (...args: Args) => unknown) =>
      (...args: Args): object => (work(...args), jest);
    const mock = chained((specifier: string, factory?: () => unknown) => modules.mock(specifier, factory));
    const unmock = chained((specifier: string) => modules.unmock(specifier));
    const automatic = (specifier: string): unknown => modules.automatic(modules.importOf(specifier));
    const provided: Record<string, unknown> = {
      fn: mocker.fn.bind(mocker),
      spyOn: this.spyOn.bind(this),
      replaceProperty: mocker.replaceProperty.bind(mocker),
      isMockFunction: mocker.isMockFunction.bind(mocker),
      mocked: (value: unknown) => value,
      clearAllMocks: chained(() => mocker.clearAllMocks()),
      resetAllMocks: chained(() => mocker.resetAllMocks()),
      restoreAllMocks: chained(() => mocker.restoreAllMocks()),
      setTimeout: chained(() => undefined),
      disableAutomock: chained(() => undefined),

      ...timers.controls(),
      useFakeTimers: chained(timers.useFake.bind(timers)),
      useRealTimers: chained(() => timers.useReal()),

      mock,
      doMock: mock,
      unstable_mockModule: mock,
      setMock: chained((specifier: string, exports: unknown) => modules.mock(specifier, () => exports)),
      unmock,
      dontMock: unmock,
      deepUnmock: unmock,
      requireActual: this.requireActual.bind(this),
      requireMock: modules.requireMock.bind(modules),
      createMockFromModule: automatic,
      genMockFromModule: automatic,
      resetModules: chained(() => modules.reset()),
      isolateModules: chained((work: () => void) => {
        const goBack = modules.reset();
        try {
          work();
        } finally {
          goBack();
        }
      }),
      isolateModulesAsync: (work: () => Promise<void>) => {
        const goBack = modules.reset();
        return Promise.resolve(work()).finally(goBack);
      },
    };
    const jest: object = new Proxy(provided, {
      get: (target, name) =>
        typeof name !== 'string' || Object.hasOwn(target, name)
          ? Reflect.get(target, name)
          : () => this.settings.refuse(name),
    });
    return jest;
  }
}
