import type { Generator } from './generator';
import type { Outcome, Program } from './program';
import { keyOf, type Input, type Referee } from './referee';

/** Steps are counted, and never timed, so a busy machine finds the same examples. */
const MOST_STEPS = { submission: 100_000, shrinking: 25_000 };
const STEPS = { input: 1, call: 10, stoppedProcess: 15_000 };
const MOST_FURTHER_CANDIDATES = 200;

export interface Wrong {
  readonly problem: string;
  readonly expected: Outcome;
  readonly actual: Outcome;
}

/** Looks for small inputs on which one submission is wrong. */
export class Search {
  /** The generators' mistakes that were met, each as `where: what is wrong.` */
  readonly faults = new Set<string>();
  private steps = 0;

  constructor(
    private readonly referee: Referee,
    private readonly program: Program,
  ) {}

  /** Makes one call on a program, and judges it. `absent` means that there is no function to try. */
  async tryOn(
    program: Program,
    generator: Generator,
    { args }: Input,
  ): Promise<Wrong | 'absent' | undefined> {
    const stopsBefore = program.stops;
    const actual = await program.call(generator, args);
    this.steps += STEPS.call + (program.stops - stopsBefore) * STEPS.stoppedProcess;
    if (actual.kind === 'absent') return 'absent';
    const expected = await this.referee.reference.call(generator, args);
    const judged = (outcome: Outcome): Promise<string | undefined> =>
      this.referee.problemWith(generator, args, expected, outcome);
    const problem = await judged(actual);
    if (problem === undefined) return undefined;
    if ((await judged(expected)) === undefined) return { problem, expected, actual };
    // An input on which the reference itself is judged wrong is outside the spec.
    this.faults.add(`${generator.place}: the solution is judged wrong on some of its inputs.`);
    return undefined;
  }

  /** The first wrong input that was drawn, and then each smaller one that it shrank to. Empty if there is none. */
  async wrongInputs(generator: Generator): Promise<Input[]> {
    if (this.steps >= MOST_STEPS.submission) return [];
    this.program.forget();
    const known = new Map<string, boolean>();
    let isAbsent = false;
    const isWrong = async (input: Input): Promise<boolean> => {
      const key = keyOf(input);
      this.steps += STEPS.input;
      if (!known.has(key)) {
        const tried = await this.tryOn(this.program, generator, input);
        isAbsent = tried === 'absent';
        known.set(key, tried !== undefined && !isAbsent);
      }
      return known.get(key) as boolean;
    };
    for (const input of await this.referee.draw(generator)) {
      if (await isWrong(input)) return this.shrink(generator, input, isWrong);
      if (isAbsent || this.steps >= MOST_STEPS.submission) break;
    }
    return [];
  }

  private async shrink(
    generator: Generator,
    first: Input,
    isWrong: (input: Input) => Promise<boolean>,
  ): Promise<Input[]> {
    const limit = this.steps + MOST_STEPS.shrinking;
    const path = [first];
    for (let hasShrunk = true; hasShrunk;) {
      hasShrunk = false;
      for await (const input of this.candidates(generator, path[path.length - 1])) {
        if (this.steps >= limit) return path;
        hasShrunk = await isWrong(input);
        if (!hasShrunk) continue;
        path.push(input);
        break;
      }
    }
    return path;
  }

  /** What fast-check offers, and then some of what it offers for those: it gets from 3 to 1 only by way of 2. */
  private async *candidates(generator: Generator, from: Input): AsyncGenerator<Input> {
    const near: Input[] = [];
    const next = this.referee.smallerThan(generator, from);
    for (let input = await next(); input !== undefined; input = await next()) {
      near.push(input);
      yield input;
    }
    let left = MOST_FURTHER_CANDIDATES;
    for (const each of near) {
      const further = this.referee.smallerThan(generator, each);
      for (let input = await further(); input !== undefined; input = await further()) {
        if (left-- === 0) return;
        yield input;
      }
    }
  }
}
