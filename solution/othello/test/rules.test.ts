import {
  allCaptures,
  BLACK,
  capturesAlong,
  checkMove,
  countDiscs,
  createBoard,
  legalMoves,
  makeMove,
  nextPlayer,
  outcome,
  parseLocation,
  WHITE,
} from '../src/othello';
import { draw, names } from './pictures';

const A1 = { x: 1, y: 1 };

describe('createBoard', () => {
  test('the two rule sets start with the colours exchanged', () => {
    expect(createBoard()).toEqual(draw('', '', '', '...WB', '...BW'));
    expect(createBoard('house')).toEqual(draw('', '', '', '...BW', '...WB'));
  });

  test('a free opening has no discs', () => {
    expect(createBoard('house', true)).toEqual(draw());
  });
});

describe('parseLocation', () => {
  test.each(['b7', ' B7 ', '2 7', '2,7', '2 , 7'])('"%s" is column 2, row 7', (text) => {
    expect(parseLocation(text)).toEqual({ x: 2, y: 7 });
  });

  test.each(['', 'b9', 'j1', '0 1', '27', 'b77', '2 7 1'])('"%s" is no location', (text) => {
    expect(parseLocation(text)).toBeNull();
  });
});

describe('countDiscs', () => {
  test('counts the colours separately', () => {
    expect(countDiscs(draw('BB.....W', 'B'))).toEqual({ black: 3, white: 1 });
  });
});

describe('capturesAlong', () => {
  // A line ends in the player's own disc, in an empty square, or at the edge.
  test.each([
    ['.WWBWB', 'b1 c1'],
    ['.WW.B', ''],
    ['.WWWWWWW', ''],
    ['.BWB', ''],
  ])('black on a1 in the row %s captures "%s"', (row, captured) => {
    expect(names(capturesAlong(draw(row), A1, BLACK, { dx: 1, dy: 0 }))).toBe(captured);
  });
});

describe('allCaptures', () => {
  test('one move can capture in every direction', () => {
    const board = draw('W.W.W', '.BBB.', 'WB.BW', '.BBB.', 'W.W.W');
    expect(names(allCaptures(board, { x: 3, y: 3 }, WHITE))).toBe('b2 b3 b4 c2 c4 d2 d3 d4');
  });
});

describe('makeMove', () => {
  test('flips discs on a new board, and not on the old one', () => {
    const before = draw('.WB', 'W');
    expect(makeMove(before, A1, BLACK)).toEqual(draw('BBB', 'W'));
    expect(before).toEqual(draw('.WB', 'W'));
  });
});

describe('checkMove', () => {
  test.each([
    [0, 1, 'off-board', 'off-board'],
    [1, 9, 'off-board', 'off-board'],
    [2, 1, 'taken', 'taken'],
    [8, 8, 'not-adjacent', 'not-adjacent'],
    [6, 2, 'flips-nothing', 'legal'],
    [1, 1, 'legal', 'legal'],
  ])('(%i, %i) is %s in a standard game and %s in a house game', (x, y, standard, house) => {
    expect(checkMove(draw('.WBBB'), { x, y }, BLACK)).toBe(standard);
    expect(checkMove(draw('.WBBB'), { x, y }, BLACK, 'house')).toBe(house);
  });

  test('the fourth disc of a free opening may stand alone', () => {
    expect(checkMove(draw('BWB'), { x: 8, y: 8 }, WHITE, 'house')).toBe('legal');
  });
});

describe('legalMoves', () => {
  test('reaches the edges of the board', () => {
    expect(names(legalMoves(draw('.WB..BW.'), BLACK))).toBe('a1 h1');
  });
});

describe('nextPlayer', () => {
  test('is the other player, unless they must pass', () => {
    expect(nextPlayer(draw('BW'), WHITE)).toBe(BLACK);
    expect(nextPlayer(draw('BW'), BLACK)).toBe(BLACK);
  });

  test('is null when both are stuck', () => {
    expect(nextPlayer(draw('B.W'), BLACK)).toBeNull();
  });
});

describe('outcome', () => {
  test.each([
    ['BW', 'playing'],
    ['BB.W', 'black'],
    ['B.WW', 'white'],
    ['B.W', 'draw'],
  ])('a board with only the row %s is "%s"', (row, expected) => {
    expect(outcome(draw(row))).toBe(expected);
  });
});
