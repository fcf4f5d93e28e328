// playmark:file-if alternators
import { boardOnTurn, makeAlternator, symbolOnTurn } from '../../../solution/code-crusher/src/alternators';
import { grid } from './boards';

describe('makeAlternator', () => {
  test('rule A1: puts the even symbol in the tens and the odd one in the units', () => {
    expect([makeAlternator(1, 4), makeAlternator(4, 1)]).toEqual([114, 141]);
  });

  test('rule A1: keeps a symbol 0 in either place', () => {
    expect([makeAlternator(0, 5), makeAlternator(5, 0), makeAlternator(0, 0)]).toEqual([105, 150, 100]);
  });
});

describe('symbolOnTurn', () => {
  const shown = (piece, ...turns) => turns.map((turn) => symbolOnTurn(piece, turn));

  test('rule A2: shows the two symbols by turns, starting with the even one', () => {
    expect(shown(135, 0, 1, 2, 3, 34, 35)).toEqual([3, 5, 3, 5, 3, 5]);
    expect(shown(154, 0, 1)).toEqual([5, 4]);
  });

  test('rule A2: shows a symbol 0 from either place', () => {
    expect([shown(104, 0, 1), shown(140, 0, 1), shown(100, 0, 1)]).toEqual(grid('0 4', '4 0', '0 0'));
  });

  test('rule A2: changes nothing but alternators', () => {
    expect([-1, 0, 6, 23, 99, 112].map((piece) => symbolOnTurn(piece, 1))).toEqual([-1, 0, 6, 23, 99, 2]);
  });
});

describe('boardOnTurn', () => {
  test('rule A3: shows every alternator as it is on that turn', () => {
    expect(boardOnTurn(grid('112 3 .', '* 23 150'), 4)).toEqual(grid('1 3 .', '* 23 5'));
    expect(boardOnTurn(grid('112 3', '. *', '23 150'), 7)).toEqual(grid('2 3', '. *', '23 0'));
  });

  test('rule A3: leaves the board as it was', () => {
    const board = grid('112 3', '4 105');
    expect(boardOnTurn(board, 0)).toEqual(grid('1 3', '4 0'));
    expect(board).toEqual(grid('112 3', '4 105'));
  });

  test('rule A3: shares no row with the board, even one with no alternator', () => {
    const board = grid('112 3', '4 5');
    const shown = boardOnTurn(board, 1);
    expect(shown).toEqual(grid('2 3', '4 5'));
    expect(shown.filter((row) => board.includes(row))).toEqual([]);
  });
});
