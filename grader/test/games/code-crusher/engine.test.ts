import fc from 'fast-check';
import * as alternators from '../../../../solution/code-crusher/src/alternators';
import * as blocks from '../../../../solution/code-crusher/src/blocks';
import * as core from '../../../../solution/code-crusher/src/code-crusher';
import * as conveyors from '../../../../solution/code-crusher/src/conveyors';
import * as crush from '../../../../solution/code-crusher/src/crush';
import * as gravity from '../../../../solution/code-crusher/src/gravity';
import * as locks from '../../../../solution/code-crusher/src/locks';
import * as striped from '../../../../solution/code-crusher/src/striped';
import { bestSwap } from '../../../../starter/code-crusher/ui/engine/best-swap';
import { squaresOf } from '../../../../starter/code-crusher/ui/engine/board';
import { levels } from '../../../../starter/code-crusher/ui/engine/levels';
import { resultOf } from '../../../../starter/code-crusher/ui/engine/round';
import { facesOf } from '../../../../starter/code-crusher/ui/engine/tiles';
import {
  crushOpening,
  deal,
  emptyRound,
  findHint,
  takeTurn,
} from '../../../../starter/code-crusher/ui/engine/turns';
import * as providedCrush from '../../../../starter/code-crusher/ui/provided/crush';
import * as providedGravity from '../../../../starter/code-crusher/ui/provided/gravity';
import { seededRandom } from '../../../../starter/shared/random';
import { copy, grid } from '../../../suites/code-crusher/boards';
import { VARIANTS } from './player';

const parts = { crush, gravity, striped, blocks, locks, alternators, conveyors };

const rulesWith = (variants) => ({
  core,
  crush: providedCrush,
  gravity: providedGravity,
  ...Object.fromEntries(variants.map((name) => [name, parts[name]])),
});

const boardsOf = (piece) =>
  fc
    .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }))
    .chain(([rows, cols]) =>
      fc.array(fc.array(piece, { minLength: cols, maxLength: cols }), { minLength: rows, maxLength: rows }),
    );

/** Plays one swap on a drawn board. New pieces come as 3, 4, 5, 3, …, so they make no lines of their own here. */
function swapOn(board, one, other, variants: string[] = [], belt = []) {
  let draws = 0;
  const random = () => (3.5 + (draws++ % 3)) / 6;
  const level = { ...levels[2], rows: board.length, cols: board[0].length };
  const outcome = takeTurn(
    rulesWith(variants),
    random,
    { level, board, tiles: [], belt, score: 0, turn: 0 },
    one,
    other,
  );
  const points = outcome?.steps
    .flatMap((step) => (step.kind === 'crush' ? step.awards : []))
    .map((award) => award.points);
  return outcome && { ...outcome.round, points };
}

