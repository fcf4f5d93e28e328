import type { Contracts, Host } from '../../shared';
import * as basics from './logic';
import type { Board, Counts, Logic, Square } from './logic';
import type { SearchLogic } from './opponent/search';

// Copied, because each use of an import calls a getter, and the search uses these millions of times.
const { BLACK, EMPTY, nameOf, SIZE, WHITE } = basics;

function isBetween(value: unknown, least: number, most: number): boolean {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** Unlike `every`, this does not skip the holes in an array. */
function isListOf(value: unknown, isItem: (item: unknown) => boolean): value is unknown[] {
  if (!Array.isArray(value) || value.length > SIZE * SIZE) return false;
  for (const item of value) if (!isItem(item)) return false;
  return true;
}

const isCell = (value: unknown): boolean => value === EMPTY || value === BLACK || value === WHITE;
const isRow = (value: unknown): boolean => isListOf(value, isCell) && value.length === SIZE;
const isBoard = (value: unknown): value is Board => isListOf(value, isRow) && value.length === SIZE;
const isSquare = (value: unknown): boolean =>
  isBetween((value as Square | null)?.x, 1, SIZE) && isBetween((value as Square).y, 1, SIZE);
const isSquareList = (value: unknown): boolean => isListOf(value, isSquare);
const isCounts = (value: unknown): boolean =>
  isBetween((value as Counts | null)?.black, 0, SIZE * SIZE) &&
  isBetween((value as Counts).white, 0, SIZE * SIZE);

type Expectation = (result: unknown) => string | undefined;

function expecting(isUsable: (result: unknown) => boolean, wanted: string): Expectation {
  return (result) => (isUsable(result) ? undefined : wanted);
}

function oneOf(...allowed: unknown[]): Expectation {
  const wanted = `one of ${allowed.map((value) => JSON.stringify(value)).join(', ')}`;
  return expecting((result) => allowed.includes(result), wanted);
}

const aBoard = expecting(isBoard, 'a board: 8 rows of 8 cells, each 0, 1 or 2');
const squares = expecting(isSquareList, 'a list of squares, each with x and y from 1 to 8');

const anyOrder = {
  what: 'the order of the squares',
  otherwise: <Args extends unknown[]>(call: (...args: Args) => Square[], ...args: Args): Square[] =>
    [...call(...args)].reverse(),
};

const othello = {
  createBoard: {
    rule: 'Rules 1 and 2: a board has eight rows of eight cells.',
    expects: (result) =>
      isBoard(result) && new Set(result).size < SIZE ? 'each row to be a list of its own' : aBoard(result),
  },
  parseLocation: {
    rule: 'Rule 3: a location is like d3 or 4 3. Any other text gives null.',
    expects: expecting((result) => result === null || isSquare(result), 'a square on the board, or null'),
  },
  countDiscs: {
    rule: 'Rule 4: count the discs of each colour.',
    expects: expecting(isCounts, '{ black, white }, each from 0 to 64'),
  },
  capturesAlong: {
    rule: "Rule 5: a line is captured if it ends in the mover's own colour.",
    expects: squares,
    choice: anyOrder,
  },
  allCaptures: {
    rule: 'Rules 5 and 6: a move captures each line that ends in its own colour.',
    expects: squares,
    choice: anyOrder,
  },
  makeMove: {
    rule: 'Rule 7: place the disc and flip its captures, on a new board.',
    expects: (result, _board, square, player) => {
      if (!isBoard(result)) return aBoard(result);
      const isPlaced = result[square.y - 1][square.x - 1] === player;
      return isPlaced ? undefined : `a board with the new disc on ${nameOf(square)}`;
    },
  },
  checkMove: {
    rule: 'Rules 8 to 10: a move is legal, or else give the first reason why not.',
    expects: oneOf('legal', 'off-board', 'taken', 'not-adjacent', 'flips-nothing'),
  },
  legalMoves: { rule: 'Rules 8 to 10: list every legal square.', expects: squares, choice: anyOrder },
  nextPlayer: {
    rule: 'Rule 11: a stuck player passes. If both are stuck, nobody is next.',
    expects: oneOf(BLACK, WHITE, null),
  },
  outcome: {
    rule: 'Rule 12: when neither player can move, the one with more discs wins.',
    expects: oneOf('playing', 'black', 'white', 'draw'),
  },
} satisfies Contracts<Logic>;

/** What `play` and `check` demand of the functions in src/. */
export const contracts = { othello };

/** The student's functions, as the game calls them. */
export interface Referee {
  /** Each call is checked in full. */
  readonly logic: Logic;
  /** For the computer's search, which makes too many calls for that. Use it inside `searching`. */
  readonly quick: SearchLogic;
  searching<Result>(task: () => Result): Result;
}

export function refereeFor(code: Host['logic']): Referee {
  const logic = code.module<Logic>('othello', othello);
  let raw: Logic | undefined;

  function quickly<Name extends keyof SearchLogic>(
    name: Name,
    isUsable: (result: unknown) => boolean,
  ): Logic[Name] {
    return ((...args: unknown[]): unknown => {
      try {
        raw ??= code.raw<Logic>('othello');
        const result: unknown = Reflect.apply(raw[name], undefined, args);
        if (isUsable(result)) return result;
      } catch {
        // The same call, checked in full, fails again with a report of the function and its arguments.
      }
      return Reflect.apply(logic[name], undefined, args);
    }) as Logic[Name];
  }

  return {
    logic,
    quick: {
      legalMoves: quickly('legalMoves', isSquareList),
      checkMove: quickly('checkMove', (result) => typeof result === 'string'),
      makeMove: quickly('makeMove', isBoard),
      countDiscs: quickly('countDiscs', isCounts),
    },
    searching(task) {
      // The code may have been saved since the last search.
      raw = undefined;
      return code.batch("The computer's search", undefined, task);
    },
  };
}
