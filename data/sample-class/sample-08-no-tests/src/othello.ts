import { allSquares, directions, onBoard, ray } from './geometry.js';

/** Player 1 is black and moves first. Player 2 is white. */
export type Player = 1 | 2;

/** What is on a square: nothing (0), or a player's disc. */
export type Cell = 0 | Player;

/** Eight rows of eight cells, top row first. The square (x, y) is `board[y - 1][x - 1]`. */
export type Board = Cell[][];

/** `x` counts columns from the left and `y` counts rows from the top, both from 1 to 8. */
export interface Square {
  x: number;
  y: number;
}

/** One step: `dx` columns to the right and `dy` rows down. Each is -1, 0 or 1, and they are not both 0. */
export interface Direction {
  dx: number;
  dy: number;
}

export interface Counts {
  black: number;
  white: number;
}

export type Rules = 'standard' | 'house';
export type MoveCheck = 'legal' | 'off-board' | 'taken' | 'not-adjacent' | 'flips-nothing';
export type Outcome = 'playing' | 'black' | 'white' | 'draw';

export const SIZE = 8;
export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;

const OPPOSITE = { [BLACK]: WHITE, [WHITE]: BLACK } as const;

function read(board: Board, { x, y }: Square): Cell {
  return board[y - 1][x - 1];
}

function painted(board: Board, squares: Square[], colour: Player): Board {
  return squares.reduce((sofar, { x, y }) => sofar.with(y - 1, sofar[y - 1].with(x - 1, colour)), board);
}

export function createBoard(rules: Rules = 'standard', freeOpening: boolean = false): Board {
  const bare: Board = [...Array(SIZE)].map(() => [...Array(SIZE)].map(() => EMPTY));
  const falling = rules === 'house' ? BLACK : WHITE;
  const half = painted(bare, [{ x: 4, y: 4 }, { x: 5, y: 5 }], falling);
  return freeOpening ? bare : painted(half, [{ x: 5, y: 4 }, { x: 4, y: 5 }], OPPOSITE[falling]);
}

export function parseLocation(text: string): Square | null {
  const parts = /^(?:(?<letter>[a-z])|(?<digit>\d)(?: *,)? *(?<=[ ,]))(?<row>\d)$/i.exec(text.trim())?.groups;
  if (parts === undefined) {
    return null;
  }
  const square = { x: parts.letter ? parseInt(parts.letter, 36) - 9 : Number(parts.digit), y: Number(parts.row) };
  return onBoard(square) ? square : null;
}

export function countDiscs(board: Board): Counts {
  const [black, white] = [BLACK, WHITE].map((colour) => board.flat().filter((cell) => cell === colour).length);
  return { black, white };
}

export function capturesAlong(board: Board, square: Square, player: Player, direction: Direction): Square[] {
  const crossed: Square[] = [];
  for (const next of ray(square, direction)) {
    if (read(board, next) !== OPPOSITE[player]) {
      return read(board, next) === EMPTY ? [] : crossed;
    }
    crossed.push(next);
  }
  return [];
}

export function allCaptures(board: Board, square: Square, player: Player): Square[] {
  return [...directions()].flatMap((heading) => capturesAlong(board, square, player, heading));
}

export function makeMove(board: Board, square: Square, player: Player): Board {
  return painted(painted(board, allCaptures(board, square, player), player), [square], player);
}

function hasNeighbour(board: Board, square: Square): boolean {
  for (const heading of directions()) {
    const [nearest] = ray(square, heading);
    if (nearest !== undefined && read(board, nearest) !== EMPTY) {
      return true;
    }
  }
  return false;
}

export function checkMove(board: Board, square: Square, player: Player, rules: Rules = 'standard'): MoveCheck {
  const isFree = (): boolean => rules === 'house' && countDiscs(board).black + countDiscs(board).white < 4;
  const questions: [MoveCheck, () => boolean][] = [
    ['off-board', () => !onBoard(square)],
    ['taken', () => read(board, square) !== EMPTY],
    ['not-adjacent', () => !hasNeighbour(board, square) && !isFree()],
    ['flips-nothing', () => rules === 'standard' && allCaptures(board, square, player).length === 0],
  ];
  return questions.find(([, ask]) => ask())?.[0] ?? 'legal';
}

export function legalMoves(board: Board, player: Player, rules: Rules = 'standard'): Square[] {
  return [...allSquares()].filter((square) => checkMove(board, square, player, rules) === 'legal');
}

export function nextPlayer(board: Board, justMoved: Player, rules: Rules = 'standard'): Player | null {
  const able = [OPPOSITE[justMoved], justMoved].filter((colour) => legalMoves(board, colour, rules).length > 0);
  return able.length > 0 ? able[0] : null;
}

export function outcome(board: Board, rules: Rules = 'standard'): Outcome {
  const { black, white } = countDiscs(board);
  switch (true) {
    case nextPlayer(board, WHITE, rules) !== null:
      return 'playing';
    case black === white:
      return 'draw';
    default:
      return black < white ? 'white' : 'black';
  }
}
