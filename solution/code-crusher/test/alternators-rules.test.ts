// playmark:file-if alternators
import { EMPTY } from '../src/code-crusher';
import { boardOnTurn, makeAlternator, symbolOnTurn } from '../src/alternators';

describe('makeAlternator', () => {
  test('keeps a leading 0', () => {
    expect(makeAlternator(0, 4)).toBe(104);
  });
});

describe('symbolOnTurn', () => {
  test('reads both digits of 115', () => {
    expect(symbolOnTurn(115, 2)).toBe(1);
    expect(symbolOnTurn(115, 3)).toBe(5);
  });
});

describe('boardOnTurn', () => {
  test('answers with a new board', () => {
    const board = [[142, EMPTY]];
    expect(boardOnTurn(board, 0)).toEqual([[4, EMPTY]]);
    expect(board).toEqual([[142, EMPTY]]);
  });
});
