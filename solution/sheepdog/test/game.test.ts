// Partitions: the dog's target (grass, outside, pen, sheep, bush); the dog's distance from a sheep (1, 2, 3 to 4,
// 5 or more); a sheep's escapes (none, one, a tie, only along the edge, the pen); the game (running, won, restarted).
import type { Direction, Level } from '../src/types';
import { played, sheepOf, toPair, yard, type Pair } from './yard';

describe('the dog', () => {
  test('walks on grass, as far as the last column', () => {
    const game = played(yard([5, 8], [[0, 0]]), 'basic', 'right', 'down');
    expect(toPair(game.snapshot().dog)).toEqual([6, 9]);
    expect(game.snapshot().moves).toBe(2);
  });

  test.each<[string, Pair, Direction]>([
    ['the outside', [0, 3], 'up'],
    ['the pen', [2, 5], 'right'],
    ['a sheep', [5, 2], 'left'],
    ['a bush', [3, 3], 'down'],
  ])('is stopped by %s, at no cost', (_name, start, direction) => {
    const game = played(yard(start, [[5, 1]], [[4, 3]]), 'basic');
    expect(game.move(direction)).toBe(false);
    expect(toPair(game.snapshot().dog)).toEqual(start);
    expect(game.snapshot().moves).toBe(0);
  });
});

describe('when the dog moves right, a sheep', () => {
  // prettier-ignore
  test.each<[string, Level, Pair, Pair[], Pair[]]>([
    // what it does                             level           dog     sheep before              sheep after
    ['stands still',                            'basic',        [4, 0], [[4, 2]],                 [[4, 2]]],
    ['ignores a dog three steps away',          'intermediate', [4, 0], [[4, 4]],                 [[4, 4]]],
    ['runs from a dog two steps away',          'intermediate', [4, 0], [[4, 3]],                 [[4, 4]]],
    ['goes up rather than right in a tie',      'intermediate', [4, 0], [[3, 2]],                 [[2, 2]]],
    ['leaves the edge',                         'intermediate', [6, 0], [[6, 3]],                 [[5, 3]]],
    ['follows the edge out of a corner',        'intermediate', [6, 6], [[6, 9]],                 [[5, 9]]],
    ['stands when it has no escape',            'intermediate', [5, 7], [[6, 9]],                 [[6, 9]]],
    ['takes a square that another has left',    'intermediate', [4, 0], [[4, 3], [4, 2]],         [[4, 4], [4, 3]]],
    ['enters the pen',                          'intermediate', [2, 2], [[2, 5]],                 [[2, 6]]],
    ['balks at the pen',                        'advanced',     [2, 2], [[2, 5]],                 [[2, 5]]],
    ['enters the pen with the dog at its heel', 'advanced',     [2, 3], [[2, 5]],                 [[2, 6]]],
    ['walks towards the nearest sheep',         'advanced',     [6, 0], [[0, 5], [0, 9], [6, 5]], [[0, 6], [0, 8], [6, 5]]],
    ['does not wander into the pen',            'advanced',     [6, 0], [[2, 5], [2, 8]],         [[2, 5], [2, 8]]],
    ['stands when it is alone',                 'advanced',     [6, 0], [[0, 5]],                 [[0, 5]]],
  ])('%s', (_name, level, dog, before, after) => {
    expect(sheepOf(played(yard(dog, before), level, 'right'))).toEqual(after);
  });
});

describe('a trial', () => {
  const twoInLine = () =>
    yard(
      [2, 2],
      [
        [2, 5],
        [2, 4],
      ],
    );

  test('is won only when every sheep is penned, even on one square', () => {
    const game = played(twoInLine(), 'intermediate', 'right');
    expect(game.snapshot().won).toBe(false);
    game.move('right');
    expect(sheepOf(game)).toEqual([
      [2, 6],
      [2, 6],
    ]);
    expect(game.snapshot().won).toBe(true);
    expect(game.move('left')).toBe(false);
  });

  test('restarts from the beginning', () => {
    const game = played(twoInLine(), 'intermediate', 'right', 'right');
    game.restart();
    expect(sheepOf(game)).toEqual([
      [2, 5],
      [2, 4],
    ]);
    expect([game.snapshot().moves, game.snapshot().won]).toEqual([0, false]);
  });

  test('tells each observer of every finished turn, until it stops', () => {
    const game = played(twoInLine(), 'intermediate');
    const first: number[] = [];
    const second: number[] = [];
    game.subscribe({ update: (snapshot) => first.push(snapshot.sheep[1].col) });
    const stop = game.subscribe({ update: (snapshot) => second.push(snapshot.sheep[1].col) });
    game.move('right');
    stop();
    game.restart();
    expect(first).toEqual([4, 5, 4]);
    expect(second).toEqual([4, 5]);
  });
});
