// Earning anything in a tier can lift the ceiling, so every test here must fail on work that stops at basic.
import { createGame, randomSetup, renderText } from '../../../solution/sheepdog/src/sheepdog';
import type { Setup } from '../../../solution/sheepdog/src/types';
import { chance } from './support/chance';
import {
  at,
  copySetup,
  copySnapshot,
  copySquare,
  dogIn,
  field,
  linesOf,
  meadow,
  moment,
  press,
  sheepIn,
  standardField,
} from './support/fields';
import { PLAYABLE } from './support/playable';
import { crowdedField, expectBotToPenEverySheep, wideField } from './support/trials';

function sheepAfter(setup: Setup, keys: string) {
  const game = createGame(setup, 'intermediate');
  press(game, keys);
  return sheepIn(game);
}

/** One move to the right pens the only sheep. */
const lastSheep = () =>
  field(
    '- - - - - - -', //
    'D - - S P P -',
    '- - - - P P -',
    '- - - - - - -',
  );

describe('createGame: fleeing', () => {
  test('rule 9: a sheep stands when the dog is three steps away, and runs when it is two', () => {
    expect(sheepAfter(meadow(at(5, 0), at(5, 4)), 'd')).toEqual([at(5, 4)]);
    expect(sheepAfter(meadow(at(5, 0), at(5, 4)), 'dd')).toEqual([at(5, 5)]);
  });

  test('rule 9: steps are counted along rows and columns, not diagonally', () => {
    const setup = meadow(at(5, 3), at(4, 2), at(6, 6), at(7, 4));
    expect(sheepAfter(setup, 'd')).toEqual([at(4, 2), at(6, 6), at(7, 5)]);
  });

  test('rule 10: in the open, a sheep runs straight away from the dog', () => {
    expect(sheepAfter(meadow(at(7, 3), at(4, 3)), 'w')).toEqual([at(3, 3)]);
    expect(sheepAfter(meadow(at(1, 3), at(4, 3)), 's')).toEqual([at(5, 3)]);
    expect(sheepAfter(meadow(at(4, 5), at(4, 3)), 'a')).toEqual([at(4, 2)]);
  });

  test('rule 10: a tie goes to the first of up, right, down and left', () => {
    const setup = meadow(at(5, 2), at(4, 4), at(6, 4), at(6, 2), at(4, 2));
    expect(sheepAfter(setup, 'd')).toEqual([at(3, 4), at(6, 5), at(7, 2), at(3, 2)]);
  });

  test('rule 10: a sheep turns aside rather than run to the edge, and leaves the edge when it can', () => {
    expect(sheepAfter(meadow(at(4, 4), at(4, 1)), 'a')).toEqual([at(3, 1)]);
    expect(sheepAfter(meadow(at(8, 1), at(8, 4)), 'd')).toEqual([at(7, 4)]);
    expect(sheepAfter(meadow(at(8, 8), at(5, 8)), 'w')).toEqual([at(5, 7)]);
  });

  test('rule 10: a sheep stays within the field, and can be driven out of a corner', () => {
    expect(sheepAfter(meadow(at(2, 1), at(0, 0)), 'w')).toEqual([at(0, 0)]);
    expect(sheepAfter(meadow(at(0, 3), at(0, 0)), 'a')).toEqual([at(1, 0)]);
    expect(sheepAfter(meadow(at(5, 8), at(8, 8)), 's')).toEqual([at(8, 7)]);
  });

  test('rule 10: a sheep does not step on another', () => {
    expect(sheepAfter(meadow(at(5, 0), at(5, 3), at(5, 4)), 'd')).toEqual([at(4, 3), at(5, 4)]);
  });

  test('rule 8: sheep take turns in the order of the set-up, each seeing where the others now are', () => {
    expect(sheepAfter(meadow(at(5, 1), at(5, 4), at(5, 3)), 'd')).toEqual([at(5, 5), at(5, 4)]);
    expect(sheepAfter(meadow(at(5, 1), at(5, 3), at(5, 4)), 'd')).toEqual([at(4, 3), at(5, 5)]);
  });

  test('rule 8: the sheep have no turn after a refused move', () => {
    expect(sheepAfter(meadow(at(5, 2), at(5, 3)), 'd')).toEqual([at(5, 3)]);
    expect(sheepAfter(meadow(at(5, 2), at(5, 3)), 'da')).toEqual([at(5, 4)]);
  });

  test('rule 6: fleeing sheep change neither the set-up nor an earlier snapshot', () => {
    const setup = meadow(at(5, 1), at(5, 4));
    const game = createGame(setup, 'intermediate');
    const before = game.snapshot();
    press(game, 'd');
    expect([setup.sheep[0], copySquare(before.sheep[0]), ...sheepIn(game)]).toEqual([
      at(5, 4),
      at(5, 4),
      at(5, 5),
    ]);
  });
});

describe('createGame: the pen', () => {
  test('rule 11: a fleeing sheep enters the pen from any side', () => {
    const middle = { rows: 10, cols: 10, pen: { row: 4, col: 4, rows: 2, cols: 2 }, bushes: [] };
    expect(sheepAfter({ ...middle, dog: at(4, 0), sheep: [at(4, 3)] }, 'd')).toEqual([at(4, 4)]);
    expect(sheepAfter({ ...middle, dog: at(0, 5), sheep: [at(3, 5)] }, 's')).toEqual([at(4, 5)]);
    expect(sheepAfter({ ...middle, dog: at(5, 9), sheep: [at(5, 6)] }, 'a')).toEqual([at(5, 5)]);
    expect(sheepAfter({ ...middle, dog: at(9, 4), sheep: [at(6, 4)] }, 'w')).toEqual([at(5, 4)]);
  });

  test('rule 11: a penned sheep stays on its square, however near the dog comes', () => {
    expect(sheepAfter(meadow(at(2, 2), at(2, 5), at(8, 0)), 'dddsd')).toEqual([at(2, 6), at(8, 0)]);
  });

  test('rule 11: a pen square has room for another sheep', () => {
    expect(sheepAfter(meadow(at(2, 2), at(2, 5), at(2, 4)), 'dd')).toEqual([at(2, 6), at(2, 6)]);
  });
});

