// The runtime of a context that holds code under test, and answers calls to it.
import { faultOf, TOO_BIG, type Fault } from '../../boundary/fault';
import { Peer } from '../../boundary/peer';
import type { FakeTime } from '../clock/clock';
import type { Import } from '../mocks/module-mocks';
import { findModule, importedPath, isRelative } from '../resolve';
import { isObject, TooBig } from '../../boundary/wire';
import type { RuntimeSettings, Runtime } from './bridge';
import { Environment } from './environment';
import { exportNames, ModuleLoader } from './modules';
import { Replaced } from './replaced';
import { sealed } from './sealed-bridge';
import { WatchedExports } from './watched-exports';
import { PROGRAM_MODULE } from '../given-modules';
import { programModule } from '../program/run-program';

/** Looking for garbage takes about as long as this many comparisons. */
const WORK_BETWEEN_COLLECTIONS = 400_000;

/** Being a key of a weak collection makes an object's identity matter even after it is unreachable. */
function noteWeakKeys(): (value: object) => boolean {
  const keys = new WeakSet<object>();
  const [{ set }, { add }] = [WeakMap.prototype, WeakSet.prototype];
  WeakMap.prototype.set = function (key, value): WeakMap<object, unknown> {
    if (isObject(key)) add.call(keys, key);
    return set.call(this, key, value);
  };
  WeakSet.prototype.add = function (key): WeakSet<object> {
    if (isObject(key)) add.call(keys, key);
    return add.call(this, key);
  };
  return (value) => keys.has(value);
}

function hideSource(): void {
  Error.stackTraceLimit = 0;
  const { toString } = Function.prototype;
  Function.prototype.toString = function (): string {
    return toString.call(this).startsWith('class') ? 'class {}' : 'function () {}';
  };
}

export const start: Runtime = (outerBridge, settingsText, factoryOf, pathsText) => {
  const settings: RuntimeSettings = JSON.parse(settingsText);
  const paths: string[] = JSON.parse(pathsText);
  const bridge = sealed(outerBridge);
  const environment = new Environment(bridge, settings);
  const { clock } = environment;
  const loader = new ModuleLoader({ environment, paths, factoryOf, mockFor });
  const isWeakKey = noteWeakKeys();
  const watched = new WatchedExports();
  const replaced = new Replaced((name) => loader.outside(name));
  /** The modules that the tests have mocked. A file's name starts with `/`. */
  let mocked: string[] = [];
  let nextCollection = WORK_BETWEEN_COLLECTIONS;

  const updaters: Record<string, (...values: never[]) => void> = {
    replace: replaced.replace.bind(replaced),
    restore: replaced.restore.bind(replaced),
    time: (date?: number, elapsed?: number) => void (clock.fake = (): FakeTime => ({ date, elapsed })),
    modules(registry: number, ...names: string[]): void {
      loader.useRegistry(registry);
      mocked = names;
    },
  };

  function mockFor({ importer, specifier }: Import): { exports: unknown } | undefined {
    if (mocked.length === 0) return undefined;
    const files = mocked.filter((name) => name.startsWith('/')).map((name) => name.slice(1));
    const name = isRelative(specifier)
      ? `/${findModule(importedPath(importer, specifier) ?? '', [...new Set([...files, ...paths])])}`
      : specifier.replace(/^node:/, '');
    return mocked.includes(name) ? { exports: peer.request('mockOf', [name]) } : undefined;
  }

  function collectIfDue(): void {
    if (peer.ledger.work < nextCollection) return;
    const before = peer.ledger.mirrored.length;
    const released = peer.ledger.releaseGarbage(bridge.collectGarbage, isWeakKey);
    peer.released = peer.released.concat(released);
    // When little was garbage, looking again soon would find as little.
    const patience = released.length * 2 > before ? 1 : 10;
    nextCollection = peer.ledger.work + patience * WORK_BETWEEN_COLLECTIONS;
  }

  const peer: Peer = new Peer({
    leads: false,
    exchange: bridge.exchange,
    onMessage({ seed, time }): void {
      if (seed !== undefined) {
        environment.beginTest(seed);
        nextCollection = peer.ledger.work + WORK_BETWEEN_COLLECTIONS;
      }
      clock.skipTo(time ?? 0);
    },
    services: {
      load(wanted: string): unknown[] {
        const path = wanted === PROGRAM_MODULE ? wanted : findModule(wanted, paths);
        if (path === undefined) throw new Error(`There is no ${wanted}.`);
        const exports =
          path === PROGRAM_MODULE
            ? programModule({ environment, paths, factoryOf, loader })
            : loader.load(path);
        const names = exportNames(exports);
        return [watched.add(exports, names), ...names];
      },
      watch: (live: Record<string, unknown>, name: string) => void (live[name] = undefined),
      replace: watched.replace.bind(watched),
      original: (module: string, path: string, key: string, constructs: boolean, ...args: unknown[]) =>
        replaced.callOriginal(module, path, key, constructs, args),
      tick(runTimer: boolean): number {
        if (runTimer) clock.runNext();
        bridge.drain();
        return clock.nextDue === Infinity && environment.awaitsInput ? -1 : clock.nextDue;
      },
    },
    beforeSend: () => watched.refresh(),
    takeUpdates: () => loader.files.disk.takeUpdates(),
    onUpdate(update): void {
      const [kind, ...values] = update as [string, ...never[]];
      if (kind === 'file') loader.files.disk.onUpdate(update);
      else updaters[kind](...values);
    },
    annotate() {
      collectIfDue();
      // Code that is given a clock by its test never reads this one, and must meet its deadline too.
      clock.now += environment.takeHaste();
      return {
        printed: environment.printer.take(),
        lacks: environment.lacks.take(),
        time: clock.now || undefined,
      };
    },
    onBroken(error): never {
      const fault: Fault = error instanceof TooBig ? TOO_BIG : faultOf(error);
      return environment.stop(fault);
    },
  });

  environment.install();
  if (settings.secret) hideSource();
  return (message) => {
    try {
      return peer.respond(message);
    } catch (error) {
      return environment.lastWords(faultOf(error));
    }
  };
};
