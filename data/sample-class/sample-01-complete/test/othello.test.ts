import * as game from '../src/othello';

// each disc is [x, y, player]
function boardOf(...discs: number[][]): game.Board {
  const board = Array.from({ length: 8 }, () => Array(8).fill(0));
  for (const [x, y, player] of discs) board[y - 1][x - 1] = player;
  return board;
}

test('the three starts', () => {
  expect(game.createBoard()).toEqual(boardOf([4, 4, 2], [5, 5, 2], [4, 5, 1], [5, 4, 1]));
  expect(game.createBoard('house')).toEqual(boardOf([4, 4, 1], [5, 5, 1], [4, 5, 2], [5, 4, 2]));
  expect(game.createBoard('house', true)).toEqual(boardOf());
});

test('locations', () => {
  expect(game.parseLocation('H2')).toEqual({ x: 8, y: 2 });
  expect(game.parseLocation('1, 6')).toEqual({ x: 1, y: 6 });
  expect(game.parseLocation('a10')).toBeNull();
});

test('a move flips two lines, and leaves the old board alone', () => {
  const discs = [[2, 8, 2], [3, 8, 1], [2, 7, 2], [3, 6, 1]];
  const board = boardOf(...discs);
  expect(game.countDiscs(game.makeMove(board, { x: 1, y: 8 }, 1))).toEqual({ black: 5, white: 0 });
  expect(board).toEqual(boardOf(...discs));
});

test('the edge does not close a line', () => {
  expect(game.capturesAlong(boardOf([1, 1, 2]), { x: 2, y: 1 }, 1, { dx: -1, dy: 0 })).toEqual([]);
});

test('each reason to refuse a move', () => {
  const check = (x: number, y: number) => game.checkMove(game.createBoard(), { x, y }, 1);
  expect([check(3, 0), check(5, 5), check(1, 2), check(6, 6)]).toEqual([
    'off-board',
    'taken',
    'not-adjacent',
    'flips-nothing',
  ]);
});

test('house moves', () => {
  expect(game.legalMoves(boardOf(), 1, 'house')).toHaveLength(64);
  expect(game.legalMoves(game.createBoard('house'), 1, 'house')).toHaveLength(12);
});

test('passing', () => {
  expect(game.nextPlayer(boardOf([1, 1, 2], [1, 2, 1]), 2)).toBe(2);
  expect(game.nextPlayer(boardOf([1, 1, 2]), 2)).toBeNull();
});

test('results', () => {
  expect(game.outcome(game.createBoard())).toBe('playing');
  expect(game.outcome(boardOf([2, 2, 1]))).toBe('black');
  expect(game.outcome(boardOf([2, 2, 2]))).toBe('white');
  expect(game.outcome(boardOf([2, 2, 1], [7, 7, 2]))).toBe('draw');
});
