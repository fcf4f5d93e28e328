import { PlayError } from '../../shared';
import { finalScore, SIZE, squareNamed } from './logic';
import type { Logic, Square } from './logic';
import type { Settings } from './settings';
import { firstStep, stepAfter } from './turn';
import type { Step } from './turn';
import { refusal } from './wording';

/** One game, as its moves run together: `f5d6c3`. Passes are not written. */
export interface Transcript {
  readonly line: number;
  readonly moves: string;
}

/** The steps of a game, as far as its moves are legal. */
export interface Replayed {
  readonly steps: readonly Step[];
  readonly problem?: string;
}

function squaresOf(moves: string): (Square | undefined)[] {
  return (moves.match(/..?/gs) ?? []).map(squareNamed);
}

/** A game a line. Blank lines, lines that start with `#` and anything after the moves are left out. */
export function readTranscripts(text: string, file: string): Transcript[] {
  const transcripts: Transcript[] = [];
  text.split('\n').forEach((whole, index) => {
    // Quotes, commas and semicolons come from a spreadsheet.
    const moves = (/[^\s",;]+/.exec(whole)?.[0] ?? '').toLowerCase();
    if (moves === '' || moves.startsWith('#')) return;
    const place = `${file}:${index + 1}`;
    const wrong = squaresOf(moves.slice(0, 2 * SIZE * SIZE)).indexOf(undefined);
    if (wrong >= 0) {
      throw new PlayError(
        `${place}: move ${wrong + 1} is "${moves.slice(2 * wrong, 2 * wrong + 2)}", which is not a square from a1 ` +
          'to h8. Write a game like f5d6c3, and start any other line with #.',
      );
    }
    if (moves.length > 2 * SIZE * SIZE) {
      throw new PlayError(`${place}: there are more moves than squares. Put each game on a line of its own.`);
    }
    transcripts.push({ line: index + 1, moves });
  });
  if (transcripts.length === 0)
    throw new PlayError(`${file}: there are no games. Write one a line, like f5d6c3.`);
  return transcripts;
}

export function replay(logic: Logic, settings: Settings, { moves }: Transcript): Replayed {
  const steps = [firstStep(logic, settings)];
  for (const square of squaresOf(moves).filter((each) => each !== undefined)) {
    const step = steps[steps.length - 1];
    if (step.player === null)
      return { steps, problem: `move ${steps.length} comes after the end of the game.` };
    const check = logic.checkMove(step.board, square, step.player, step.rules);
    if (check !== 'legal')
      return { steps, problem: `move ${steps.length} is not legal: ${refusal(square, check)}.` };
    steps.push(stepAfter(logic, step, step.player, square));
  }
  return { steps };
}

/** Black's score and then white's. A game that stops short has no winner, so it gives the discs as they stand. */
export function resultLine(logic: Logic, { board, player }: Step): string {
  const counts = logic.countDiscs(board);
  const { black, white } = player === null ? finalScore(counts) : counts;
  return `${black}-${white}${player === null ? '' : ' unfinished'}`;
}
