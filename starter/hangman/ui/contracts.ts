import type { Contracts, Logic } from '../../shared';
import type * as Hangman from '../src/hangman';

export type Rules = typeof Hangman;

export const partNames = ['head', 'body', 'left arm', 'right arm', 'left leg', 'right leg'];

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

function isLetter(value: unknown): boolean {
  return typeof value === 'string' && /^[a-z]$/.test(value);
}

function unless(isFine: boolean, expected: string): string | undefined {
  return isFine ? undefined : expected;
}

/** What `play` and `check` demand of the functions in src/hangman.ts. */
export const contracts = {
  hangman: {
    pickWord: {
      rule: 'Rule 1: the word is picked by chance from the entries on the topic.',
      isGivenRandom: true,
      choice: {
        what: 'which numbers pick which entry',
        otherwise: (pickWord, bank, topic, random) =>
          pickWord(bank, topic, () => Math.max(0, 1 - random() - 1e-12)),
      },
      expects(result, bank) {
        const { topic, word } = fieldsOf(result);
        const isInBank = bank.some((entry) => entry.word === word && entry.topic === topic);
        return unless(isInBank, 'one of the entries in the bank');
      },
    },
    maskWord: {
      rule: 'Rules 2 and 3: each letter shows as a star until it is guessed.',
      expects: (result, word) =>
        unless(typeof result === 'string' && result.length === word.length, 'a string as long as the word'),
    },
    readGuess: {
      rule: 'Rules 4 and 5: a guess is one letter, in either case, and may be a repeat.',
      expects(result) {
        const { kind, letter } = fieldsOf(result);
        const isGuess = kind === 'invalid' || ((kind === 'new' || kind === 'repeat') && isLetter(letter));
        return unless(isGuess, "{ kind: 'invalid' }, or a 'new' or 'repeat' with one small letter");
      },
    },
    applyGuess: {
      rule: 'Rules 5 and 6: a new letter joins those tried, and is a miss if the word lacks it.',
      choice: {
        what: 'the order of the letters in tried',
        otherwise(applyGuess, round, letter) {
          const after = applyGuess(round, letter);
          return { ...after, tried: [...after.tried].reverse() };
        },
      },
      expects(result, round) {
        const { word, tried, misses } = fieldsOf(result);
        const hasLetters = Array.isArray(tried) && Array.from(tried).every(isLetter);
        const isRound = word === round.word && hasLetters && Number.isInteger(misses) && Number(misses) >= 0;
        return unless(isRound, 'a round with the same word, a list of small letters and a count of misses');
      },
    },
    figureParts: {
      rule: 'Rule 7: each miss adds a part to the figure, head first.',
      expects: (result) =>
        unless(
          Array.isArray(result) && result.every((part) => partNames.includes(part)),
          'a list of parts from FIGURE',
        ),
    },
    gameStatus: {
      rule: 'Rule 8: a round is won on the whole word, and lost at the sixth miss.',
      expects: (result) =>
        unless(result === 'playing' || result === 'won' || result === 'lost', "'playing', 'won' or 'lost'"),
    },
  } satisfies Contracts<Rules>,
};

export function guardedRules(logic: Logic): Rules {
  return logic.module<Rules>('hangman', contracts.hangman);
}
