import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { createGame, fixedSetup, randomSetup } from '../../../../solution/sheepdog/src/sheepdog';
import type { Setup, Square } from '../../../../solution/sheepdog/src/types';
import { seededRandom } from '../../../../starter/shared/random';
import { winningMoves } from '../../../suites/sheepdog/support/bot';
import { at, field } from '../../../suites/sheepdog/support/fields';
import { isIn, PLAYABLE } from '../../../suites/sheepdog/support/playable';
import { Rules, squareOf } from '../../../suites/sheepdog/support/rules';
import { checkout } from '../../support/playmark';

const LEVELS = ['intermediate', 'advanced'] as const;
const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

const isPlayable = (setup: Setup) => Object.values(PLAYABLE).every((isKept) => isKept(setup));

/** The bot plans by its own copy of the rules, and the reference says whether that won. */
function botWins(setup: Setup, level: (typeof LEVELS)[number]) {
  const game = createGame(setup, level);
  return winningMoves(setup, level).every((move) => game.move(move)) && game.snapshot().won;
}

/** Any field that rule 15 allows, leaning to the awkward ones: fast-check favours edges and corners. */
const playableSetups = fc
  .record({
    rows: fc.integer({ min: 8, max: 10 }),
    cols: fc.integer({ min: 8, max: 12 }),
    penSize: fc.tuple(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 4 })),
    penPlace: fc.tuple(fc.nat(6), fc.nat(8)),
    places: fc.array(fc.tuple(fc.nat(9), fc.nat(11)), { minLength: 40, maxLength: 40 }),
    flock: fc.integer({ min: 3, max: 7 }),
  })
  .map(({ rows, cols, penSize, penPlace, places, flock }) => {
    const corner = at(
      1 + (penPlace[0] % (rows - penSize[0] - 1)),
      1 + (penPlace[1] % (cols - penSize[1] - 1)),
    );
    const pen = { ...corner, rows: penSize[0], cols: penSize[1] };
    const [dog = at(0, 0), ...rest] = places
      .map(([row, col]) => at(row % rows, col % cols))
      .filter((square) => !isIn(pen, square));
    let setup: Setup = { rows, cols, pen, dog, sheep: [], bushes: [] };
    for (const square of rest) {
      const part = setup.sheep.length < flock ? 'sheep' : 'bushes';
      const fuller = { ...setup, [part]: [...setup[part], square] };
      if (PLAYABLE.animals(fuller) && PLAYABLE.headStart(fuller) && PLAYABLE.bushes(fuller)) setup = fuller;
    }
    return setup;
  })
  .filter(isPlayable);

describe.each(LEVELS)('with %s sheep', (level) => {
  test('the bot wins the fixed set-up', () => {
    expect(botWins(fixedSetup(), level)).toBe(true);
  });

  test('the bot wins 1,000 seeded random set-ups', () => {
    const seeds = Array.from({ length: 1000 }, (_, index) => index + 1);
    expect(seeds.filter((seed) => !botWins(randomSetup(seededRandom(seed)), level))).toEqual([]);
  });

  test('the bot wins fields that are playable by the spec, whoever made them', () => {
    fc.assert(
      fc.property(playableSetups, (setup) => botWins(setup, level)),
      { seed: 1, numRuns: 60 },
    );
  });

  test('however the dog wanders, the reference agrees with the bot, and no two loose animals share a square', () => {
    const walks = fc.array(fc.nat(3), { minLength: 30, maxLength: 60 });
    const property = fc.property(playableSetups, walks, (setup, walk) => {
      const [game, rules] = [createGame(setup, level), new Rules(setup, level)];
      let state = rules.start;
      for (const way of walk) {
        if (game.move(DIRECTIONS[way])) state = rules.after(state, way)!;
      }
      const now = game.snapshot();
      expect([now.dog, ...now.sheep]).toEqual([state.dog, ...state.sheep].map(squareOf));
      expect(PLAYABLE.animals({ ...now, sheep: now.sheep.filter((sheep) => !isIn(now.pen, sheep)) })).toBe(
        true,
      );
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });
});

test('the bot says so when a field cannot be won', () => {
  const walledIn = field('S B - - -', 'B - P P -', '- - P P -', '- - - - D');
  expect(() => winningMoves(walledIn, 'intermediate')).toThrow('cannot win');
});

test("the reference's random fields are playable, even from the most extreme numbers", () => {
  const numbers = fc.array(
    fc.oneof(fc.constantFrom(0, 1 - 2 ** -53), fc.double({ min: 0, max: 0.999, noNaN: true })),
    { minLength: 1 },
  );
  const property = fc.property(numbers, (list) => {
    let draws = 0;
    return isPlayable(randomSetup(() => list[draws++ % list.length]));
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test("the spec's pictures of fleeing sheep are what the reference does", () => {
  const spec = readFileSync(path.join(checkout, 'specs/sheepdog/README.md'), 'utf8');
  const lines = spec
    .slice(spec.indexOf('straight away   '))
    .split('\n')
    .slice(1, 6)
    .map((line) => line.split(/ {2,}/));
  expect(lines[0]).toHaveLength(5);
  lines[0].forEach((_, picture) => {
    const symbols = lines.flatMap((line) => line[picture].split(' '));
    const find = (symbol: string): Square =>
      at(Math.floor(symbols.indexOf(symbol) / 7), symbols.indexOf(symbol) % 7);
    const [dog, sheep] = [find('D'), find('S')];
    const pen = { row: 0, col: 6, rows: 1, cols: 1 };
    const game = createGame(
      { rows: 5, cols: 7, pen, dog: at(dog.row, dog.col - 1), sheep: [sheep], bushes: [] },
      'intermediate',
    );
    game.move('right');
    expect(game.snapshot().sheep).toEqual([symbols.includes('*') ? find('*') : sheep]);
  });
});

test("the solution's types are the starter's", () => {
  const read = (folder: string) => readFileSync(path.join(checkout, folder, 'sheepdog/src/types.ts'), 'utf8');
  expect(read('solution')).toBe(read('starter'));
});
