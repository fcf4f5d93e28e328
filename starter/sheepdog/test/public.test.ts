// These public tests are a first check only. Your work is marked by hidden tests, which try every rule.
// Your own tests are not marked, but they are the way to find what these miss. Add files beside this one.
import {
  createGame,
  createGraphicalView,
  createTextView,
  fixedSetup,
  randomSetup,
  readDirection,
  renderText,
} from '../src/sheepdog';
import type { Setup, Shape, Snapshot } from '../src/types';

//  - - - - - - -
//  D - - S P P -
//  - - - - P P -
//  - - - - - - -
function paddock(): Setup {
  return {
    rows: 4,
    cols: 7,
    pen: { row: 1, col: 4, rows: 2, cols: 2 },
    dog: { row: 1, col: 0 },
    sheep: [{ row: 1, col: 3 }],
    bushes: [],
  };
}

const atTheStart = (): Snapshot => ({ ...paddock(), moves: 0, won: false });

describe('fixedSetup', () => {
  test('rule 2: the field is 8 by 8, with five sheep and the dog at the bottom left', () => {
    expect(fixedSetup()).toMatchObject({ rows: 8, cols: 8, dog: { row: 7, col: 0 } });
    expect(fixedSetup().sheep).toHaveLength(5);
  });
});

describe('readDirection', () => {
  test('rule 3: w is up, and x is nothing', () => {
    expect(readDirection('w')).toBe('up');
    expect(readDirection('x')).toBeUndefined();
  });

  test('rule 3: only those four letters count, and not a name that every object has', () => {
    expect(readDirection('constructor')).toBeUndefined();
  });
});

describe('createGame: the dog', () => {
  test('rule 4: the dog moves one square', () => {
    const game = createGame(paddock(), 'basic');
    expect(game.move('down')).toBe(true);
    expect(game.snapshot().dog).toMatchObject({ row: 2, col: 0 });
  });
});

describe('createGame: obstacles', () => {
  test('rule 5: the dog cannot leave the field', () => {
    const game = createGame(paddock(), 'basic');
    expect(game.move('left')).toBe(false);
    expect(game.snapshot().dog).toMatchObject({ row: 1, col: 0 });
  });
});

describe('renderText: the field', () => {
  test('rule 7: draws a line for each row', () => {
    const lines = renderText(atTheStart())
      .split('\n')
      .map((line) => line.trimEnd());
    expect(lines.slice(0, 4)).toEqual(['- - - - - - -', 'D - - S P P -', '- - - - P P -', '- - - - - - -']);
  });
});

describe('createGame: fleeing', () => {
  test('rule 10: a sheep runs straight away from the dog', () => {
    const game = createGame(
      { ...paddock(), dog: { row: 1, col: 0 }, sheep: [{ row: 1, col: 2 }] },
      'intermediate',
    );
    game.move('right');
    expect(game.snapshot().sheep[0]).toMatchObject({ row: 1, col: 3 });
  });
});

describe('createGame: the score', () => {
  test('rules 12 and 13: penning the last sheep wins, and a restart undoes it', () => {
    const game = createGame(paddock(), 'intermediate');
    game.move('right');
    expect([game.snapshot().moves, game.snapshot().won]).toEqual([1, true]);
    game.restart();
    expect([game.snapshot().moves, game.snapshot().won]).toEqual([0, false]);
  });
});

describe('renderText: the score', () => {
  test('rule 14: shows the number of moves', () => {
    expect(renderText({ ...atTheStart(), moves: 12 })).toMatch(/Moves: 12/i);
  });
});

describe('randomSetup', () => {
  test('rule 15: there is grass above and below the pen', () => {
    let seed = 12345;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const { rows, pen } = randomSetup(random);
    expect(pen.row).toBeGreaterThan(0);
    expect(pen.row + pen.rows).toBeLessThan(rows);
  });
});

describe('createGame: reluctance', () => {
  test('rule 16: an advanced sheep waits at the pen until the dog is next to it', () => {
    const game = createGame(paddock(), 'advanced');
    game.move('right');
    expect(game.snapshot().sheep[0]).toMatchObject({ row: 1, col: 3 });
    game.move('right');
    expect(game.snapshot().sheep[0]).toMatchObject({ row: 1, col: 4 });
  });
});

describe('createGame: flocking', () => {
  test('rule 17: sheep far from the dog walk towards each other', () => {
    const sheep = [
      { row: 0, col: 6 },
      { row: 3, col: 6 },
    ];
    const game = createGame({ ...paddock(), sheep }, 'advanced');
    game.move('down');
    expect(game.snapshot().sheep.map(({ row }) => row)).toEqual([1, 2]);
  });
});

describe('createGame: observers', () => {
  test('rule 18: an observer is told at once, and again after a move', () => {
    const game = createGame(paddock(), 'basic');
    const rows: number[] = [];
    game.subscribe({ update: (snapshot) => rows.push(snapshot.dog.row) });
    game.move('down');
    expect(rows).toEqual([1, 2]);
  });
});

describe('createTextView', () => {
  test('rule 19: an update shows the field', () => {
    const shown: string[] = [];
    createTextView((text) => shown.push(text)).update(atTheStart());
    expect(shown).toEqual([expect.stringContaining('D - - S P P -')]);
  });
});

describe('createGraphicalView', () => {
  test('rule 20: an update paints grass, the pen, the sheep and the dog', () => {
    const painted: Shape[] = [];
    createGraphicalView((shapes) => painted.push(...shapes)).update(atTheStart());
    expect(painted.map((shape) => shape.colour)).toEqual(
      expect.arrayContaining(['lightgreen', 'red', 'white', 'black']),
    );
  });
});
