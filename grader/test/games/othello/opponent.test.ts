import * as othello from '../../../../solution/othello/src/othello';
import type { Player, Rules } from '../../../../solution/othello/src/othello';
import { DISC, emptySquares, search } from '../../../../starter/othello/ui/opponent/search';
import { finish, think, type Strength } from '../../../../starter/othello/ui/opponent/think';
import { stepAfter, type Step } from '../../../../starter/othello/ui/turn';
import { seededRandom } from '../../../../starter/shared/random';

type Chooser = Strength | 'random';

/** A stopped clock, so that only the count of positions limits the search. */
const noClock = () => 0;

function choose({ board, player, rules }: Step, chooser: Chooser, random: () => number) {
  const legal = othello.legalMoves(board, player!, rules);
  if (chooser === 'random') return legal[Math.floor(random() * legal.length)];
  return finish(think(othello, { board, player: player!, rules }, legal, chooser, random, noClock));
}

function playUntil(empties: number, seed: number, rules: Rules, choosers: Chooser[] = ['random', 'random']) {
  const random = seededRandom(seed);
  let step: Step = { board: othello.createBoard(rules), player: 1, rules };
  while (step.player !== null && emptySquares(step.board) > empties) {
    step = stepAfter(othello, step, step.player, choose(step, choosers[step.player - 1], random));
  }
  return step;
}

/** Black's final lead with perfect play, from every line of play and with no pruning. */
function perfectLead(step: Step): number {
  const { board, player, rules } = step;
  if (player === null) {
    const { black, white } = othello.countDiscs(board);
    return black - white + Math.sign(black - white) * (64 - black - white);
  }
  const leads = othello
    .legalMoves(board, player, rules)
    .map((move) => perfectLead(stepAfter(othello, step, player, move)));
  return player === 1 ? Math.max(...leads) : Math.min(...leads);
}

describe('the computer opponent', () => {
  test.each([
    ['standard', 7],
    ['house', 5],
  ] as const)('scores %s endings exactly, and plays a best move on hard', (rules, empties) => {
    for (let seed = 0; seed < 12; seed++) {
      const step = playUntil(empties, seed, rules);
      const [board, player] = [step.board, step.player as Player];
      const legal = othello.legalMoves(board, player, rules);
      const { score } = finish(search(othello, { board, player, rules }, legal, empties));
      const lead = perfectLead(step);
      expect(((player === 1 ? 1 : -1) * score) / DISC).toBeCloseTo(lead);
      expect(perfectLead(stepAfter(othello, step, player, choose(step, 'hard', seededRandom(seed))))).toBe(
        lead,
      );
    }
  });

  test('counts the empty squares for the winner', () => {
    const board = othello.createBoard('house', true);
    [board[0][0], board[0][1]] = [1, 2];
    const { score } = finish(search(othello, { board, player: 1, rules: 'standard' }, [{ x: 3, y: 1 }], 62));
    expect(score).toBe(64 * DISC);
  });

  test('beats easy on medium in most games', () => {
    const winners = [1, 2, 3, 4, 5, 6].map((seed) =>
      othello.outcome(playUntil(0, seed, 'standard', ['easy', 'medium']).board),
    );
    expect(winners.filter((winner) => winner === 'white').length).toBeGreaterThanOrEqual(5);
  });

  test('repeats a game from the same seed, and not from another', () => {
    const ending = (seed: number) => playUntil(40, seed, 'standard', ['medium', 'easy']).board;
    expect(ending(1)).toEqual(ending(1));
    expect(ending(1)).not.toEqual(ending(2));
  });

  test('plays its best move so far when slow code uses up its time', () => {
    const { board, player } = playUntil(30, 1, 'standard');
    const legal = othello.legalMoves(board, player!);
    let now = 0;
    const slow = {
      ...othello,
      makeMove: (...args: Parameters<typeof othello.makeMove>) => (now++, othello.makeMove(...args)),
    };
    const position = { board, player: player!, rules: 'standard' } as const;
    expect(legal).toContain(finish(think(slow, position, legal, 'hard', seededRandom(1), () => now)));
    expect(now).toBeGreaterThan(1700);
    expect(now).toBeLessThan(2000);
  });
});
