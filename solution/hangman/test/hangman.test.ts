import { applyGuess, figureParts, gameStatus, maskWord, pickWord, readGuess } from '../src/hangman';

describe('pickWord', () => {
  const bank = [
    { topic: 'Animals', word: 'otter' },
    { topic: 'Colours', word: 'teal' },
    { topic: 'Animals', word: 'yak' },
  ];

  // Which number picks which word is not specified, so these look at all the picks together.
  test('can pick each word on the topic, and no other', () => {
    const words = [0.25, 0.75].map((number) => pickWord(bank, 'Animals', () => number).word);
    expect(words.sort()).toEqual(['otter', 'yak']);
  });

  test('keeps to the topic', () => {
    expect(pickWord(bank, 'Colours', () => 0).word).toBe('teal');
  });

  test('can pick every word when there is no topic', () => {
    const words = [0.1, 0.5, 0.9].map((number) => pickWord(bank, null, () => number).word);
    expect(words.sort()).toEqual(['otter', 'teal', 'yak']);
  });
});

describe('maskWord', () => {
  test('shows a guessed letter everywhere, in its own case', () => {
    expect(maskWord('Alaska', ['a'])).toBe('A*a**a');
  });

  test('never hides a space or a hyphen', () => {
    expect(maskWord('red yo-yo', [])).toBe('*** **-**');
  });
});

describe('readGuess', () => {
  test('ignores case and surrounding space', () => {
    expect(readGuess(' Q ', [])).toEqual({ kind: 'new', letter: 'q' });
  });

  test('takes a capital as a repeat of its small letter', () => {
    expect(readGuess('Q', ['q'])).toEqual({ kind: 'repeat', letter: 'q' });
  });

  test.each(['', 'ab', '7', 'é'])('refuses "%s"', (text) => {
    expect(readGuess(text, [])).toEqual({ kind: 'invalid' });
  });
});

describe('applyGuess', () => {
  test('finds a letter that is there only as a capital', () => {
    expect(applyGuess({ word: 'Peru', tried: [], misses: 0 }, 'p').misses).toBe(0);
  });

  test('adds a miss to those before', () => {
    const after = applyGuess({ word: 'Peru', tried: ['x'], misses: 1 }, 'z');
    expect(after.misses).toBe(2);
    expect([...after.tried].sort()).toEqual(['x', 'z']);
  });

  test('charges nothing for a repeat', () => {
    const after = applyGuess({ word: 'Peru', tried: ['x'], misses: 1 }, 'x');
    expect(after).toEqual({ word: 'Peru', tried: ['x'], misses: 1 });
  });

  test('leaves the old round alone', () => {
    const before = { word: 'Peru', tried: ['x'], misses: 1 };
    applyGuess(before, 'e');
    expect(before).toEqual({ word: 'Peru', tried: ['x'], misses: 1 });
  });
});

describe('figureParts', () => {
  test('is empty before any miss', () => {
    expect(figureParts(0)).toEqual([]);
  });

  test('adds the parts in order', () => {
    expect(figureParts(3)).toEqual(['head', 'body', 'left arm']);
  });
});

describe('gameStatus', () => {
  test('goes on after five misses', () => {
    expect(gameStatus({ word: 'yak', tried: [...'bcdef'], misses: 5 })).toBe('playing');
  });

  test('is lost at the sixth', () => {
    expect(gameStatus({ word: 'yak', tried: [...'bcdefg'], misses: 6 })).toBe('lost');
  });

  test('is won without guessing the space', () => {
    expect(gameStatus({ word: 'Sea eel', tried: [...'seal'], misses: 0 })).toBe('won');
  });
});
