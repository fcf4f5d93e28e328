// The runtime of a context that holds code under test, and answers calls to it.
import { faultOf, TOO_BIG, type Fault } from '../../boundary/fault';
import { Peer } from '../../boundary/peer';
import { findModule } from '../resolve';
import { isObject, TooBig } from '../../boundary/wire';
import type { RuntimeSettings, Runtime } from './bridge';
import { Environment } from './environment';
import { exportNames, moduleLoader, readExport } from './modules';
import { sealed } from './sealed-bridge';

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
  const load = moduleLoader({ environment, paths, factoryOf });
  const isWeakKey = noteWeakKeys();
  /** For each module, the exports that the tests have read, kept up to date. */
  const watched = new Map<string, { exports: object; live: Record<string, unknown> }>();
  let nextCollection = WORK_BETWEEN_COLLECTIONS;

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
        const path = findModule(wanted, paths);
        if (path === undefined) throw new Error(`There is no ${wanted}.`);
        const module = { exports: load(path), live: Object.create(null) };
        watched.set(wanted, module);
        const names = exportNames(module.exports);
        // A function costs nothing to send. Data may be large, so it waits until a test reads it.
        for (const name of names)
          if (typeof readExport(module.exports, name) === 'function') module.live[name] = undefined;
        return [module.live, ...names];
      },
      watch(path: string, name: string): void {
        const module = watched.get(path);
        if (module !== undefined) module.live[name] = undefined;
      },
      tick(runTimer: boolean): number {
        if (runTimer) clock.runNext();
        bridge.drain();
        return clock.nextDue === Infinity && environment.awaitsInput ? -1 : clock.nextDue;
      },
    },
    beforeSend(): void {
      for (const { exports, live } of watched.values())
        for (const name in live) live[name] = readExport(exports, name);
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
