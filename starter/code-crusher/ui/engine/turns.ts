import { at, BLOCK, BURST, isSymbol, measured, put, squaresOf, type Square } from './board';
import { burst, settle } from './crushing';
import { pieceFor } from './falling';
import type { Level } from './levels';
import { Draft, type Move, type Outcome, type Round } from './round';
import type { Rules } from './rules';
import { facesOf } from './tiles';

const LOCKED_SQUARES = 8;

/** A round before its first deal. */
export function emptyRound(rules: Rules, level: Level): Omit<Round, 'tiles'> {
  // Low in the middle of the board, clear of the blocks.
  const belt = rules.conveyors?.beltAround(level.rows - 4, 2, level.rows - 2, level.cols - 3) ?? [];
  return { level, board: [], belt, score: 0, turn: 0 };
}

/** Replaces the whole board. Any lines that it comes with are left for `crushOpening`. */
export function deal(rules: Rules, random: () => number, round: Omit<Round, 'tiles'>): Outcome {
  const { rows, cols, symbols } = round.level;
  const board = rules.core.createBoard(rows, cols, symbols, random);
  const draft = new Draft(rules, random, round);
  draft.board = measured(board.map((pieces) => pieces.map((symbol) => pieceFor(draft, symbol))));
  if (rules.blocks !== undefined) for (const col of [1, cols - 2]) put(draft.board, [rows - 4, col], BLOCK);
  rules.locks?.lockPieces(
    draft.board,
    Array.from({ length: LOCKED_SQUARES }, (): Square => [draft.roll(rows), draft.roll(cols)]),
  );
  const falling = squaresOf(board).filter((square) => at(draft.board, square) !== BLOCK);
  draft.record({
    kind: 'fall',
    moves: falling.map((to) => ({ from: [to[0] - rows - to[1] / 2, to[1]], to })),
  });
  return draft.finish();
}

/** Crushes, and scores, the lines on a board that has just been dealt. */
export function crushOpening(rules: Rules, random: () => number, dealt: Outcome): Outcome {
  const draft = new Draft(rules, random, dealt.round);
  settle(draft);
  const { round, steps } = draft.finish();
  return { round, steps: [...dealt.steps, ...steps] };
}

/** Plays a turn with two neighbours (rule 8). Gives nothing if the swap is refused. */
export function takeTurn(
  rules: Rules,
  random: () => number,
  round: Round,
  one: Square,
  other: Square,
): Outcome | undefined {
  const draft = new Draft(rules, random, round);
  const faces = draft.faces();
  const pieces = [at(faces, one), at(faces, other)];
  const burstSymbol = pieces.includes(BURST) ? pieces.find(isSymbol) : undefined;
  if (burstSymbol === undefined && !rules.core.canSwap(faces, ...one, ...other)) return undefined;

  rules.core.swap(draft.board, ...one, ...other);
  draft.record({ kind: 'swap', moves: exchange(one, other) });
  if (burstSymbol !== undefined) burst(draft, pieces[0] === BURST ? other : one, burstSymbol);
  settle(draft);
  endTurn(draft);
  return draft.finish();
}

/** A swap that the player could make: the one that `hint` finds, or else one with a burst. */
export function findHint(rules: Rules, { board, turn }: Round): [Square, Square] | undefined {
  const faces = facesOf(rules, board, turn);
  const [row1, col1, row2, col2] = rules.core.hint(faces);
  if (row1 >= 0) {
    return [
      [row1, col1],
      [row2, col2],
    ];
  }
  for (const [row, col] of squaresOf(faces).filter((square) => at(faces, square) === BURST)) {
    const around = [-1, 1].flatMap((step): Square[] => [
      [row + step, col],
      [row, col + step],
    ]);
    const partner = around.find((square) => isSymbol(faces[square[0]]?.[square[1]]));
    if (partner !== undefined) return [[row, col], partner];
  }
  return undefined;
}

/** The first square's piece is listed last, so that it is drawn on top. */
export function exchange(one: Square, other: Square): Move[] {
  return [
    { from: other, to: one },
    { from: one, to: other },
  ];
}

function endTurn(draft: Draft): void {
  const { conveyors, alternators } = draft.rules;
  const { belt } = draft;
  draft.pass = 0;
  if (conveyors !== undefined) {
    conveyors.moveBelt(draft.board, belt);
    const moves = belt.map((from, index) => ({ from, to: belt[(index + 1) % belt.length] }));
    draft.record({ kind: 'belt', moves });
  }
  draft.turn++;
  if (alternators !== undefined) {
    const tiles = draft.tiles();
    const squares = squaresOf(tiles).filter((square) => at(tiles, square).kind === 'alternator');
    if (squares.length > 0) draft.record({ kind: 'change', squares });
  }
  if (conveyors !== undefined || alternators !== undefined) settle(draft);
}
