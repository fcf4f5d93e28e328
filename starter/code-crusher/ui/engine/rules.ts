import type { Board, Square } from './board';

export interface Core {
  createBoard(rows: number, cols: number, symbols: number, random: () => number): Board;
  swap(board: Board, row1: number, col1: number, row2: number, col2: number): void;
  clearAll(board: Board, symbol: number): void;
  hLineAt(board: Board, row: number, col: number): boolean;
  vLineAt(board: Board, row: number, col: number): boolean;
  canSwap(board: Board, row1: number, col1: number, row2: number, col2: number): boolean;
  hint(board: Board): [number, number, number, number];
}

export interface Crush {
  crush(board: Board): Square[][];
}

export interface Gravity {
  blanksBelow(board: Board, row: number, col: number): number;
  fall(board: Board): void;
}

export interface Striped {
  makeStriped(symbol: number, line: Square[]): number;
  withoutStripe(piece: number): number;
  fireStripe(board: Board, row: number, col: number): number;
}

export interface Blocks {
  slideAround(board: Board): [from: Square, to: Square][];
}

export interface Locks {
  isLocked(piece: number): boolean;
  lockPieces(board: Board, squares: Square[]): void;
  releaseAround(board: Board, row: number, col: number): number;
}

export interface Alternators {
  makeAlternator(even: number, odd: number): number;
  symbolOnTurn(piece: number, turn: number): number;
  boardOnTurn(board: Board, turn: number): Board;
}

export interface Conveyors {
  beltAround(top: number, left: number, bottom: number, right: number): Square[];
  moveBelt(board: Board, belt: Square[]): void;
}

/** The functions that the game calls. An optional part is there when its variant is switched on. */
export interface Rules {
  readonly core: Core;
  readonly crush: Crush;
  readonly gravity: Gravity;
  readonly striped?: Striped;
  readonly blocks?: Blocks;
  readonly locks?: Locks;
  readonly alternators?: Alternators;
  readonly conveyors?: Conveyors;
}
