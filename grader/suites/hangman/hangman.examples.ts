// Inputs for `feedback: examples`. Each export is named after the function that it is for.
import fc from 'fast-check';
import type { Entry, Round } from '../../../solution/hangman/src/hangman';

const MOST_MISSES = 6;

// Few letters, so that words and guesses often share one.
const letter = fc.constantFrom(...'abcdemnz');
const letters = fc.uniqueArray(letter);
const word = fc
  .string({ unit: fc.constantFrom(...'abzABZ', ' ', '-', "'"), maxLength: 6 })
  .filter((text) => /[a-z]/i.test(text));

function missesIn(text: string, tried: readonly string[]): number {
  return tried.filter((each) => !text.toLowerCase().includes(each)).length;
}

function isOver(text: string, tried: readonly string[]): boolean {
  const isWhole = [...text.toLowerCase()].every((each) => !/[a-z]/.test(each) || tried.includes(each));
  return isWhole || missesIn(text, tried) === MOST_MISSES;
}

/** Plays the guesses until they run out or the round ends, so that it is one that play could reach. */
const round = fc
  .tuple(word, fc.uniqueArray(fc.constantFrom(...'abcdefgmnz'), { size: 'max', maxLength: 10 }))
  .map(([text, guesses]): Round => {
    const tried: string[] = [];
    for (const guess of guesses) if (!isOver(text, tried)) tried.push(guess);
    return { word: text, tried, misses: missesIn(text, tried) };
  });

const WORDS = ['cat', 'dog', 'eel', 'fox', 'gnu'];
const topic = fc.constantFrom('Pets', 'Wild');
const bank = fc
  .array(topic, { maxLength: WORDS.length })
  .filter((topics) => topics.length > 0)
  .map((topics) => topics.map((each, index): Entry => ({ topic: each, word: WORDS[index] })));

export const pickWord = {
  args: fc
    .tuple(bank, fc.option(topic), fc.tuple(fc.constantFrom(0, 0.5, 0.25, 0.75, 0.99)))
    .filter(([entries, chosen]) => chosen === null || entries.some((entry) => entry.topic === chosen)),
  inTurn: [2],
  // Which number picks which entry is the student's choice.
  judge(result: Entry, [entries, chosen]: [Entry[], string | null]): string | undefined {
    if (!entries.some((entry) => entry.topic === result?.topic && entry.word === result.word))
      return 'The result is not an entry of the bank.';
    return chosen === null || result.topic === chosen ? undefined : 'The entry is on another topic.';
  },
};

export const maskWord = { args: fc.tuple(word, letters) };

const typed = fc.string({ unit: fc.constantFrom(...'azAZ', ' ', '\t', '7', '*', '[', 'é'), maxLength: 3 });

export const readGuess = { args: fc.tuple(typed, letters), tries: 200 };

export const applyGuess = {
  args: fc.tuple(
    round.filter((each) => !isOver(each.word, each.tried)),
    letter,
  ),
  tidy: (result: Round): Round => ({ ...result, tried: [...result.tried].sort() }),
};

export const figureParts = { args: fc.tuple(fc.nat(MOST_MISSES)) };

export const gameStatus = { args: fc.tuple(round), tries: 200 };
