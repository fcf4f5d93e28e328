import { isClass } from '../../boundary/intrinsics';
import type { Link } from '../../boundary/link';
import { isObject } from '../../boundary/wire';
import { follow, LANGUAGE_OWNERS, type OwnerName } from './owners';

/** Globals that are watched member by member, or that the code could not run without. */
const NOT_SHARED: ReadonlySet<string> = new Set([
  ...['console', 'process', 'performance', 'crypto', 'Math', 'JSON', 'global', 'globalThis', 'window'],
  ...['Object', 'Function', 'Array', 'Promise', 'Symbol', 'Proxy', 'Reflect', 'eval'],
]);

const OF_PROCESS = ['argv', 'cwd', 'exit', 'hrtime', 'memoryUsage', 'nextTick', 'on', 'platform', 'uptime'];
const OF_AN_OUTPUT = ['write', 'isTTY', 'columns', 'rows'];

type Members = Record<string, unknown>;

/** One object's members: what each was at first, and what the code was last told. */
interface Watch extends OwnerName {
  /** A test may replace the whole object, so it is looked up each time. */
  owner(): Members;
  readonly keys: string[];
  readonly originals: unknown[];
  readonly told: unknown[];
  /** If a test may add members: those that have been seen, and which new ones the code may see. */
  readonly growth?: { readonly known: Set<string>; isShared(key: string): boolean };
}

function dataKeys(owner: object): string[] {
  const isData = (key: string): boolean => Object.getOwnPropertyDescriptor(owner, key)?.writable === true;
  return Object.getOwnPropertyNames(owner).filter(
    (key) => key !== 'constructor' && key !== 'length' && isData(key),
  );
}

function watchOf(name: OwnerName, owner: () => unknown, keys = dataKeys(owner() as object)): Watch {
  const originals = keys.map((key) => (owner() as Members)[key]);
  return { ...name, owner: () => Object(owner()), keys, originals, told: [...originals] };
}

/**
 * Notices what the tests put in place of globals and of packages' members, whether by a spy or by assignment,
 * and has the same done where the code is. The code gets handles that it can only call.
 */
export class Replacements {
  private readonly watches: Watch[];
  private readonly language: Watch[] = [];
  /** The language's members that the tests have replaced, while the originals are back for the boundary's use. */
  private setAside: [owner: Members, key: string, value: unknown][] = [];
  private updates: unknown[][] = [];

  /**
   * @param isShared Whether the code may see a global that the tests have added.
   * @param isSecret Whether the tests must not learn how the code works, as a spy on the language would tell them.
   */
  constructor(
    private readonly link: Link,
    process: Members,
    isShared: (name: string) => boolean,
    private readonly isSecret: boolean,
  ) {
    const growing = (watch: Watch, shared: (key: string) => boolean): Watch => ({
      ...watch,
      growth: { known: new Set(Object.getOwnPropertyNames(watch.owner())), isShared: shared },
    });
    const globals = dataKeys(globalThis).filter((key) => !NOT_SHARED.has(key));
    const FirstDate = Date;
    this.watches = [
      growing(
        watchOf({ path: '' }, () => globalThis, globals),
        (key) => !NOT_SHARED.has(key) && isShared(key),
      ),
      growing(
        watchOf({ path: 'process.env' }, () => process.env),
        () => true,
      ),
      watchOf({ path: 'console' }, () => console),
      watchOf({ path: 'Math' }, () => Math, ['random']),
      watchOf({ path: 'Date' }, () => FirstDate, ['now']),
      watchOf({ path: 'performance' }, () => performance, ['now']),
      watchOf({ path: 'process' }, () => process, [...OF_PROCESS]),
      watchOf({ path: 'process.stdout' }, () => process.stdout, [...OF_AN_OUTPUT]),
      watchOf({ path: 'process.stderr' }, () => process.stderr, [...OF_AN_OUTPUT]),
    ];
  }

  /** Comparing all of the language's members on every call is too slow to do unasked. */
  watchLanguage(): void {
    if (this.language.length > 0) return;
    for (const path of LANGUAGE_OWNERS) {
      const owner = follow(globalThis, path) as object;
      const keys = dataKeys(owner).filter((key) => key !== 'random');
      this.language.push(watchOf({ path }, () => owner, keys));
    }
  }

  watchModule(module: string, exports: unknown): void {
    for (const path of ['', 'default', 'promises']) {
      const owner = follow(exports, path);
      if (isObject(owner) && this.nameOf(owner) === undefined)
        this.watches.push(watchOf({ module, path }, () => owner));
    }
  }

  /** Starts to watch a member that is about to be spied on, if it belongs to a global. */
  watchMember(owner: object, key: string): void {
    const isLanguage = LANGUAGE_OWNERS.some((path) => follow(globalThis, path) === owner);
    if (isLanguage && !(owner === Math && key === 'random')) return this.watchLanguage();
    const isWatched = this.watches.some((watch) => watch.owner() === owner && watch.keys.includes(key));
    const path = ['Date', 'performance', 'crypto'].find((name) => follow(globalThis, name) === owner);
    if (path !== undefined && !isWatched) this.watches.push(watchOf({ path }, () => owner, [key]));
  }

  nameOf(owner: object): OwnerName | undefined {
    return this.watches.find((watch) => watch.owner() === owner);
  }

  /** It runs while the language's own methods may be replaced, so it calls none. */
  onBusy(busy: boolean): void {
    const { language, setAside } = this;
    if (language.length === 0) return;
    if (!busy) {
      this.setAside = [];
      for (let at = 0; at < setAside.length; at++) setAside[at][0][setAside[at][1]] = setAside[at][2];
      return;
    }
    const changed: [Watch, number, unknown][] = [];
    for (let at = 0; at < language.length; at++) {
      const { keys, originals, told } = language[at];
      const owner = language[at].owner();
      for (let index = 0; index < keys.length; index++) {
        const value = owner[keys[index]];
        if (value !== told[index]) changed[changed.length] = [language[at], index, value];
        if (value === originals[index]) continue;
        setAside[setAside.length] = [owner, keys[index], value];
        owner[keys[index]] = originals[index];
      }
    }
    if (this.isSecret) return;
    for (const [watch, index, value] of changed) this.tell(watch, index, value);
  }

  /** Puts packages' members back, since a package may be shared with the next file. */
  restoreModules(): void {
    for (const { module, owner, keys, originals } of this.watches) {
      if (module !== undefined) keys.forEach((key, index) => Reflect.set(owner(), key, originals[index]));
    }
  }

  takeUpdates(): unknown[][] {
    for (const watch of this.watches) {
      const owner = watch.owner();
      const { keys, originals, told, growth } = watch;
      for (const key of growth ? Object.keys(owner) : []) {
        if (growth?.known.has(key)) continue;
        growth?.known.add(key);
        if (growth?.isShared(key)) originals[keys.push(key) - 1] = undefined;
      }
      for (let index = 0; index < keys.length; index++) {
        const value = owner[keys[index]];
        if (!Object.is(value, told[index])) this.tell(watch, index, value);
      }
    }
    return this.updates.splice(0);
  }

  private tell(watch: Watch, index: number, value: unknown): void {
    const where = [watch.module, watch.path, watch.keys[index]];
    watch.told[index] = value;
    if (Object.is(value, watch.originals[index])) return void this.updates.push(['restore', ...where]);
    const shown = typeof value === 'function' && !isClass(value) ? 'call' : 'whole';
    this.updates.push(['replace', ...where, this.link.asMock(value, shown)]);
  }
}
