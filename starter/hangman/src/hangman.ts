// Hangman. The rules that these comments name are in the spec. Replace each `throw` with your own code.

/** One line of the word bank. */
export interface Entry {
  readonly topic: string;
  readonly word: string;
}

/** One word being guessed. */
export interface Round {
  readonly word: string;
  /** Every letter guessed so far, right or wrong: in lower case, each once, in any order. */
  readonly tried: readonly string[];
  /** How many of them are not in the word. */
  readonly misses: number;
}

/** What the player typed, once it has been read. */
export type Guess =
  { kind: 'new'; letter: string } | { kind: 'repeat'; letter: string } | { kind: 'invalid' };

export type Status = 'playing' | 'won' | 'lost';

/** The parts of the figure, in the order in which they are drawn. */
export const FIGURE: readonly string[] = ['head', 'body', 'left arm', 'right arm', 'left leg', 'right leg'];

/**
 * Says how much of the figure to draw (rule 7).
 * @param misses A whole number from 0 to 6.
 * @returns A new list with a part for each miss, in the order of `FIGURE`.
 */
export function figureParts(misses: number): string[] {
  throw new Error('Not written yet: figureParts');
}

/**
 * Hides the letters that have not been guessed (rules 2 and 3).
 * @param tried Lower-case letters. The list must not be changed.
 * @returns The word with a `*` for each such letter: `maskWord('New York', ['n', 'o'])` is `'N** *o**'`.
 */
export function maskWord(word: string, tried: readonly string[]): string {
  throw new Error('Not written yet: maskWord');
}

/**
 * Tells how a round stands (rule 8).
 * @param round A round that play could have reached. It must not be changed.
 */
export function gameStatus(round: Round): Status {
  throw new Error('Not written yet: gameStatus');
}

/**
 * Reads what the player typed (rules 4 and 5).
 * @param text Any text at all.
 * @param tried Lower-case letters. The list must not be changed.
 * @returns A new or a repeated letter, in lower case, or else `{ kind: 'invalid' }`.
 */
export function readGuess(text: string, tried: readonly string[]): Guess {
  throw new Error('Not written yet: readGuess');
}

/**
 * Plays one letter (rules 5 and 6).
 * @param round A round that is still being played. It must not be changed, and nor must its `tried`.
 * @param letter One lower-case letter, which may have been tried already.
 * @returns The round after the guess.
 */
export function applyGuess(round: Round, letter: string): Round {
  throw new Error('Not written yet: applyGuess');
}

/**
 * Picks the word for a round (rule 1).
 * @param bank The word bank. It must not be changed.
 * @param topic A topic that is in the bank, spelt the same way, or `null` for any topic.
 * @param random Gives a number from 0 up to, but never, 1. Call it exactly once.
 * @returns One of the entries on that topic, each with the same chance.
 */
export function pickWord(bank: readonly Entry[], topic: string | null, random: () => number): Entry {
  throw new Error('Not written yet: pickWord');
}
