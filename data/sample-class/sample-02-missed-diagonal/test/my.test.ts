import { checkMove, createBoard, makeMove, nextPlayer, outcome, parseLocation } from '../src/othello';

describe('my tests', () => {
  it('has black on d4 in a house game', () => {
    expect(createBoard('house')[3][3]).toBe(1);
  });

  it('reads both kinds of location', () => {
    expect(parseLocation('b5')).toEqual({ x: 2, y: 5 });
    expect(parseLocation('2 5')).toEqual({ x: 2, y: 5 });
    expect(parseLocation('hello')).toBe(null);
  });

  it('flips a disc', () => {
    expect(makeMove(createBoard(), { x: 3, y: 4 }, 1)[3]).toEqual([0, 0, 1, 1, 1, 0, 0, 0]);
  });

  it('checks moves', () => {
    expect(checkMove(createBoard(), { x: 1, y: 9 }, 1)).toBe('off-board');
    expect(checkMove(createBoard('house', true), { x: 1, y: 1 }, 1, 'house')).toBe('legal');
  });

  it('takes turns', () => {
    expect(nextPlayer(createBoard(), 2)).toBe(1);
    expect(outcome(createBoard())).toBe('playing');
  });

  it('calls an empty board a draw', () => {
    expect(outcome(createBoard('house', true))).toBe('draw');
  });
});
