import { checkMove, legalMoves } from '../../../solution/othello/src/othello';
import { at, BLACK, boardWith, houseStart, inOrder, squares, standardStart, WHITE } from './boards';

describe('checkMove', () => {
  test('rule 8: a move that captures is legal, and checking it changes nothing', () => {
    const board = standardStart();
    expect(checkMove(board, at('e6'), BLACK, 'standard')).toBe('legal');
    expect(checkMove(board, at('f4'), WHITE, 'standard')).toBe('legal');
    expect(board).toEqual(standardStart());
  });

  test('rule 8: a capture along a diagonal is enough', () => {
    const board = boardWith({ black: 'c6 c3 f3 f6', white: 'b7 b2 g2 g7' });
    for (const corner of squares('a1 h1 a8 h8')) expect(checkMove(board, corner, BLACK)).toBe('legal');
  });

  test('rules 8 and 9: a square beyond any edge is off the board', () => {
    for (const rules of ['standard', 'house'] as const) {
      expect(checkMove(standardStart(), { x: 0, y: 4 }, BLACK, rules)).toBe('off-board');
      expect(checkMove(standardStart(), { x: 9, y: 4 }, BLACK, rules)).toBe('off-board');
      expect(checkMove(standardStart(), { x: 4, y: 0 }, BLACK, rules)).toBe('off-board');
      expect(checkMove(standardStart(), { x: 4, y: 9 }, BLACK, rules)).toBe('off-board');
    }
  });

  test('rules 8 and 9: a square with a disc of either colour is taken', () => {
    const board = boardWith({ black: 'b2 d2 h7', white: 'c2 e2' });
    for (const rules of ['standard', 'house'] as const) {
      for (const square of squares('b2 c2 h7')) expect(checkMove(board, square, BLACK, rules)).toBe('taken');
    }
  });

  test('rule 8: a square with no disc beside it is not adjacent', () => {
    for (const square of squares('a1 h8 d2'))
      expect(checkMove(standardStart(), square, BLACK)).toBe('not-adjacent');
    expect(checkMove(boardWith({ white: 'c3' }), at('f6'), BLACK)).toBe('not-adjacent');
  });

  test('rule 8: a square beside a disc, with no capture, flips nothing', () => {
    expect(checkMove(standardStart(), at('e3'), BLACK, 'standard')).toBe('flips-nothing');
    expect(checkMove(standardStart(), at('d3'), WHITE)).toBe('flips-nothing');
  });

  test('rule 9: a house move need not capture', () => {
    expect(checkMove(houseStart(), at('d3'), BLACK, 'house')).toBe('legal');
    expect(checkMove(houseStart(), at('e3'), BLACK, 'house')).toBe('legal');
  });

  test('rule 9: a disc that touches only at a corner is adjacent', () => {
    for (const square of squares('c3 f3 c6 f6'))
      expect(checkMove(houseStart(), square, WHITE, 'house')).toBe('legal');
  });

  test('rule 9: once four discs are down, a house move must be beside one', () => {
    for (const square of squares('a1 h8 g4')) {
      expect(checkMove(houseStart(), square, BLACK, 'house')).toBe('not-adjacent');
    }
  });

  test('rule 10: the first four discs may go on any empty square', () => {
    expect(checkMove(boardWith({}), at('a1'), BLACK, 'house')).toBe('legal');
    const three = boardWith({ black: 'a1 c7', white: 'e4' });
    expect(checkMove(three, at('h8'), WHITE, 'house')).toBe('legal');
    expect(checkMove(three, at('c7'), WHITE, 'house')).toBe('taken');
    expect(checkMove(boardWith({ black: 'e4', white: 'a1 c7' }), at('h8'), BLACK, 'house')).toBe('legal');
  });
});

describe('legalMoves', () => {
  test("rule 8: lists each player's four opening moves, and changes nothing", () => {
    const board = standardStart();
    expect(inOrder(legalMoves(board, BLACK))).toEqual(squares('d3 c4 f5 e6'));
    expect(inOrder(legalMoves(board, WHITE, 'standard'))).toEqual(squares('e3 f4 c5 d6'));
    expect(board).toEqual(standardStart());
  });

  test('rule 8: finds moves in all four corners', () => {
    const board = boardWith({ black: 'c1 f1 c8 f8', white: 'b1 g1 b8 g8' });
    expect(inOrder(legalMoves(board, BLACK))).toEqual(squares('a1 h1 a8 h8'));
  });

  test('rule 8: lists a move once, however many lines it captures', () => {
    const board = boardWith({ black: 'e2 b5', white: 'c2 d2 b3 b4' });
    expect(legalMoves(board, BLACK)).toEqual(squares('b2'));
  });

  test('rule 8: finds moves that capture only along a diagonal', () => {
    const board = boardWith({ black: 'd4', white: 'c3 e3 c5 e5' });
    expect(inOrder(legalMoves(board, BLACK))).toEqual(squares('b2 f2 b6 f6'));
  });

  test('rule 8: a stuck player has no moves', () => {
    expect(legalMoves(boardWith({ black: 'a1', white: 'b1' }), WHITE)).toEqual([]);
    expect(legalMoves(boardWith({ black: 'a1' }, WHITE), BLACK)).toEqual([]);
  });

  test('rule 9: every empty square beside a disc is a house move', () => {
    const ring = 'c3 d3 e3 f3 c4 f4 c5 f5 c6 d6 e6 f6';
    expect(inOrder(legalMoves(houseStart(), BLACK, 'house'))).toEqual(squares(ring));
  });

  test('rule 10: every empty square is a move in a free opening', () => {
    expect(legalMoves(boardWith({}), BLACK, 'house')).toHaveLength(64);
    expect(legalMoves(boardWith({ black: 'b2 g7', white: 'd4' }), WHITE, 'house')).toHaveLength(61);
  });
});
