import { capturesAlong, countDiscs, createBoard, parseLocation } from '../src/othello';

test('start', () => {
  expect(countDiscs(createBoard())).toEqual({ black: 2, white: 2 });
  expect(createBoard('house')[4][4]).toBe(1);
  expect(countDiscs(createBoard('house', true))).toEqual({ black: 0, white: 0 });
});

test('location', () => {
  expect(parseLocation('e7')).toEqual({ x: 5, y: 7 });
  expect(parseLocation('e77')).toBe(null);
});

test('one line', () => {
  expect(capturesAlong(createBoard(), { x: 3, y: 4 }, 1, { dx: 1, dy: 0 })).toEqual([{ x: 4, y: 4 }]);
  expect(capturesAlong(createBoard(), { x: 3, y: 3 }, 1, { dx: 1, dy: 1 })).toEqual([]);
});