describe('createGame: the score', () => {
  test('rule 12: each move is counted, and a refused one is not', () => {
    const game = createGame(meadow(at(8, 0), at(0, 0)), 'intermediate');
    expect(game.snapshot().moves).toBe(0);
    press(game, 'sadwd');
    expect(game.snapshot().moves).toBe(3);
  });

  test('rule 12: the game is won when the last sheep is penned, and not before', () => {
    const game = createGame(meadow(at(2, 2), at(2, 5), at(2, 4)), 'intermediate');
    const won = ['', 'd', 'd'].map((keys) => {
      press(game, keys);
      return game.snapshot().won;
    });
    expect(won).toEqual([false, false, true]);
  });

  test('rule 12: once the game is won, every move is refused', () => {
    const game = createGame(lastSheep(), 'intermediate');
    expect(press(game, 'dwasd')).toEqual([true, false, false, false, false]);
    expect([dogIn(game), game.snapshot().moves]).toEqual([at(1, 1), 1]);
  });

  test('rule 13: a restart puts back the dog, the sheep and the count', () => {
    const game = createGame(standardField(), 'intermediate');
    press(game, 'wwddw');
    expect(sheepIn(game)).not.toEqual(standardField().sheep);
    game.restart();
    expect(copySnapshot(game.snapshot())).toEqual(moment(standardField()));
  });

  test('rule 13: a won game can be restarted and won again, more than once', () => {
    const game = createGame(lastSheep(), 'intermediate');
    for (let round = 0; round < 3; round++) {
      expect(press(game, 'd')).toEqual([true]);
      expect(game.snapshot().won).toBe(true);
      game.restart();
      expect(copySnapshot(game.snapshot())).toEqual(moment(lastSheep()));
    }
  });
});

describe('renderText: the score', () => {
  const lines = ['- - - - -', 'D X P - -', '- P X - -', '- - - - -'];
  const allPenned = () => field(...lines);
  const oneLoose = () => ({ ...allPenned(), sheep: [at(1, 1), at(3, 4)] });

  test('rule 14: a pen square that holds one sheep or more is an X', () => {
    const setup = { ...allPenned(), sheep: [at(1, 1), at(2, 2), at(1, 1)] };
    expect(linesOf(renderText(moment(setup, 9, true))).slice(0, 4)).toEqual(lines);
  });

  test('rule 14: shows the number of moves', () => {
    expect(renderText(moment(oneLoose(), 0))).toMatch(/Moves: 0\b/i);
    expect(renderText(moment(oneLoose(), 127))).toMatch(/Moves: 127\b/i);
  });

  test('rule 14: says "You win" and offers a restart when the game is won, and does not say it before', () => {
    const text = renderText(moment(allPenned(), 30, true));
    expect(text).toMatch(/You win/i);
    expect(text).toMatch(/restart/i);
    expect(renderText(moment(oneLoose(), 29))).not.toMatch(/You win/i);
  });
});

describe('randomSetup', () => {
  const setups = (firstSeed: number, count: number) =>
    Array.from({ length: count }, (_, index) => copySetup(randomSetup(chance(firstSeed + index))));
  const firstBreaking = (firstSeed: number, ...parts: ((setup: Setup) => boolean)[]) =>
    setups(firstSeed, 15).find((setup) => !parts.every((isKept) => isKept(setup)));

  test('rule 15: the field, the pen and the flock are of the allowed sizes', () => {
    expect(firstBreaking(100, PLAYABLE.sizes)).toBeUndefined();
  });

  test('rule 15: each animal has a square of grass to itself, and no sheep starts near the dog', () => {
    expect(firstBreaking(200, PLAYABLE.animals, PLAYABLE.headStart)).toBeUndefined();
  });

  test('rule 15: there is a way round the pen, and round any bush', () => {
    expect(firstBreaking(300, PLAYABLE.pen, PLAYABLE.bushes)).toBeUndefined();
  });

  test('rule 15: the sizes and the places all vary', () => {
    const made = setups(400, 15);
    const varies = (part: (setup: Setup) => unknown) =>
      new Set(made.map((setup) => JSON.stringify(part(setup)))).size > 1;
    expect({
      fieldSize: varies(({ rows, cols }) => [rows, cols]),
      penSize: varies(({ pen }) => [pen.rows, pen.cols]),
      penPlace: varies(({ pen }) => [pen.row, pen.col]),
      flockSize: varies(({ sheep }) => sheep.length),
      sheepPlaces: varies(({ sheep }) => sheep.slice(0, 3)),
    }).toEqual({ fieldSize: true, penSize: true, penPlace: true, flockSize: true, sheepPlaces: true });
  });

  test('rule 15: the same random numbers give the same set-up', () => {
    const made = setups(500, 3);
    expect(setups(500, 3)).toEqual(made);
    expect(setups(600, 3)).not.toEqual(made);
  });
});

describe('createGame: whole trials', () => {
  test.each([
    ['the standard field', standardField],
    ['a wide field with sheep in its corners', wideField],
    ['a crowded field', crowdedField],
  ])('rules 8 to 11: a bot pens every sheep on %s', (_name, setup) => {
    expectBotToPenEverySheep(createGame(setup(), 'intermediate'), setup(), 'intermediate');
  });
});
