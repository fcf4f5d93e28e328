import { REFUSAL } from '../../boundary/fault';
import type { NodeNames } from './bridge';

/** V8 copies an object's layout for each member that is defined on it, until a member other than the last is deleted. */
function makeDictionary(object: object): void {
  const keys = [Symbol(), Symbol()];
  for (const key of keys) Reflect.set(object, key, true);
  for (const key of keys) Reflect.deleteProperty(object, key);
}

/** Stands in for the parts of Node that the sandbox lacks, and remembers that code reached for one. */
export class Lacks {
  private used?: string;

  constructor(private readonly names: NodeNames) {}

  /** The name of the last thing that was reached for, once. It is reported even if the code caught the error. */
  take(): string | undefined {
    const { used } = this;
    this.used = undefined;
    return used;
  }

  /** A package looks round as it loads, to learn where it runs. If it loads, it had all that it needs. */
  whileProbing<Result>(load: () => Result): Result {
    const { used } = this;
    const loaded = load();
    this.used = used;
    return loaded;
  }

  /** Holding it is free, so an import that the tested code never uses costs nothing. Calling any part throws. */
  standIn(name: string): object {
    const refuse = (): never => {
      this.used = name;
      throw new Error(`${REFUSAL} ${name}.`);
    };
    const get = (_target: object, key: string | symbol): unknown => {
      if (key === '__esModule' || key === 'default') return lacked;
      if (key === 'then') return undefined;
      this.used = name;
      if (key === Symbol.hasInstance) return () => false;
      if (typeof key === 'string') return key.startsWith('_') ? undefined : lacked;
      return key === Symbol.toStringTag ? undefined : refuse;
    };
    // Unlike other functions, a bound one has no fixed `prototype` that a proxy would have to report.
    const target = function (): void {}.bind(undefined);
    const lacked: object = new Proxy(target, { get, apply: refuse, construct: refuse });
    return lacked;
  }

  /** Gives an imitation a stand-in for each member that only the real thing has. The globals' owner is ''. */
  complete<Imitation extends object>(owner: string, imitation: Imitation): Imitation {
    makeDictionary(imitation);
    for (const member of this.membersOf(owner))
      if (!(member in imitation)) this.define(owner, imitation, member);
    return imitation;
  }

  /** The same for an instance, whose stand-ins are inherited, and made only as they are asked for. */
  completeInstance<Imitation extends object>(owner: string, imitation: Imitation): Imitation {
    const withMember = (prototype: object, key: string | symbol): object => {
      if (typeof key === 'string' && !(key in prototype) && this.membersOf(owner).includes(key))
        this.define(owner, prototype, key);
      return prototype;
    };
    const prototype = new Proxy(
      {},
      {
        get: (target, key, receiver) => Reflect.get(withMember(target, key), key, receiver),
        has: (target, key) => key in withMember(target, key),
      },
    );
    return Object.setPrototypeOf(imitation, prototype);
  }

  /** Takes away members that are there and cannot work. */
  withdraw(owner: string, object: object, members: readonly string[]): void {
    for (const member of members) if (member in object) this.define(owner, object, member);
  }

  membersOf(owner: string): readonly string[] {
    return this.names[owner]?.split(' ') ?? [];
  }

  private define(owner: string, object: object, member: string): void {
    const value = this.standIn(owner === '' ? member : `${owner}.${member}`);
    Object.defineProperty(object, member, { value, writable: true, configurable: true });
  }
}
