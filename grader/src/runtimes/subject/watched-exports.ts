import { readExport } from './modules';

type Live = Record<string, unknown>;

interface Watched {
  readonly exports: object;
  /** What each export was before the tests put a function or a getter in its place. */
  readonly originals: Map<string, PropertyDescriptor | undefined>;
}

/** For each module that the tests have loaded, the exports that they have read, kept up to date. */
export class WatchedExports {
  /** A list, since a test may have replaced how a Map is walked. */
  private readonly modules: [Live, Watched][] = [];

  /** Gives the object in which the tests find a module's exports. */
  add(exports: object, names: readonly string[]): Live {
    const live = Object.create(null);
    this.modules.push([live, { exports, originals: new Map() }]);
    // A function costs nothing to send. Data may be large, so it waits until a test reads it.
    for (const name of names) if (typeof readExport(exports, name) === 'function') live[name] = undefined;
    return live;
  }

  refresh(): void {
    for (const [live, { exports, originals }] of this.modules)
      for (const name in live) if (!originals.has(name)) live[name] = readExport(exports, name);
  }

  /** Changes an export, or puts it back. Says whether it could. */
  replace(live: Live, name: string, descriptor?: PropertyDescriptor): boolean {
    const { exports, originals } = this.modules.find(([one]) => one === live)?.[1] as Watched;
    const original = originals.has(name)
      ? originals.get(name)
      : Object.getOwnPropertyDescriptor(exports, name);
    const wanted = descriptor && {
      enumerable: true,
      ...(descriptor.get ? {} : { writable: true }),
      ...descriptor,
    };
    const done = wanted
      ? Reflect.defineProperty(exports, name, { ...wanted, configurable: original?.configurable ?? true })
      : original === undefined || Reflect.defineProperty(exports, name, original);
    if (done && (descriptor?.get || typeof descriptor?.value === 'function')) originals.set(name, original);
    else if (done) originals.delete(name);
    return done;
  }
}
