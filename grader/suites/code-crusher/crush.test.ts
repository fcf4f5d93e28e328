// playmark:file-if crush
import { crush, crushCorners, crushLines } from '../../../solution/code-crusher/src/crush';
import { grid } from './boards';

/** Each group as text such as `00 01 02`: row then column, sorted, since a group's own order is free. */
const named = (groups) =>
  groups.map((group) =>
    group
      .map((square) => square.join(''))
      .sort()
      .join(' '),
  );

describe('crushLines', () => {
  test('rule C1: empties the groups that it returns, and nothing else', () => {
    const board = grid('0 0 0 2', '1 3 4 2', '1 4 3 2');
    expect(named(crushLines(board, 3))).toEqual(['00 01 02', '03 13 23']);
    expect(board).toEqual(grid('. . . .', '1 3 4 .', '1 4 3 .'));
  });

  test('rule C1: never makes a group of gaps or bursts', () => {
    expect(named(crushLines(grid('* * *', '. . .', '5 5 5'), 3))).toEqual(['20 21 22']);
  });

  test('rule C2: goes from the bottom row up, and from left to right', () => {
    const rows = grid('1 1 1 2 2 2', '0 3 3 3 0 4');
    expect(named(crushLines(rows, 3))).toEqual(['11 12 13', '00 01 02', '03 04 05']);
    const columns = grid('1 0 4', '1 2 3', '1 2 3', '0 2 3');
    expect(named(crushLines(columns, 3))).toEqual(['11 21 31', '12 22 32', '00 10 20']);
  });

  test('rule C2: takes a horizontal group before a vertical one that crosses it', () => {
    const board = grid('1 1 1', '1 2 3', '1 3 2');
    expect(named(crushLines(board, 3))).toEqual(['00 01 02']);
    expect(board).toEqual(grid('. . .', '1 2 3', '1 3 2'));
  });

  test('rule C2: takes exactly the length asked for, from the left or from the bottom', () => {
    expect(named(crushLines(grid('2 2 2 2 2', '1 1 1 0 0'), 4))).toEqual(['00 01 02 03']);
    expect(named(crushLines(grid('4', '4', '4', '4', '4', '4'), 5))).toEqual(['10 20 30 40 50']);
  });
});

describe('crushCorners', () => {
  const crushed = (...rows) => named(crushCorners(grid(...rows)));

  test('rule C3: finds an L each of the four ways round', () => {
    expect(crushed('1 1 1', '1 0 2', '1 2 0')).toEqual(['00 01 02 10 20']);
    expect(crushed('1 1 1', '0 2 1', '2 0 1')).toEqual(['00 01 02 12 22']);
    expect(crushed('1 0 2', '1 2 0', '1 1 1')).toEqual(['00 10 20 21 22']);
    expect(crushed('0 2 1', '2 0 1', '1 1 1')).toEqual(['02 12 20 21 22']);
  });

  test('rule C3: finds a T each of the four ways round', () => {
    expect(crushed('0 0 0', '1 0 2', '2 0 1')).toEqual(['00 01 02 11 21']);
    expect(crushed('1 0 2', '2 0 1', '0 0 0')).toEqual(['01 11 20 21 22']);
    expect(crushed('0 1 2', '0 0 0', '0 2 1')).toEqual(['00 10 11 12 20']);
    expect(crushed('1 2 0', '0 0 0', '2 1 0')).toEqual(['02 10 11 12 22']);
  });

  test('rule C3: leaves a plus, a straight line and a shape of bursts', () => {
    const board = grid('0 1 0 * * * 3 3 3', '1 1 1 * 2 2 2 0 3', '0 1 0 * 4 5 4 0 3');
    expect(named(crushCorners(board))).toEqual(['06 07 08 18 28']);
    expect(board).toEqual(grid('0 1 0 * * * . . .', '1 1 1 * 2 2 2 0 .', '0 1 0 * 4 5 4 0 .'));
    expect(crushed('0 2 1 0', '2 1 1 1', '0 2 1 0')).toEqual([]);
    expect(crushed('1 1 1 0', '0 2 3 1', '2 0 4 1')).toEqual([]);
  });

  test('rule C3: takes the higher junction first', () => {
    expect(crushed('1 0 3 2 2 2', '1 3 0 2 4 5', '1 1 1 2 5 4')).toEqual([
      '03 04 05 13 23',
      '00 10 20 21 22',
    ]);
  });

  test('rule C3: at one junction, takes the shape that reaches furthest left, then furthest up', () => {
    expect(crushed('1 1 1 1', '0 2 1 3', '2 0 1 4')).toEqual(['00 01 02 12 22']);
    expect(crushed('1 0 2', '1 1 1', '1 2 0', '1 0 2')).toEqual(['00 10 11 12 20']);
    expect(crushed('1 0 2', '1 2 0', '1 0 2', '1 1 1')).toEqual(['10 20 30 31 32']);
  });
});

describe('crush', () => {
  test('rule C4: takes fives, then Ts and Ls, then fours, then threes', () => {
    const board = grid('1 1 1 1 1', '2 2 2 0 5', '2 0 5 * 0', '2 3 3 3 3', '4 4 4 0 5');
    expect(named(crush(board))).toEqual(['00 01 02 03 04', '10 11 12 20 30', '31 32 33 34', '40 41 42']);
    expect(board).toEqual(grid('. . . . .', '. . . 0 5', '. 0 5 * 0', '. . . . .', '. . . 0 5'));
  });

  test('rule C4: a five takes its squares before a T can', () => {
    expect(named(crush(grid('1 1 1 1 1', '0 2 1 2 0', '2 0 1 0 2')))).toEqual(['00 01 02 03 04']);
  });

  test('rule C4: an L takes its squares before a four can', () => {
    expect(named(crush(grid('1 1 1 1', '1 0 2 0', '1 2 0 2')))).toEqual(['00 01 02 10 20']);
  });

  test('rule C4: a plus is a horizontal three, and nothing is left to find after it', () => {
    const board = grid('0 1 0', '1 1 1', '0 1 0');
    expect(named(crush(board))).toEqual(['10 11 12']);
    expect(crush(board)).toEqual([]);
    expect(board).toEqual(grid('0 1 0', '. . .', '0 1 0'));
  });
});
