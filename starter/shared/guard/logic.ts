import { Fault } from './fault';
import type { Contract, Contracts, Guard } from './guard';
import type { Exports } from './modules';
import type { Program } from './program';

type AnyContracts = Readonly<Record<string, (Contract & { members?: AnyContracts }) | undefined>>;

/** The code in `src/`, as a game sees it. Files are named from `src/`, with or without `.ts`. */
export class Logic {
  private readonly originals = new WeakMap<object, object>();

  constructor(
    private readonly program: Program,
    private readonly guard: Guard,
  ) {}

  /** A file's exports, each guarded, as are its classes' instances. It loads on first use. */
  module<T extends object>(name: string, contracts: Contracts<T> = {}): T {
    const get = (_: T, key: string | symbol): unknown =>
      typeof key === 'string' ? this.member(this.raw(name), '', key, contracts as AnyContracts) : undefined;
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
    contract: Contract<Args>,
    callee: (...args: Args) => Result,
    ...args: Args
  ): Result {
    const given = args.map((arg) => this.original(arg)) as Args;
    return this.guard.call(label, contract, given, () => callee(...given));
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

  private member(owner: object, prefix: string, key: string, contracts: AnyContracts): unknown {
    const label = prefix + key;
    const contract = Object.hasOwn(contracts, key) ? contracts[key] : undefined;
    if (contract !== undefined && !(key in owner)) {
      const problem =
        prefix === '' ? 'It is not exported. Has its name changed?' : 'There is no such member.';
      const slip = prefix === '' ? this.program.slipBehind({ kind: 'no-export', name: key }) : undefined;
      throw new Fault({ kind: 'missing', subject: label, problem, rule: contract.rule, slip });
    }
    const expects = (value: unknown): string | undefined =>
      typeof value === 'function' ? undefined : contract?.expects?.(value, ...([] as never));
    // An exported function is a plain property, but a class's member may be a getter.
    const value: unknown =
      prefix === '' && typeof Reflect.get(owner, key) === 'function'
        ? Reflect.get(owner, key)
        : this.guard.call(label, { rule: contract?.rule, expects }, undefined, () => Reflect.get(owner, key));
    if (typeof value !== 'function' || key === 'constructor') return value;
    const terms = (contract ?? {}) as Contract<unknown[]>;
    return new Proxy(value, {
      apply: (_, __, args) => this.call(label, terms, (...given) => value.apply(owner, given), ...args),
      construct: (_, args) => {
        const made = this.call(`new ${label}`, terms, (...given) => Reflect.construct(value, given), ...args);
        return this.object<object>(label, made, contract?.members);
      },
    });
  }
}
