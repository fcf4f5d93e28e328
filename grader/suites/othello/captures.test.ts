import { allCaptures, capturesAlong, makeMove } from '../../../solution/othello/src/othello';
import { at, BLACK, boardWith, inOrder, squares, standardStart, star, WHITE } from './boards';

const RIGHT = () => ({ dx: 1, dy: 0 });

describe('capturesAlong', () => {
  function expectInStar(dx: number, dy: number, captured: string) {
    expect(capturesAlong(star(), at('d4'), BLACK, { dx, dy })).toEqual(squares(captured));
  }

  test('rule 5: captures to the left and to the right', () => {
    expectInStar(-1, 0, 'c4');
    expectInStar(1, 0, 'e4');
  });

  test('rule 5: captures up and down', () => {
    expectInStar(0, -1, 'd3');
    expectInStar(0, 1, 'd5');
  });

  test('rule 5: captures along each diagonal', () => {
    expectInStar(-1, -1, 'c3');
    expectInStar(1, -1, 'e3');
    expectInStar(-1, 1, 'c5');
    expectInStar(1, 1, 'e5');
  });

  test('rule 5: captures a line of six, from edge to edge', () => {
    const across = boardWith({ black: 'h8', white: 'b8 c8 d8 e8 f8 g8' });
    expect(inOrder(capturesAlong(across, at('a8'), BLACK, RIGHT()))).toEqual(squares('b8 c8 d8 e8 f8 g8'));
    const up = boardWith({ black: 'a1', white: 'a2 a3 a4 a5 a6 a7' });
    expect(inOrder(capturesAlong(up, at('a8'), BLACK, { dx: 0, dy: -1 }))).toEqual(
      squares('a2 a3 a4 a5 a6 a7'),
    );
  });

  test('rule 5: white captures black', () => {
    const board = boardWith({ black: 'c2 d2', white: 'e2' });
    expect(inOrder(capturesAlong(board, at('b2'), WHITE, RIGHT()))).toEqual(squares('c2 d2'));
  });

  test("rule 5: the line stops at the player's first disc", () => {
    const board = boardWith({ black: 'd3 f3', white: 'c3 e3' });
    expect(capturesAlong(board, at('b3'), BLACK, RIGHT())).toEqual(squares('c3'));
  });

  test('rule 5: a line that meets an empty square captures nothing', () => {
    expect(capturesAlong(boardWith({ black: 'f3', white: 'c3 d3' }), at('b3'), BLACK, RIGHT())).toEqual([]);
    expect(capturesAlong(boardWith({ black: 'e3', white: 'd3' }), at('b3'), BLACK, RIGHT())).toEqual([]);
  });

  test('rule 5: a line that runs off the board captures nothing', () => {
    const board = boardWith({ black: 'a3 a4', white: 'g3 h3 f1 f2 f4 f5 f6 f7 f8' });
    expect(capturesAlong(board, at('f3'), BLACK, RIGHT())).toEqual([]);
    expect(capturesAlong(board, at('f3'), BLACK, { dx: 0, dy: -1 })).toEqual([]);
    expect(capturesAlong(board, at('f3'), BLACK, { dx: 0, dy: 1 })).toEqual([]);
    expect(capturesAlong(board, at('a1'), BLACK, { dx: -1, dy: -1 })).toEqual([]);
  });

  test("rule 5: nothing is captured beyond a neighbour of the player's own colour", () => {
    expect(capturesAlong(boardWith({ black: 'c3 e3', white: 'd3' }), at('b3'), BLACK, RIGHT())).toEqual([]);
  });

  test('rule 5: changes neither the board nor the square', () => {
    const [board, square] = [star(), at('d4')];
    expect(capturesAlong(board, square, BLACK, RIGHT())).toHaveLength(1);
    expect(board).toEqual(star());
    expect(square).toEqual(at('d4'));
  });
});

describe('allCaptures', () => {
  test('rule 6: finds a single line, for either player', () => {
    expect(allCaptures(standardStart(), at('c4'), BLACK)).toEqual(squares('d4'));
    expect(allCaptures(standardStart(), at('e3'), WHITE)).toEqual(squares('e4'));
  });

  test('rule 6: joins the captures of a row and a column', () => {
    const board = boardWith({ black: 'e2 b5', white: 'c2 d2 b3 b4' });
    expect(inOrder(allCaptures(board, at('b2'), BLACK))).toEqual(squares('c2 d2 b3 b4'));
  });

  test('rule 6: captures in all eight directions at once', () => {
    expect(inOrder(allCaptures(star(), at('d4'), BLACK))).toEqual(squares('c3 d3 e3 c4 e4 c5 d5 e5'));
  });

  test('rule 6: leaves out a line that is not closed', () => {
    const board = boardWith({ black: 'f4', white: 'e4 d5 d6 c4 b4 a4' });
    expect(allCaptures(board, at('d4'), BLACK)).toEqual(squares('e4'));
  });

  test('rule 6: gives an empty list when nothing is captured', () => {
    expect(allCaptures(standardStart(), at('c3'), BLACK)).toEqual([]);
  });

  test('rule 6: leaves the board as it was', () => {
    const board = standardStart();
    expect(allCaptures(board, at('f5'), BLACK)).toHaveLength(1);
    expect(board).toEqual(standardStart());
  });
});

describe('makeMove', () => {
  test('rule 7: places a black disc and flips what it captures', () => {
    expect(makeMove(standardStart(), at('f5'), BLACK)).toEqual(
      boardWith({ black: 'e4 d5 e5 f5', white: 'd4' }),
    );
  });

  test('rule 7: places a white disc and flips what it captures', () => {
    const board = boardWith({ black: 'h2 h3 h4', white: 'h5' });
    expect(makeMove(board, at('h1'), WHITE)).toEqual(boardWith({ white: 'h1 h2 h3 h4 h5' }));
  });

  test('rule 7: flips in all eight directions at once', () => {
    const black = 'b2 d2 f2 b4 f4 b6 d6 f6 c3 d3 e3 c4 e4 c5 d5 e5 d4';
    expect(makeMove(star(), at('d4'), BLACK)).toEqual(boardWith({ black }));
  });

  test('rule 7: a flipped disc captures nothing itself', () => {
    const board = boardWith({ black: 'd2 c5', white: 'c2 c3 c4' });
    expect(makeMove(board, at('b2'), BLACK)).toEqual(boardWith({ black: 'b2 c2 d2 c5', white: 'c3 c4' }));
  });

  test('rule 7: a move that captures nothing still places its disc', () => {
    expect(makeMove(standardStart(), at('c3'), BLACK)).toEqual(
      boardWith({ black: 'c3 e4 d5', white: 'd4 e5' }),
    );
  });

  test('rule 7: returns a new board, and leaves the old one as it was', () => {
    const board = standardStart();
    const next = makeMove(board, at('c4'), BLACK);
    expect(next).toHaveLength(8);
    expect(next).not.toBe(board);
    expect(board).toEqual(standardStart());
  });
});
