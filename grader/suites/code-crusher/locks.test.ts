// playmark:file-if locks
import { isLocked, lockPieces, releaseAround } from '../../../solution/code-crusher/src/locks';
import { grid } from './boards';

describe('isLocked', () => {
  const locked = (...pieces) => pieces.map((piece) => isLocked(piece));

  test('rule L1: the locked pieces start at 30 and end at 35', () => {
    expect(locked(29, 30, 35, 36)).toEqual([false, true, true, false]);
  });

  test('rule L1: no other kind of piece is locked', () => {
    expect(locked(-1, 0, 6, 33, 133)).toEqual([false, false, false, true, false]);
  });
});

describe('lockPieces', () => {
  test('rule L2: locks the squares listed, and no others', () => {
    const board = grid('1 2 0', '5 4 3');
    lockPieces(board, grid('0 2', '1 0'));
    expect(board).toEqual(grid('1 2 30', '35 4 3'));
  });

  test('rule L2: locks only ordinary pieces', () => {
    const board = grid('. * 31 12 4');
    lockPieces(board, grid('0 0', '0 1', '0 2', '0 3', '0 4'));
    expect(board).toEqual(grid('. * 31 12 34'));
  });

  test('rule L2: locks a square once though it is listed twice', () => {
    const board = grid('1 2');
    lockPieces(board, grid('0 1', '0 1'));
    expect(board).toEqual(grid('1 32'));
  });
});

describe('releaseAround', () => {
  test('rule L3: releases all four neighbours', () => {
    const board = grid('1 30 2', '31 . 35', '3 34 4');
    expect(releaseAround(board, 1, 1)).toBe(4);
    expect(board).toEqual(grid('1 0 2', '1 . 5', '3 4 4'));
    const tall = grid('1 2 3', '2 3 1', '3 1 2', '1 30 2', '31 . 35', '3 34 4');
    expect(releaseAround(tall, 4, 1)).toBe(4);
  });

  test('rule L3: releases neither the square itself nor a diagonal', () => {
    const board = grid('31 1 32', '2 33 34', '35 3 30');
    expect(releaseAround(board, 1, 1)).toBe(1);
    expect(board).toEqual(grid('31 1 32', '2 33 4', '35 3 30'));
  });

  test('rule L3: works in the corners, without wrapping', () => {
    const board = grid('. 31 32 33', '30 35 34 .');
    expect(releaseAround(board, 0, 0)).toBe(2);
    expect(board).toEqual(grid('. 1 32 33', '0 35 34 .'));
    expect(releaseAround(board, 1, 3)).toBe(2);
    expect(board).toEqual(grid('. 1 32 3', '0 35 4 .'));
  });

  test('rule L3: counts nothing and changes nothing when no neighbour is locked', () => {
    const board = grid('1 * 1', '133 . 23');
    expect(releaseAround(board, 1, 1)).toBe(0);
    expect(board).toEqual(grid('1 * 1', '133 . 23'));
  });
});
