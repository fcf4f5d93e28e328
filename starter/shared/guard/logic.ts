import type { AnyContracts, Contracts, Terms } from './contract';
import { Fault } from './fault';
import type { Guard } from './guard';
import type { Exports } from './modules';
import type { Program } from './program';
import type { Replay } from './replay';

/** An object that has had more calls than this is not made again in a saved test. */
const longestHistory = 500;

/** The code in `src/`, as a game sees it. Files are named from `src/`, with or without `.ts`. */
export class Logic {
  private readonly originals = new WeakMap<object, object>();
  /** For each object that an export gave, that call and those of its methods since. */
  private readonly histories = new WeakMap<object, readonly Replay[]>();

  constructor(
    private readonly program: Program,
    private readonly guard: Guard,
  ) {}

  /** A file's exports, each guarded, as are its classes' instances. It loads on first use. */
  module<T extends object>(name: string, contracts: Contracts<T> = {}): T {
    const get = (_: T, key: string | symbol): unknown =>
      typeof key === 'string'
        ? this.member(this.raw(name), '', key, contracts as AnyContracts, this.program.find(name))
        : undefined;
    return new Proxy({} as T, { get });
  }

  /** Guards the methods and getters of something that the code returned. `label` names it in a panel. */
  object<T extends object>(label: string, target: T, contracts: Contracts<T> = {}): T {
    const original = this.original(target);
    // The proxy's own target is a blank, because a proxy may not stand in for a frozen object's members.
    const proxy: T = new Proxy(Object.create(Object.getPrototypeOf(original)), {
      get: (_, key) =>
        typeof key === 'string'
          ? this.member(original, `${label}.`, key, contracts as AnyContracts)
          : Reflect.get(original, key),
      set: (_, key, value) =>
        this.call(`${label}.${String(key)}`, {}, (given) => Reflect.set(original, key, given), value),
      has: (_, key) => key in original,
    });
    this.originals.set(proxy, original);
    return proxy;
  }

  /** Guards one call of any function. */
  call<Args extends unknown[], Result>(
    label: string,
    contract: Terms<Args>,
    callee: (...args: Args) => Result,
    ...args: Args
  ): Result {
    const given = args.map((arg) => this.original(arg)) as Args;
    return this.guard.call(label, contract, given, () => callee(...given));
  }

  /** The same for an export that was taken from `raw`, so that a fault in it can be saved as a test. */
  callExport<Args extends unknown[], Result>(
    [module, name]: readonly [module: string, name: string],
    contract: Terms<Args>,
    callee: (...args: Args) => Result,
    ...args: Args
  ): Result {
    const file = this.program.find(module);
    const replay = file && name in this.raw(module) ? { name, args, on: { file }, drawn: [] } : undefined;
    return this.guard.call(name, contract, args, () => callee(...args), replay);
  }

  /** How many times the code has been loaded again. Whatever was kept from `raw` before that is out of date. */
  get reloads(): number {
    return this.program.reloads;
  }

  /** A file's exports with no checks, for thousands of calls at a time. Use them inside `batch`. */
  raw<T extends object = Exports>(name: string): T {
    const file = this.program.find(name);
    if (file === undefined) {
      throw new Fault({ kind: 'missing', subject: `src/${name}`, problem: 'There is no such file.' });
    }
    return (this.program.loaded(file) ?? this.batch(file, undefined, () => this.program.load(file))) as T;
  }

  /** Guards a run of unchecked calls as one: a throw or a loop in any of them is still a fault, with its line. */
  batch<Result>(label: string, rule: string | undefined, task: () => Result): Result {
    return this.guard.call(label, { rule }, undefined, task);
  }

  /** Drops what the code prints during a task that the player did not ask for, such as a search. */
  silently<Result>(task: () => Result): Result {
    this.program.isMuted = true;
    try {
      return task();
    } finally {
      this.program.isMuted = false;
    }
  }

  /** The source files in a folder of `src/`, sorted: `files('rules')` gives `rules/boids.ts` and so on. */
  files(folder = ''): string[] {
    const prefix = folder === '' ? 'src/' : `src/${folder}/`;
    return this.program.names
      .filter((name) => name.startsWith(prefix) && /(?<!\.d|\.test)\.ts$/.test(name))
      .map((name) => name.slice('src/'.length));
  }

  private original<T>(value: T): T {
    return (this.originals.get(value as object) as T | undefined) ?? value;
  }

  private member(
    owner: object,
    prefix: string,
    key: string,
    contracts: AnyContracts,
    file?: string,
  ): unknown {
    const label = prefix + key;
    const contract = Object.hasOwn(contracts, key) ? contracts[key] : undefined;
    if (contract !== undefined && !(key in owner)) {
      const problem =
        prefix === '' ? 'It is not exported. Has its name changed?' : 'There is no such member.';
      const slip = prefix === '' ? this.program.slipBehind({ kind: 'no-export', name: key }) : undefined;
      throw new Fault({ kind: 'missing', subject: label, problem, rule: contract.rule, slip });
    }
    const expects = (value: unknown): string | undefined =>
      typeof value === 'function' ? undefined : contract?.expects?.(value);
    // An exported function is a plain property, but a class's member may be a getter.
    const value: unknown =
      prefix === '' && typeof Reflect.get(owner, key) === 'function'
        ? Reflect.get(owner, key)
        : this.guard.call(label, { rule: contract?.rule, expects }, undefined, () => Reflect.get(owner, key));
    if (typeof value !== 'function' || key === 'constructor') return value;
    const call = (typed: unknown[], isNew: boolean): unknown => {
      const args = typed.map((arg) => this.original(arg));
      const history = this.histories.get(owner);
      const on = file === undefined ? history && { history } : { file };
      const replay = on && { name: key, args, isNew, on, drawn: [] };
      const body = (): unknown => (isNew ? Reflect.construct(value, args) : value.apply(owner, args));
      const result = this.guard.call(isNew ? `new ${label}` : label, contract ?? {}, args, body, replay);
      if (replay && file !== undefined && Object(result) === result)
        this.histories.set(result as object, [replay]);
      if (replay && history && history.length < longestHistory)
        this.histories.set(owner, [...history, replay]);
      else this.histories.delete(owner);
      return result;
    };
    return new Proxy(value, {
      apply: (_, __, args) => call(args, false),
      construct: (_, args) => this.object<object>(label, call(args, true) as object, contract?.members),
    });
  }
}
