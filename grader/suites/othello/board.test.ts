import { countDiscs, createBoard, parseLocation } from '../../../solution/othello/src/othello';
import { BLACK, boardWith, houseStart, standardStart, WHITE } from './boards';

describe('createBoard', () => {
  test('rule 2: the standard game starts with white on d4 and e5', () => {
    expect(createBoard('standard')).toEqual(standardStart());
    expect(createBoard()).toEqual(standardStart());
  });

  test('rule 2: the house game starts with black on d4 and e5', () => {
    expect(createBoard('house')).toEqual(houseStart());
  });

  test('rule 2: a free opening starts with an empty board', () => {
    expect(createBoard('house', true)).toEqual(boardWith({}));
  });

  test('rule 1: each row is an array of its own', () => {
    const board = createBoard();
    expect(board).toHaveLength(8);
    expect(new Set(board).size).toBe(8);
  });

  test('rule 2: each call gives a new board', () => {
    const first = createBoard();
    const second = createBoard();
    expect(second).toHaveLength(8);
    expect(second.filter((row) => first.includes(row))).toEqual([]);
  });
});

describe('parseLocation', () => {
  function expectRefused(...texts: string[]) {
    for (const text of texts) expect(parseLocation(text)).toBeNull();
  }

  test('rule 3: reads a letter and a digit', () => {
    expect(parseLocation('c5')).toEqual({ x: 3, y: 5 });
    expect(parseLocation('a8')).toEqual({ x: 1, y: 8 });
    expect(parseLocation('h1')).toEqual({ x: 8, y: 1 });
  });

  test('rule 3: reads a capital letter', () => {
    expect(parseLocation('G2')).toEqual({ x: 7, y: 2 });
  });

  test('rule 3: reads x and then y, with spaces between', () => {
    expect(parseLocation('2 7')).toEqual({ x: 2, y: 7 });
    expect(parseLocation('8   1')).toEqual({ x: 8, y: 1 });
  });

  test('rule 3: reads x and then y, with a comma between', () => {
    expect(parseLocation('6,2')).toEqual({ x: 6, y: 2 });
    expect(parseLocation('1, 8')).toEqual({ x: 1, y: 8 });
    expect(parseLocation('3 , 4')).toEqual({ x: 3, y: 4 });
  });

  test('rule 3: ignores spaces at either end', () => {
    expect(parseLocation('  b6 ')).toEqual({ x: 2, y: 6 });
    expect(parseLocation(' 5 5  ')).toEqual({ x: 5, y: 5 });
  });

  test('rule 3: refuses a square that is off the board', () => {
    expectRefused('i4', 'a0', 'a9', '0 4', '4 9', '9,1', '-1 3');
  });

  test('rule 3: refuses blank text', () => {
    expectRefused('', '   ');
  });

  test('rule 3: refuses text that is only like a location', () => {
    expectRefused('d', '4', '43', '3d', 'd 3', 'd33', 'd3x', 'pass', '4 3 2', '4,,3', '4.5 3');
  });
});

describe('countDiscs', () => {
  test('rule 4: counts each colour', () => {
    expect(countDiscs(boardWith({ black: 'c3 d4 e4 f2', white: 'b5' }))).toEqual({ black: 4, white: 1 });
  });

  test('rule 4: an empty board has no discs', () => {
    expect(countDiscs(boardWith({}))).toEqual({ black: 0, white: 0 });
  });

  test('rule 4: counts the edges and the corners', () => {
    expect(countDiscs(boardWith({ black: 'a1 h8 h3' }, WHITE))).toEqual({ black: 3, white: 61 });
    expect(countDiscs(boardWith({}, BLACK))).toEqual({ black: 64, white: 0 });
  });
});
