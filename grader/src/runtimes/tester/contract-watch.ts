import {
  type AnyContract,
  type AnyContracts,
  breachText,
  contractsFile,
  WatchedCall,
} from '../../../../starter/shared/guard/contract';
import { render, show } from '../../boundary/show';
import { isObject } from '../../boundary/wire';
import { findModule } from '../resolve';
import type { ModuleLoader } from '../subject/modules';
import type { Watched, Watching } from './protocol';

type Callee = (...args: unknown[]) => unknown;

/** Watching a call is slow beside making it, so a test's later calls of a function go unwatched. */
const MOST_WATCHED = 50;
const SOURCE = 'src/';

/** The first frame that is not the runtime's own. */
function isCalledFromSource(): boolean {
  return /(?:\(|at )((?:src|test|ui)\/)/.exec(new Error().stack ?? '')?.[1] === SOURCE;
}

/** Holds the calls that tests make to the game's contracts. A breach is noted, and the test goes on. */
export class ContractWatch {
  private readonly byFile = new Map<string | undefined, AnyContracts>();
  private readonly standIns = new WeakMap<object, object>();
  private readonly calls = new Map<string, number>();
  private breach: Watched['breach'];
  private readonly choices = new Set<string>();
  private depth = 0;

  constructor(
    private readonly loader: ModuleLoader,
    private readonly paths: readonly string[],
    private readonly watching: Watching,
  ) {
    const { contracts = {} } = loader.load(contractsFile) as { contracts?: Record<string, AnyContracts> };
    for (const [name, table] of Object.entries(contracts))
      this.byFile.set(findModule(SOURCE + name, paths), table);
    this.byFile.delete(undefined);
  }

  /** What test code gets when it imports a file that has contracts. */
  module(path: string | undefined): object | undefined {
    if (path === undefined || this.loader.loading?.startsWith(SOURCE)) return undefined;
    const file = findModule(path, this.paths);
    const contracts = this.byFile.get(file);
    return contracts && this.watched(this.loader.load(file as string), contracts);
  }

  /** What has been seen since the last time. */
  take(): Watched {
    const seen = { breach: this.breach, choices: [...this.choices] };
    this.breach = undefined;
    this.choices.clear();
    this.calls.clear();
    return seen;
  }

  /** @param maker The export that gave this object, unless it is a file's exports. */
  private watched(target: object, contracts: AnyContracts, maker?: string): object {
    // A proxy may not stand in for a frozen object's members.
    if (Object.isFrozen(target)) return target;
    const get = (_: object, key: string | symbol): unknown => {
      const value: unknown = Reflect.get(target, key);
      if (typeof value !== 'function' || key === 'constructor') return value;
      const name = String(key);
      const contract = Object.hasOwn(contracts, name) ? contracts[name] : undefined;
      if (contract === undefined) return maker ? value.bind(target) : value;
      const call = (callee: Callee, args: unknown[]): unknown =>
        this.call(maker ?? name, name, contract, callee, args);
      const standIn: object =
        (!maker && this.standIns.get(value)) ||
        new Proxy(value as Callee, {
          apply: (callee, __, args) => call((...given) => callee.apply(target, given), args),
          construct: (callee, args, child) =>
            call(
              (...given) => Reflect.construct(callee, given, child === standIn ? callee : child),
              args,
            ) as object,
        });
      this.standIns.set(value, standIn);
      return standIn;
    };
    return new Proxy(target, { get, set: (_, key, value) => Reflect.set(target, key, value) });
  }

  private call(owner: string, name: string, contract: AnyContract, callee: Callee, args: unknown[]): unknown {
    if (this.depth > 0) return callee(...args);
    const { choice, members } = contract;
    if (choice) this.choices.add(choice.what);
    this.depth++;
    try {
      const isVaried = choice !== undefined && choice.what === this.watching.otherwise;
      const result = isVaried
        ? choice.otherwise(callee, ...args)
        : this.held(owner, name, contract, callee, args);
      return members && isObject(result) ? this.watched(result, members, owner) : result;
    } finally {
      this.depth--;
    }
  }

  private held(owner: string, name: string, contract: AnyContract, callee: Callee, args: unknown[]): unknown {
    const turn = (this.calls.get(name) ?? 0) + 1;
    this.calls.set(name, turn);
    if (turn > MOST_WATCHED || this.breach !== undefined) return callee(...args);
    const call = new WatchedCall(contract, args);
    const result = call.run(() => callee(...args), isCalledFromSource);
    // A test may pass what the game never would, and a contract that cannot read it has nothing to say of it.
    const breach = attempt(() => (result instanceof Promise ? undefined : call.breach(result)));
    if (breach === undefined) return result;
    const problem = breachText(breach, render(result).text.slice(0, 200));
    call.restore();
    this.breach = {
      kind: breach.kind,
      owner,
      call: { name, args: args.slice(0, 10).map((arg) => show(arg)) },
      problem,
      rule: contract.rule,
      gaveUndefined: result === undefined,
    };
    return result;
  }
}

function attempt<Value>(task: () => Value): Value | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
