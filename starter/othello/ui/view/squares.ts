import { faceAt } from '../flips';
import type { Face } from '../flips';
import { sameSquare, SIZE } from '../logic';
import type { Square } from '../logic';
import type { Turn } from '../turn';

export interface BoardView {
  readonly turn: Turn;
  /** The time since the last move. */
  readonly ms: number;
  readonly cursor?: Square;
  readonly showOptions: boolean;
}

/** What one square shows, however it is drawn. */
export interface SquareView extends Face {
  readonly square: Square;
  readonly isCursor: boolean;
  readonly isOption: boolean;
  readonly isLast: boolean;
  /** Whether a move at the cursor would capture it. */
  readonly isThreatened: boolean;
}

export function squareViews({ turn, ms, cursor, showOptions }: BoardView): SquareView[] {
  const options = showOptions ? (turn.options ?? []) : [];
  const aimed = options.find(({ square }) => cursor !== undefined && sameSquare(square, cursor));
  return Array.from({ length: SIZE * SIZE }, (_, index) => {
    const square = { x: (index % SIZE) + 1, y: Math.floor(index / SIZE) + 1 };
    const isHere = (place?: Square): boolean => place !== undefined && sameSquare(place, square);
    return {
      ...faceAt(turn, square, ms),
      square,
      isCursor: isHere(cursor),
      isOption: options.some((option) => isHere(option.square)),
      isLast: isHere(turn.last?.square),
      isThreatened: aimed?.captures.some(isHere) ?? false,
    };
  });
}
