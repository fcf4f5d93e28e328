// A few examples to get you started. Hidden tests follow, and they cover every rule in the spec.
// Put your own tests in a new file in this folder, such as hangman.test.ts.
import { applyGuess, figureParts, gameStatus, maskWord, pickWord, readGuess } from '../src/hangman';

describe('figureParts', () => {
  test('starts with the head', () => {
    expect(figureParts(2)).toEqual(['head', 'body']);
  });
});

describe('maskWord', () => {
  test('shows a star for each letter at first', () => {
    expect(maskWord('purple', [])).toBe('******');
  });

  test('shows the letters that have been guessed', () => {
    expect(maskWord('New York', ['n', 'o', 'z'])).toBe('N** *o**');
  });
});

describe('gameStatus', () => {
  test('goes on while there are stars', () => {
    expect(gameStatus({ word: 'rowing', tried: ['o'], misses: 0 })).toBe('playing');
  });

  test('is won when the word is whole', () => {
    expect(gameStatus({ word: 'cat', tried: ['t', 'e', 'a', 'c'], misses: 1 })).toBe('won');
  });
});

describe('readGuess', () => {
  test('reads a new letter', () => {
    expect(readGuess('e', ['t'])).toEqual({ kind: 'new', letter: 'e' });
  });

  test('notices a repeat', () => {
    expect(readGuess('t', ['t'])).toEqual({ kind: 'repeat', letter: 't' });
  });

  test('refuses a digit', () => {
    expect(readGuess('4', [])).toEqual({ kind: 'invalid' });
  });
});

describe('applyGuess', () => {
  test('remembers a right letter', () => {
    const round = { word: 'Kenya', tried: [], misses: 0 };
    expect(applyGuess(round, 'e')).toEqual({ word: 'Kenya', tried: ['e'], misses: 0 });
  });

  test('counts a miss', () => {
    const round = { word: 'Kenya', tried: [], misses: 0 };
    expect(applyGuess(round, 't')).toEqual({ word: 'Kenya', tried: ['t'], misses: 1 });
  });
});

describe('pickWord', () => {
  test('picks the only word on a topic', () => {
    const bank = [{ topic: 'Sports', word: 'rowing' }];
    expect(pickWord(bank, 'Sports', () => 0.25)).toEqual({ topic: 'Sports', word: 'rowing' });
  });

  test('picks from any topic when the topic is null', () => {
    const bank = [
      { topic: 'Sports', word: 'rowing' },
      { topic: 'Colours', word: 'purple' },
    ];
    const entry = pickWord(bank, null, () => 0.75);
    // Either entry is right.
    expect(entry).toEqual(entry?.topic === 'Sports' ? bank[0] : bank[1]);
  });
});
