import {
  applyGuess,
  figureParts,
  gameStatus,
  maskWord,
  readGuess,
  type Round,
} from '../../../solution/hangman/src/hangman';

const parts = ['head', 'body', 'left arm', 'right arm', 'left leg', 'right leg'];

describe('figureParts', () => {
  test('rule 7: starts with nothing, and then the head', () => {
    expect(figureParts(0)).toEqual([]);
    expect(figureParts(1)).toEqual(['head']);
  });

  test('rule 7: adds a part for each miss, in order', () => {
    for (const misses of [2, 3, 4, 5]) expect(figureParts(misses)).toEqual(parts.slice(0, misses));
  });

  test('rule 7: is whole after six misses', () => {
    expect(figureParts(6)).toEqual(parts);
  });

  test('rule 7: gives a new list each time', () => {
    const first = figureParts(6);
    expect(first).toEqual(parts);
    expect(figureParts(6)).not.toBe(first);
  });
});

describe('gameStatus', () => {
  test.each([
    ['rule 8: a new round is being played', 'mango', '', 0, 'playing'],
    ['rule 8: it goes on with one letter to find', 'mango', 'mangz', 1, 'playing'],
    ['rule 8: it goes on after five misses', 'mango', 'ambcdef', 5, 'playing'],
    ['rule 8: it goes on while a capital is hidden', 'Nile', 'ile', 0, 'playing'],
    ['rule 8: it is lost at the sixth miss', 'mango', 'abcdefh', 6, 'lost'],
    ['rule 8: it is won when every letter is guessed', 'banana', 'nab', 0, 'won'],
    ['rule 8: it can be won after five misses', 'fig', 'abcdegif', 5, 'won'],
    ['rule 8: a word with a capital can be won', 'Nile', 'line', 0, 'won'],
    ['rule 3: spaces, hyphens and apostrophes need no guess', "Al's yo-yo", 'alsoy', 0, 'won'],
  ])('%s', (_title, word, tried, misses, status) => {
    const round = { word, tried: [...tried], misses };
    expect(gameStatus(round)).toBe(status);
    expect(round).toEqual({ word, tried: [...tried], misses });
  });
});

function play(word: string, typed: string[]) {
  let round: Round = { word, tried: [], misses: 0 };
  for (const text of typed) {
    expect(gameStatus(round)).toBe('playing');
    const guess = readGuess(text, round.tried);
    if (guess.kind === 'new') round = applyGuess(round, guess.letter);
  }
  return [maskWord(round.word, round.tried), figureParts(round.misses).length, gameStatus(round)];
}

describe('whole rounds', () => {
  test('rules 2 to 8: a round is won through slips and repeats', () => {
    const typed = ['E', 't', 'T', '?', 'r', 'i', 'o', 'no', 'g', 'a', 's', 'n', 'd'];
    expect(play('Rio Grande', typed)).toEqual(['Rio Grande', 2, 'won']);
  });

  test('rules 2 to 8: a round is lost with the word half shown', () => {
    expect(play('quince', [...'etaoinssrh'])).toEqual(['**in*e', 6, 'lost']);
  });
});
