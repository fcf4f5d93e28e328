// A few examples from the spec. Hidden tests follow when your work is marked, and they try much more.
// Put your own tests in another file in this folder, such as othello.test.ts. These ones earn no marks.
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
import type { Board } from '../src/othello';

function standardStart(): Board {
  return [
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 2, 1, 0, 0, 0],
    [0, 0, 0, 1, 2, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
  ];
}

function afterD3(): Board {
  const board = standardStart();
  board[2][3] = BLACK;
  board[3][3] = BLACK;
  return board;
}

describe('createBoard', () => {
  test('rule 2: sets up a standard game', () => {
    expect(createBoard()).toEqual(standardStart());
  });
});

describe('parseLocation', () => {
  test('rule 3: reads d3', () => {
    expect(parseLocation('d3')).toEqual({ x: 4, y: 3 });
  });

  test('rule 3: z9 is not on the board', () => {
    expect(parseLocation('z9')).toBeNull();
  });
});

describe('countDiscs', () => {
  test('rule 4: black leads by four to one after d3', () => {
    expect(countDiscs(afterD3())).toEqual({ black: 4, white: 1 });
  });
});

describe('capturesAlong', () => {
  test('rule 5: black on d3 captures d4, going down', () => {
    expect(capturesAlong(standardStart(), { x: 4, y: 3 }, BLACK, { dx: 0, dy: 1 })).toEqual([{ x: 4, y: 4 }]);
  });

  test('rule 5: black on d3 captures nothing, going right', () => {
    expect(capturesAlong(standardStart(), { x: 4, y: 3 }, BLACK, { dx: 1, dy: 0 })).toEqual([]);
  });
});

describe('allCaptures', () => {
  test('rule 6: black on f5 captures e5', () => {
    expect(allCaptures(standardStart(), { x: 6, y: 5 }, BLACK)).toEqual([{ x: 5, y: 5 }]);
  });
});

describe('makeMove', () => {
  test('rule 7: black on d3 flips d4', () => {
    expect(makeMove(standardStart(), { x: 4, y: 3 }, BLACK)).toEqual(afterD3());
  });
});

describe('checkMove', () => {
  test('rule 8: black may open on d3', () => {
    expect(checkMove(standardStart(), { x: 4, y: 3 }, BLACK)).toBe('legal');
  });

  test('rule 8: d4 is taken', () => {
    expect(checkMove(standardStart(), { x: 4, y: 4 }, BLACK)).toBe('taken');
  });
});

describe('legalMoves', () => {
  test('rule 8: black has four opening moves, and d3 is one', () => {
    const moves = legalMoves(standardStart(), BLACK);
    // The list may come in any order, so do not compare it with one fixed list.
    expect(moves).toHaveLength(4);
    expect(moves).toContainEqual({ x: 4, y: 3 });
  });
});

describe('nextPlayer', () => {
  test('rule 11: white follows black', () => {
    expect(nextPlayer(afterD3(), BLACK)).toBe(WHITE);
  });
});

describe('outcome', () => {
  test('rule 12: a new game is not over', () => {
    expect(outcome(standardStart())).toBe('playing');
  });
});
