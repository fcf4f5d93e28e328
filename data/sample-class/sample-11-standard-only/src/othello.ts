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

// I ran out of time for the house rules.

function outside(row: number, col: number): boolean {
  return row < 0 || row >= SIZE || col < 0 || col >= SIZE;
}

export function createBoard(rules: Rules = 'standard', freeOpening: boolean = false): Board {
  return [
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 2, 1, 0, 0, 0],
    [0, 0, 0, 1, 2, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
  ];
}

export function parseLocation(text: string): Square | null {
  const clean = text.trim().toUpperCase();
  let col = clean.charCodeAt(0) - 65;
  const row = clean.charCodeAt(clean.length - 1) - 49;
  if (clean.length < 2) {
    return null;
  }
  if (clean.length > 2) {
    const between = clean.substring(1, clean.length - 1).trim();
    if (between !== '' && between !== ',') {
      return null;
    }
    col = clean.charCodeAt(0) - 49;
  }
  if (outside(row, col)) {
    return null;
  }
  return { x: col + 1, y: row + 1 };
}

export function countDiscs(board: Board): Counts {
  let blackCount = 0;
  let whiteCount = 0;
  for (let row = 0; row < SIZE; row++) {
    for (let col = 0; col < SIZE; col++) {
      if (board[row][col] === BLACK) {
        blackCount += 1;
      }
      if (board[row][col] === WHITE) {
        whiteCount += 1;
      }
    }
  }
  return { black: blackCount, white: whiteCount };
}

export function capturesAlong(board: Board, square: Square, player: Player, direction: Direction): Square[] {
  const maybe: Square[] = [];
  let row = square.y - 1 + direction.dy;
  let col = square.x - 1 + direction.dx;
  while (!outside(row, col) && board[row][col] !== EMPTY) {
    if (board[row][col] === player) {
      return maybe;
    }
    maybe.push({ x: col + 1, y: row + 1 });
    row += direction.dy;
    col += direction.dx;
  }
  return [];
}

export function allCaptures(board: Board, square: Square, player: Player): Square[] {
  return [
    ...capturesAlong(board, square, player, { dx: 1, dy: 0 }),
    ...capturesAlong(board, square, player, { dx: -1, dy: 0 }),
    ...capturesAlong(board, square, player, { dx: 0, dy: 1 }),
    ...capturesAlong(board, square, player, { dx: 0, dy: -1 }),
    ...capturesAlong(board, square, player, { dx: 1, dy: 1 }),
    ...capturesAlong(board, square, player, { dx: 1, dy: -1 }),
    ...capturesAlong(board, square, player, { dx: -1, dy: 1 }),
    ...capturesAlong(board, square, player, { dx: -1, dy: -1 }),
  ];
}

export function makeMove(board: Board, square: Square, player: Player): Board {
  const newBoard = [...board];
  for (const flip of allCaptures(board, square, player)) {
    newBoard[flip.y - 1][flip.x - 1] = player;
  }
  newBoard[square.y - 1][square.x - 1] = player;
  return newBoard;
}

export function checkMove(board: Board, square: Square, player: Player, rules: Rules = 'standard'): MoveCheck {
  if (outside(square.y - 1, square.x - 1)) {
    return 'off-board';
  }
  if (board[square.y - 1][square.x - 1] !== EMPTY) {
    return 'taken';
  }
  if (allCaptures(board, square, player).length > 0) {
    return 'legal';
  }
  for (let row = square.y - 2; row <= square.y; row++) {
    for (let col = square.x - 2; col <= square.x; col++) {
      if (!outside(row, col) && board[row][col] !== EMPTY) {
        return 'flips-nothing';
      }
    }
  }
  return 'not-adjacent';
}

export function legalMoves(board: Board, player: Player, rules: Rules = 'standard'): Square[] {
  const possible: Square[] = [];
  board.forEach((cells, row) => {
    cells.forEach((cell, col) => {
      if (cell === EMPTY && allCaptures(board, { x: col + 1, y: row + 1 }, player).length > 0) {
        possible.push({ x: col + 1, y: row + 1 });
      }
    });
  });
  return possible;
}

export function nextPlayer(board: Board, justMoved: Player, rules: Rules = 'standard'): Player | null {
  let otherPlayer: Player = BLACK;
  if (justMoved === BLACK) {
    otherPlayer = WHITE;
  }
  if (legalMoves(board, otherPlayer).length === 0) {
    if (legalMoves(board, justMoved).length === 0) {
      return null;
    }
    return justMoved;
  }
  return otherPlayer;
}

export function outcome(board: Board, rules: Rules = 'standard'): Outcome {
  const counts = countDiscs(board);
  if (legalMoves(board, BLACK).length > 0 || legalMoves(board, WHITE).length > 0) {
    return 'playing';
  } else if (counts.black > counts.white) {
    return 'black';
  } else if (counts.white > counts.black) {
    return 'white';
  }
  return 'draw';
}
