import { applyGuess, readGuess, type Round } from '../../../solution/hangman/src/hangman';

const alphabet = [...'abcdefghijklmnopqrstuvwxyz'];

function expectInvalid(texts: string[]) {
  for (const text of texts) expect(readGuess(text, ['a'])).toEqual({ kind: 'invalid' });
}

describe('readGuess', () => {
  test('rule 4: reads every small letter', () => {
    for (const letter of alphabet) expect(readGuess(letter, [])).toEqual({ kind: 'new', letter });
  });

  test('rule 4: reads a capital as its small letter', () => {
    for (const letter of alphabet)
      expect(readGuess(letter.toUpperCase(), [])).toEqual({ kind: 'new', letter });
  });

  test('rule 4: ignores white space round the letter', () => {
    for (const text of [' k', 'k  ', '\tk\n'])
      expect(readGuess(text, ['a'])).toEqual({ kind: 'new', letter: 'k' });
  });

  test('rule 4: refuses empty text', () => expectInvalid(['', ' ', '   ']));

  test('rule 4: refuses more than one character', () => expectInvalid(['bc', 'aa', 'b c', 'b1', 'mango']));

  test('rule 4: refuses digits and signs', () => expectInvalid([..."07*-'@[_`{"]));

  test('rule 4: refuses letters outside a to z', () => expectInvalid(['é', 'Ñ', 'ß', 'я']));

  test('rule 5: notices a repeat, wherever it is in the list', () => {
    for (const letter of 'tea') expect(readGuess(letter, [...'tea'])).toEqual({ kind: 'repeat', letter });
  });

  test('rule 5: takes a capital as a repeat of its small letter', () => {
    expect(readGuess('E', [...'tea'])).toEqual({ kind: 'repeat', letter: 'e' });
  });

  test('rule 4: leaves the tried letters as they were', () => {
    const tried = [...'tea'];
    expect(readGuess('s', tried)).toEqual({ kind: 'new', letter: 's' });
    expect(tried).toEqual([...'tea']);
  });
});

/** `tried` may be in any order. */
function sorted({ word, tried, misses }: Round) {
  return { word, tried: [...tried].sort(), misses };
}

describe('applyGuess', () => {
  test.each([
    ['rule 6: a right letter is remembered, and is no miss', 'mango', 'g', 'gxz', 2],
    ['rule 6: a wrong letter is remembered, and is one more miss', 'mango', 'e', 'exz', 3],
    ['rule 6: the first letter of the word is no miss', 'mango', 'm', 'mxz', 2],
    ['rule 6: a letter that occurs three times is remembered once', 'banana', 'a', 'axz', 2],
    ['rule 6: a letter that is there only as a capital is no miss', 'Rio Grande', 'g', 'gxz', 2],
  ])('%s', (_title, word, letter, tried, misses) => {
    const after = applyGuess({ word, tried: ['z', 'x'], misses: 2 }, letter);
    expect(sorted(after)).toEqual({ word, tried: [...tried], misses });
  });

  test.each([
    ['rule 5: repeating a wrong letter costs nothing', 'z', 1],
    ['rule 5: repeating a right letter changes nothing', 'i', 0],
  ])('%s', (_title, letter, misses) => {
    const after = applyGuess(applyGuess({ word: 'lime', tried: [], misses: 0 }, letter), letter);
    expect(sorted(after)).toEqual({ word: 'lime', tried: [letter], misses });
  });

  test('rule 6: leaves the old round as it was', () => {
    const before = { word: 'lime', tried: ['m', 'a'], misses: 1 };
    expect(applyGuess(before, 'z').misses).toBe(2);
    expect(before).toEqual({ word: 'lime', tried: ['m', 'a'], misses: 1 });
  });
});
