import { BLACK, finalScore, nameOf, other, SIZE } from './logic';
import type { MoveCheck, Player, Square } from './logic';
import type { Turn } from './turn';

const REASONS: Readonly<Record<Exclude<MoveCheck, 'legal'>, string>> = {
  'off-board': 'is off the board',
  taken: 'is taken',
  'not-adjacent': 'is not next to any disc',
  'flips-nothing': 'would flip nothing',
};

export const NOT_A_LOCATION = 'That is not a location. Type one like d3 or 4 3.';

export function colourName(player: Player): string {
  return player === BLACK ? 'Black' : 'White';
}

export function refusal(square: Square, reason: Exclude<MoveCheck, 'legal'>): string {
  return `${nameOf(square)} ${REASONS[reason]}`;
}

/** Says so if the student's functions disagree about whether the game goes on. */
export function contradiction({ player, outcome, options }: Turn): string | undefined {
  if (player === null) {
    return outcome === 'playing'
      ? 'nextPlayer says that the game is over, but outcome does not (rule 12).'
      : undefined;
  }
  if (options?.length === 0)
    return `nextPlayer chose ${colourName(player)}, who has no legalMoves (rule 11).`;
  if ((outcome ?? 'playing') === 'playing') return undefined;
  return 'outcome says that the game is over, but nextPlayer does not (rule 12).';
}

/** Whose turn it is, or who won. */
export function headline({ player, outcome, counts }: Turn): string {
  if (player !== null) return `${colourName(player)} to move`;
  if (outcome === 'playing' || counts === undefined) return 'Game over';
  const { black, white } = finalScore(counts);
  if (outcome === 'draw') return `A draw, ${black}-${white}`;
  return outcome === 'black' ? `Black wins ${black}-${white}` : `White wins ${white}-${black}`;
}

/** What has just happened. */
export function news({ last, player, counts }: Turn): string {
  if (last === undefined) return '';
  const played = `${colourName(last.player)} played ${nameOf(last.square)}.`;
  if (player === last.player) return `${played} ${colourName(other(player))} has no move, and passes.`;
  const endedEarly = player === null && counts !== undefined && counts.black + counts.white < SIZE * SIZE;
  if (!endedEarly) return played;
  const emptySquares = counts.black === counts.white ? 'are shared' : 'go to the winner';
  return `Neither side can move. The empty squares ${emptySquares}.`;
}
