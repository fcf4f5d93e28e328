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

const DX = [1, 1, 0, -1, -1, -1, 0, 1];
const DY = [0, 1, 1, 1, 0, -1, -1, -1];

/** The board with a ring of 9s round it, so that square (x, y) is at [y][x]. */
function framed(board: Board): number[][] {
  const wall = new Array(SIZE + 2).fill(9);
  return [wall, ...board.map((row) => [9, ...row, 9]), wall];
}

export function createBoard(rules: Rules = 'standard', freeOpening: boolean = false): Board {
  const made: number[][] = [];
  for (let r = 0; r < SIZE; r++) {
    made[r] = [];
    for (let c = 0; c < SIZE; c++) {
      const central = !freeOpening && Math.abs(r - 3.5) < 1 && Math.abs(c - 3.5) < 1;
      made[r][c] = central ? 1 + ((r + c + (rules === 'house' ? 0 : 1)) % 2) : EMPTY;
    }
  }
  return made;
}

export function parseLocation(text: string): Square | null {
  const spaced = text.trim().replace(/^[a-h](?=\d)/i, (letter) => `${parseInt(letter, 18) - 9} `);
  const parts = spaced.split(spaced.includes(',') ? ',' : / +/).map((part) => part.trim());
  if (parts.length !== 2 || parts.some((part) => !/^[1-8]$/.test(part))) {
    return null;
  }
  return { x: parseInt(parts[0]), y: parseInt(parts[1]) };
}

export function countDiscs(board: Board): Counts {
  const total = (who: Player): number => board.reduce((n, row) => n + row.filter((v) => v === who).length, 0);
  return { black: total(BLACK), white: total(WHITE) };
}

export function capturesAlong(board: Board, square: Square, player: Player, direction: Direction): Square[] {
  const big = framed(board);
  const run = [];
  let { x, y } = square;
  do {
    x += direction.dx;
    y += direction.dy;
    run.push({ x, y });
  } while (big[y][x] + player === 3);
  run.pop();
  return big[y][x] === player ? run : [];
}

export function allCaptures(board: Board, square: Square, player: Player): Square[] {
  return DX.map((dx, i) => capturesAlong(board, square, player, { dx, dy: DY[i] })).flat();
}

export function makeMove(board: Board, square: Square, player: Player): Board {
  const changes = allCaptures(board, square, player);
  changes.push(square);
  const after = Array.from(board, (row) => Array.from(row));
  for (let i = 0; i < changes.length; i++) {
    after[changes[i].y - 1][changes[i].x - 1] = player;
  }
  return after;
}

export function checkMove(board: Board, square: Square, player: Player, rules: Rules = 'standard'): MoveCheck {
  const big = framed(board);
  const totals = countDiscs(board);
  const anywhere = rules === 'house' && totals.black + totals.white < 4;
  if ([square.x, square.y].some((v) => v < 1 || v > SIZE)) {
    return 'off-board';
  } else if (big[square.y][square.x] !== EMPTY) {
    return 'taken';
  } else if (!anywhere && DX.every((dx, i) => big[square.y + DY[i]][square.x + dx] % 9 === 0)) {
    return 'not-adjacent';
  } else if (rules !== 'house' && allCaptures(board, square, player).length < 1) {
    return 'flips-nothing';
  } else {
    return 'legal';
  }
}

export function legalMoves(board: Board, player: Player, rules: Rules = 'standard'): Square[] {
  const good = [];
  for (let n = 0; n < SIZE * SIZE; n++) {
    const candidate = { x: Math.trunc(n / SIZE) + 1, y: (n % SIZE) + 1 };
    if (checkMove(board, candidate, player, rules) === 'legal') {
      good.push(candidate);
    }
  }
  return good;
}

export function nextPlayer(board: Board, justMoved: Player, rules: Rules = 'standard'): Player | null {
  let turn: Player = justMoved;
  for (let tries = 0; tries < 2; tries++) {
    turn = 3 - turn;
    if (legalMoves(board, turn, rules).length >= 1) {
      return turn;
    }
  }
  return null;
}

export function outcome(board: Board, rules: Rules = 'standard'): Outcome {
  if (legalMoves(board, BLACK, rules).length + legalMoves(board, WHITE, rules).length >= 1) {
    return 'playing';
  }
  const totals = countDiscs(board);
  return totals.black === totals.white ? 'draw' : totals.black > totals.white ? 'black' : 'white';
}
