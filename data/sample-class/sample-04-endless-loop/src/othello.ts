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

function colourAt(board: Board, col: number, row: number): number {
  if (Math.min(col, row) < 1 || Math.max(col, row) > SIZE) {
    return -1;
  }
  return board[row - 1][col - 1];
}

function neighbours(): Direction[] {
  const result: Direction[] = [];
  for (let i = 0; i < 9; i++) {
    if (i !== 4) {
      result.push({ dx: (i % 3) - 1, dy: Math.floor(i / 3) - 1 });
    }
  }
  return result;
}

export function createBoard(rules: Rules = 'standard', freeOpening: boolean = false): Board {
  let middle = rules === 'house' ? ['00012000', '00021000'] : ['00021000', '00012000'];
  const blank = '00000000';
  if (freeOpening) {
    middle = [blank, blank];
  }
  return [blank, blank, blank, ...middle, blank, blank, blank].map((line) => [...line].map(Number) as Cell[]);
}

export function parseLocation(text: string): Square | null {
  // skip to the first real character
  let start = 0;
  while (text.charAt(start).trim() === '') {
    start++;
  }
  const rest = text.slice(start).trimEnd().toLowerCase();
  const gap = rest.slice(1, -1);
  const names = gap === '' ? 'abcdefgh' : '12345678';
  const col = names.indexOf(rest[0]) + 1;
  const row = '12345678'.indexOf(rest[rest.length - 1]) + 1;
  if (col === 0 || row === 0 || !['', ','].includes(gap.trim())) {
    return null;
  }
  return { x: col, y: row };
}

export function countDiscs(board: Board): Counts {
  let black = 0;
  let white = 0;
  for (let i = 0; i < SIZE * SIZE; i++) {
    const colour = board[i >> 3][i & 7];
    black += Number(colour === BLACK);
    white += Number(colour === WHITE);
  }
  return { black, white };
}

export function capturesAlong(board: Board, square: Square, player: Player, direction: Direction): Square[] {
  function walk(col: number, row: number, soFar: Square[]): Square[] {
    const colour = colourAt(board, col, row);
    if (colour <= EMPTY) {
      return [];
    }
    if (colour === player) {
      return soFar;
    }
    return walk(col + direction.dx, row + direction.dy, [...soFar, { x: col, y: row }]);
  }
  return walk(square.x + direction.dx, square.y + direction.dy, []);
}

export function allCaptures(board: Board, square: Square, player: Player): Square[] {
  return neighbours().reduce<Square[]>((all, d) => [...all, ...capturesAlong(board, square, player, d)], []);
}

export function makeMove(board: Board, square: Square, player: Player): Board {
  const mine = allCaptures(board, square, player).concat(square);
  return board.map((line, r) => line.map((old, c) => (mine.some((m) => m.x === c + 1 && m.y === r + 1) ? player : old)));
}

export function checkMove(board: Board, square: Square, player: Player, rules: Rules = 'standard'): MoveCheck {
  switch (colourAt(board, square.x, square.y)) {
    case -1:
      return 'off-board';
    case BLACK:
    case WHITE:
      return 'taken';
  }
  const lonely = neighbours().every((d) => colourAt(board, square.x + d.dx, square.y + d.dy) <= EMPTY);
  if (rules === 'house') {
    const discs = countDiscs(board);
    return lonely && discs.black + discs.white >= 4 ? 'not-adjacent' : 'legal';
  }
  if (lonely) {
    return 'not-adjacent';
  }
  return allCaptures(board, square, player).length ? 'legal' : 'flips-nothing';
}

export function legalMoves(board: Board, player: Player, rules: Rules = 'standard'): Square[] {
  return board
    .flatMap((line, r) => line.map((_, c) => ({ x: c + 1, y: r + 1 })))
    .filter((s) => checkMove(board, s, player, rules) === 'legal');
}

export function nextPlayer(board: Board, justMoved: Player, rules: Rules = 'standard'): Player | null {
  const blackCan = legalMoves(board, BLACK, rules).length > 0;
  const whiteCan = legalMoves(board, WHITE, rules).length > 0;
  if (blackCan && whiteCan) {
    return justMoved === BLACK ? WHITE : BLACK;
  }
  return blackCan ? BLACK : whiteCan ? WHITE : null;
}

export function outcome(board: Board, rules: Rules = 'standard'): Outcome {
  const discs = countDiscs(board);
  const leader = discs.black < discs.white ? 'white' : 'black';
  const ending = discs.black === discs.white ? 'draw' : leader;
  return nextPlayer(board, BLACK, rules) === null ? ending : 'playing';
}
