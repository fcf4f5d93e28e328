import type { Callable } from './callables';
import type { Chance } from './chance';
import type { Inputs } from './inputs';
import { isFreeWord } from './top-names';

/** A few lines that use a student's code. They are run exactly as a question shows them. */
export interface Scenario {
  /** What it is meant to try. */
  readonly target: Callable;
  readonly setUp: readonly string[];
  /** The expression whose value is asked for. */
  readonly last: string;
  /** The variable that the last line may change, and its class if it has one. */
  readonly changes?: { readonly variable: string; readonly owner?: string };
}

const LONGEST_LINE = 100;
const LONGEST_SCENARIO = 200;

export function linesOf({ setUp, last }: Scenario): string[] {
  return [...setUp.map((line) => `${line};`), last];
}

export function lengthOf(scenario: Scenario): number {
  return linesOf(scenario).join('').length;
}

export class Scenarios {
  constructor(
    private readonly callables: readonly Callable[],
    private readonly inputs: Inputs,
    private readonly chance: Chance,
  ) {}

  /** Gives nothing if the inputs cannot be made yet, or are too long to take in. */
  calling(target: Callable): Scenario | undefined {
    const isMember = target.kind === 'method' || target.kind === 'property';
    const scenario = isMember ? this.onInstance(target) : this.alone(target);
    const isShort = scenario && lengthOf(scenario) <= LONGEST_SCENARIO;
    return isShort && linesOf(scenario).every((line) => line.length <= LONGEST_LINE) ? scenario : undefined;
  }

  /** Ways to look at what a call that returns nothing has done, each with the same look at it without that call. */
  lookingAfter({ target, setUp, last, changes }: Scenario): { after: Scenario; without: Scenario }[] {
    if (changes === undefined) return [];
    const readers = this.membersOf(changes.owner).filter(
      (one) => !one.returnsNothing && one.parameters.length === 0,
    );
    const looks = readers.flatMap((reader) => this.callOf(reader, changes.variable) ?? []);
    return (changes.owner ? this.chance.ranked(looks).slice(0, 6) : [changes.variable]).map((look) => ({
      after: { target, setUp: [...setUp, last], last: look },
      without: { target, setUp, last: look },
    }));
  }

  private membersOf(owner: string | undefined): Callable[] {
    return this.callables.filter((one) => owner && one.owner === owner && one.kind !== 'constructor');
  }

  private variableFor(word: string): string {
    const name = word[0].toLowerCase() + word.slice(1);
    const isTaken =
      !isFreeWord(name) ||
      this.callables.some((one) => one.kind !== 'method' && one.kind !== 'property' && one.name === name);
    return isTaken ? `my${word[0].toUpperCase()}${word.slice(1)}` : name;
  }

  private callOf(
    callable: Callable,
    receiver?: string,
    args = this.inputs.argumentsFor(callable),
  ): string | undefined {
    const { kind, name, isAsync } = callable;
    const callee = `${isAsync ? 'await ' : ''}${kind === 'constructor' ? 'new ' : ''}${receiver ? `${receiver}.` : ''}${name}`;
    return kind === 'property' ? callee : args && `${callee}(${args.join(', ')})`;
  }

  private alone(target: Callable): Scenario | undefined {
    const args = this.inputs.argumentsFor(target);
    if (args === undefined) return undefined;
    const position = target.parameters.findIndex(({ recipe }) =>
      /array|object|instance|set|map/.test(recipe.kind),
    );
    if (!target.returnsNothing || args[position] === undefined)
      return { target, setUp: [], last: this.callOf(target, undefined, args) as string };
    const { name, recipe } = target.parameters[position];
    const variable = this.variableFor(name);
    return {
      target,
      setUp: [`const ${variable} = ${args[position]}`],
      last: this.callOf(target, undefined, args.with(position, variable)) as string,
      changes: { variable, owner: this.membersOf(recipe.name).at(0)?.owner },
    };
  }

  private onInstance(target: Callable): Scenario | undefined {
    const owner = target.owner as string;
    const instance = this.inputs.instanceOf(owner);
    if (instance === undefined) return undefined;
    const variable = this.variableFor(owner);
    const changers = this.membersOf(owner).filter((one) => one.kind === 'method' && one.returnsNothing);
    const before = Array.from({ length: changers.length > 0 ? this.chance.pick([0, 0, 1, 2, 2]) : 0 }, () =>
      this.callOf(this.chance.pick(changers), variable),
    );
    const last = this.callOf(target, variable);
    const setUp = [
      `const ${variable} = ${instance}`,
      ...new Set(before.filter((line) => line !== undefined)),
    ];
    return last === undefined ? undefined : { target, setUp, last, changes: { variable, owner } };
  }
}
