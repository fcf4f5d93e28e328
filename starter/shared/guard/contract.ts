// What `play` and `check` both demand of a call. It also runs in a sandbox, so it imports nothing of Node's.
import { Snapshot } from './snapshot';

/** Where a game keeps its contracts. It exports them as `contracts`, by the file of `src/` that they are for. */
export const contractsFile = 'ui/contracts.ts';

/** Something that the spec leaves to whoever writes the function. */
export interface Choice<Args extends readonly unknown[] = never, Result = unknown> {
  /** To follow "The spec leaves open": `the order of the squares`. */
  readonly what: string;
  /** Makes another right answer by way of `call`, which is the student's own function. */
  otherwise(call: (...args: Args) => Result, ...args: Args): Result;
}

/** What a game expects of one function, constructor, method or getter. */
export interface Contract<Args extends readonly unknown[] = never, Result = never> {
  /** The rule of the spec that it serves, for the panel. */
  readonly rule?: string;
  /** The positions, from 0, of the arguments that it may change. Plain data in any other must stay as it is. */
  readonly mayChange?: readonly number[];
  /** Whether it is given its chance, and so must not call `Math.random`. */
  readonly isGivenRandom?: boolean;
  /** Looks at the result. Returns nothing if the game can use it, or else what was expected: `a list of moves`. */
  readonly expects?: (result: unknown, ...args: Args) => string | undefined;
  /** `check` warns of a student's test that fails when this is chosen otherwise. */
  readonly choice?: Choice<Args, Result>;
}

/** A contract for any of the members of a module or an object. `members` are those of the object that one gives. */
export type Contracts<T> = {
  readonly [Name in keyof T]?: T[Name] extends (...args: infer Args) => infer Result
    ? Contract<Args, Result> & { readonly members?: Contracts<Result> }
    : T[Name] extends new (...args: infer Args) => infer Instance
      ? Contract<Args, Instance> & { readonly members?: Contracts<Instance> }
      : Contract<[]>;
};

export type AnyContract = Contract<unknown[], unknown> & { readonly members?: AnyContracts };
export type AnyContracts = Readonly<Record<string, AnyContract | undefined>>;
/** The part of a contract that every call is held to. */
export type Terms<Args extends readonly unknown[] = never> = Omit<Contract<Args>, 'choice'>;

export type Breach =
  | { readonly kind: 'changed'; readonly index: number }
  | { readonly kind: 'random' }
  | { readonly kind: 'shape'; readonly expected: string };

/** What went wrong, as a sentence or two. */
export function breachText(breach: Breach, result: string): string {
  if (breach.kind === 'changed') return `It changed argument ${breach.index + 1}.`;
  if (breach.kind === 'random') return 'It called Math.random, and not the chance that it was given.';
  return `Expected ${breach.expected}. It returned ${result}.`;
}

/** One call, held to its terms. */
export class WatchedCall {
  private readonly snapshots: readonly Snapshot[];
  private calledMathRandom = false;

  constructor(
    private readonly terms: Terms,
    private readonly args: readonly unknown[],
  ) {
    this.snapshots = args.map((arg) => new Snapshot(arg));
  }

  /** @param isOwnDraw Says whether a call of `Math.random` is the code's own, since a test's chance may use it. */
  run<Result>(body: () => Result, isOwnDraw = (): boolean => true): Result {
    if (!this.terms.isGivenRandom) return body();
    const { random } = Math;
    Math.random = () => {
      this.calledMathRandom ||= isOwnDraw();
      return random();
    };
    try {
      return body();
    } finally {
      Math.random = random;
    }
  }

  breach(result: unknown): Breach | undefined {
    const { mayChange, expects } = this.terms;
    const index = this.snapshots.findIndex((snapshot, at) => !mayChange?.includes(at) && snapshot.changed());
    if (index >= 0) return { kind: 'changed', index };
    const expected = expects?.(result, ...(this.args as never));
    if (expected !== undefined) return { kind: 'shape', expected };
    return this.calledMathRandom ? { kind: 'random' } : undefined;
  }

  /** Puts the arguments back as they were. */
  restore(): void {
    this.snapshots.forEach((snapshot) => snapshot.restore());
  }
}