describe('the provided code', () => {
  test('crushes just what the crush variant asks of a student, in the same order', () => {
    const sorted = (groups) => groups.map((group) => group.map(String).sort());
    fc.assert(
      fc.property(boardsOf(fc.constantFrom(0, 0, 0, 0, 0, 1, 1, 1, -1, 6)), (board) => {
        const other = copy(board);
        expect(sorted(providedCrush.crush(board))).toEqual(sorted(crush.crush(other)));
        expect(board).toEqual(other);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('drops pieces just as the gravity variant asks of a student', () => {
    fc.assert(
      fc.property(boardsOf(fc.constantFrom(-1, -1, 0, 1, 6, 23)), (board) => {
        const other = copy(board);
        expect(providedGravity.blanksBelow(board, 0, 0)).toBe(gravity.blanksBelow(board, 0, 0));
        providedGravity.fall(board);
        gravity.fall(other);
        expect(board).toEqual(other);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe('a turn', () => {
  test('is refused if it makes no line, or swaps two bursts', () => {
    expect(swapOn(grid('1 1 2 0'), [0, 2], [0, 3])).toBeUndefined();
    expect(swapOn(grid('* * 2 0'), [0, 0], [0, 1])).toBeUndefined();
  });

  test('scores 30 for a three, and refills the board', () => {
    expect(swapOn(grid('1 1 2 1'), [0, 2], [0, 3])).toMatchObject({
      board: grid('3 4 5 2'),
      score: 30,
      turn: 1,
    });
  });

  test('takes a four before a three, and raises the multiplier between them', () => {
    expect(swapOn(grid('1 1 2 1', '0 2 1 2'), [0, 2], [1, 2])?.points).toEqual([60, 60]);
  });

  test('carries the multiplier through a cascade', () => {
    expect(swapOn(grid('0 2 2 0', '1 1 2 1'), [1, 2], [1, 3])?.points).toEqual([30, 60]);
  });

  test('leaves a burst in the middle of a five, which is worth 1,000 and still raises the multiplier', () => {
    const after = swapOn(grid('0 2 1 2 0', '1 1 2 1 1'), [0, 2], [1, 2]);
    expect(after?.points).toEqual([1000, 60]);
    expect(after?.board[1][2]).toBe(6);
  });

  test('leaves a burst at the junction of an L', () => {
    const after = swapOn(grid('0 1 2 0', '2 1 0 2', '1 0 1 1'), [2, 0], [2, 1]);
    expect(after).toMatchObject({ score: 1000, board: grid('0 3 5 3', '2 4 2 0', '0 * 0 2') });
  });

  test.each([
    [
      [0, 0],
      [0, 1],
    ],
    [
      [0, 1],
      [0, 0],
    ],
  ])('with a burst clears it and a whole symbol at 30 a piece, from %j to %j', (one, other) => {
    expect(swapOn(grid('* 1 0 1 *'), one, other)).toMatchObject({ board: grid('3 4 0 5 *'), score: 90 });
  });
});

describe('the variants in play', () => {
  test('a four leaves a stripe, which clears its line when it is matched', () => {
    expect(swapOn(grid('0 2 1 0', '1 1 2 1'), [0, 2], [1, 2], ['striped'])?.board[1][2]).toBe(11);
    expect(swapOn(grid('11 1 2 1 0'), [0, 2], [0, 3], ['striped'])).toMatchObject({
      board: grid('3 4 5 3 4'),
      points: [30, 90],
    });
  });

  test('a burst sets off the stripes of its symbol', () => {
    expect(swapOn(grid('* 1 0 11 2'), [0, 0], [0, 1], ['striped'])?.points).toEqual([90, 90]);
  });

  test('a block stays, and the gap under it is filled from the side', () => {
    const after = swapOn(grid('2 # 0 2', '1 1 0 1'), [1, 2], [1, 3], ['blocks']);
    expect(after?.board).toEqual(grid('5 # 4 2', '2 3 0 0'));
  });

  test('a locked piece makes no line, and is released by a crush beside it', () => {
    expect(swapOn(grid('31 1 2 1'), [0, 2], [0, 3], ['locks'])).toBeUndefined();
    expect(swapOn(grid('32 30 1 1 2 1'), [0, 4], [0, 5], ['locks'])?.board).toEqual(grid('32 0 3 4 5 2'));
  });

  test('an alternator that completes a line as it changes is crushed in the same turn', () => {
    const after = swapOn(grid('1 1 2 1', '0 120 0 2'), [0, 2], [0, 3], ['alternators']);
    expect(after).toMatchObject({ points: [30, 30], turn: 1 });
  });

  test('a belt moves once the board has come to rest', () => {
    const after = swapOn(
      grid('1 1 2 1', '0 2 0 1'),
      [0, 2],
      [0, 3],
      ['conveyors'],
      grid('1 0', '1 1', '1 3'),
    );
    expect(after?.board[1]).toEqual([1, 0, 0, 2]);
  });

  test('any mix, on any level, always comes to rest on a full board with no line', () => {
    fc.assert(
      fc.property(fc.subarray(VARIANTS), fc.constantFrom(...levels), fc.nat(), (variants, level, seed) => {
        const [rules, random] = [rulesWith(variants), seededRandom(seed)];
        const redeal = (round) => crushOpening(rules, random, deal(rules, random, round));
        let { round } = redeal(emptyRound(rules, level));
        for (let moves = 0; moves < 8; moves++) {
          const hint = findHint(rules, round);
          const outcome = hint ? takeTurn(rules, random, round, ...hint)! : redeal(round);
          expect(outcome.round.turn).toBe(round.turn + (hint ? 1 : 0));
          round = outcome.round;
          const faces = facesOf(rules, round.board, round.turn);
          const kinds = round.tiles.flat().map((tile) => tile.kind);
          expect(
            squaresOf(faces).filter((at) => core.hLineAt(faces, ...at) || core.vLineAt(faces, ...at)),
          ).toEqual([]);
          expect(kinds.filter((kind) => kind === 'gap' || kind === 'unknown')).toEqual([]);
          const fixed = variants.includes('blocks')
            ? [
                [level.rows - 4, 1],
                [level.rows - 4, level.cols - 2],
              ]
            : [];
          expect(squaresOf(faces).filter(([row, col]) => round.board[row][col] === 7)).toEqual(fixed);
          expect(outcome.steps.at(-1)).toMatchObject({ tiles: round.tiles, score: round.score });
        }
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

test('points from the last turn can still win the game', () => {
  const lastTurn = { level: levels[0], turn: 35 } as any;
  expect(resultOf({ ...lastTurn, score: 5000 })).toBe('won');
  expect(resultOf({ ...lastTurn, score: 4990 })).toBe('lost');
  expect(resultOf({ ...lastTurn, score: 4990, turn: 34 })).toBeUndefined();
});

describe('the hints', () => {
  const rules = rulesWith([]);
  const dealt = (random, round) => crushOpening(rules, random, deal(rules, random, round)).round;

  test('usually win the easiest level', () => {
    const results = Array.from({ length: 20 }, (_, index) => {
      const random = seededRandom(index + 1);
      let round = dealt(random, emptyRound(rules, levels[0]));
      while (resultOf(round) === undefined) {
        const swap = bestSwap(rules, round);
        round = swap ? takeTurn(rules, random, round, ...swap)!.round : dealt(random, round);
      }
      return resultOf(round);
    });
    expect(results.filter((result) => result === 'won').length).toBeGreaterThanOrEqual(17);
  });

  test("show a student's wrong hint as it is, and never a better swap in its place", () => {
    const round = dealt(seededRandom(1), emptyRound(rules, levels[0]));
    const col = [0, 1, 2, 3, 4, 5, 6].find((col) => !core.canSwap(round.board, 0, col, 0, col + 1))!;
    const wrong = { ...rules, core: { ...core, hint: () => [0, col, 0, col + 1] } };
    expect(bestSwap(wrong, round)!.flat()).toEqual([0, col, 0, col + 1]);
  });
});
