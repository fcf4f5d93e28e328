import { Budget, LARGEST_BUDGET, SMALLEST_BUDGET } from './budget';
import { Refusal } from './refusal';
import type { Io } from './world';

const CHOICES = ['A', 'B', 'C', 'D'] as const;

export type Choice = (typeof CHOICES)[number];

/** There will be no more answers. Any question can meet this, and only `runRescue` can deal with it. */
export class EndOfInput extends Error {}

function readName(answer: string): string {
  // \p{L} is a letter of any alphabet. normalize() joins a letter and its accent into one character.
  const name = answer.normalize();
  if (!/^\p{L}{1,15}$/u.test(name)) {
    throw new Refusal('a name must be 1 to 15 letters, with no spaces, digits or signs.');
  }
  return name;
}

function readBudget(answer: string): Budget {
  return new Budget(/^\$?\d+$/.test(answer) ? Number(answer.replace('$', '')) : NaN);
}

function readChoice(answer: string): Choice {
  const choice = CHOICES.find((letter) => letter === answer.toUpperCase());
  if (choice === undefined) {
    throw new Refusal('that is not on the menu. Type A, B, C or D.');
  }
  return choice;
}

/** Asks the leader each question until the answer makes sense. */
export class Prompter {
  private readonly io: Io;

  constructor(io: Io) {
    this.io = io;
  }

  askName(): string {
    return this.insist('What is your name? ', readName);
  }

  askBudget(): Budget {
    return this.insist(`What is your budget, from $${SMALLEST_BUDGET} to $${LARGEST_BUDGET}? `, readBudget);
  }

  askChoice(): Choice {
    return this.insist('Your choice? ', readChoice);
  }

  /** Runs the step and returns its result. If the step is refused, says why and returns `undefined`. */
  attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      this.io.say(`Sorry, ${error.message}`);
      return undefined;
    }
  }

  private insist<Answer>(prompt: string, read: (answer: string) => Answer): Answer {
    let answer: Answer | undefined;
    while (answer === undefined) {
      const line = this.io.ask(prompt);
      if (line === undefined) {
        throw new EndOfInput();
      }
      answer = this.attempt(() => read(line.trim()));
    }
    return answer;
  }
}
