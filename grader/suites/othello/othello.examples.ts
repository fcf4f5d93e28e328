// Inputs for `feedback: examples`. Each export is named after the function that it is for.
import fc from 'fast-check';
import * as solution from '../../../solution/othello/src/othello';
import type { Board, Cell, Square } from '../../../solution/othello/src/othello';
import { BLACK, boardWith, inOrder, WHITE } from './boards';

const signs = { 0: '.', 1: 'B', 2: 'W' };
const marks = (_board: Board, { x, y }: Square): number[][] => [[y - 1, x - 1]];

const coordinate = fc.integer({ min: 1, max: 8 });
const square = fc.record({ x: coordinate, y: coordinate });
const player = fc.constantFrom(BLACK, WHITE);
const rules = fc.constantFrom('standard', 'house');
const direction = fc.constantFrom(
  ...[1, 0, -1]
    .flatMap((dx) => [0, 1, -1].map((dy) => ({ dx, dy })))
    .filter(({ dx, dy }) => dx !== 0 || dy !== 0),
);

/** A board is a list of changes to a plain one, so that it shrinks to as few discs as it can. */
function boardOf(rest: Cell, cell: fc.Arbitrary<Cell>, maxLength: number): fc.Arbitrary<Board> {
  return fc.array(fc.tuple(square, cell), { maxLength, size: 'max' }).map((changes) => {
    const board = boardWith({}, rest);
    for (const [{ x, y }, value] of changes) board[y - 1][x - 1] = value;
    return board;
  });
}

const busy = boardOf(0, player, 100);
const sparse = boardOf(0, player, 5);
const nearlyFull = boardOf(BLACK, fc.constantFrom(WHITE, 0), 5);
const board = fc.oneof(busy, sparse, nearlyFull);

/** A board, an empty square of it, and a player. */
const move = fc
  .tuple(busy, square, player)
  .map(([full, at, mover]): [Board, Square, 1 | 2] => [
    full.map((row, y) => row.map((cell, x) => (x + 1 === at.x && y + 1 === at.y ? 0 : cell))),
    at,
    mover,
  ]);

/** The rules may be left out. */
function withRules<Args extends unknown[]>(args: fc.Arbitrary<Args>): fc.Arbitrary<unknown[]> {
  return fc.tuple(args, fc.array(rules, { maxLength: 1 })).map(([first, last]) => [...first, ...last]);
}

export const createBoard = {
  args: fc.constantFrom<unknown[]>(
    [],
    ['standard'],
    ['house'],
    ['standard', false],
    ['house', false],
    ['house', true],
  ),
  signs,
};

const digit = fc.constantFrom(...'1283094');
const gap = fc.constantFrom('', ' ');
const location = fc.oneof(
  fc.tuple(fc.constantFrom(...'abhAHdi'), digit),
  fc.tuple(digit, fc.constantFrom(' ', ',', '  ', ', ', ' , ', '', ',,', '.'), digit),
);
const stray = fc.oneof({ arbitrary: fc.constant(''), weight: 6 }, fc.constantFrom('1', 'a', ' 1'));

export const parseLocation = {
  args: fc.tuple(fc.tuple(gap, stray, location, stray, gap).map((parts) => parts.flat().join(''))),
  tries: 200,
};

export const countDiscs = { args: fc.tuple(board), tries: 30, signs };

export const capturesAlong = {
  args: fc.tuple(move, direction).map(([first, last]) => [...first, last]),
  tries: 300,
  tidy: inOrder,
  signs,
  marks,
};

export const allCaptures = { args: move, tries: 200, tidy: inOrder, signs, marks };

export const makeMove = {
  args: move.filter((args) => solution.checkMove(...args, 'house') === 'legal'),
  signs,
  marks,
};

const anyCoordinate = fc.oneof({ arbitrary: coordinate, weight: 9 }, fc.constantFrom(0, 9));

export const checkMove = {
  args: withRules(
    fc.tuple(fc.oneof(busy, sparse), fc.record({ x: anyCoordinate, y: anyCoordinate }), player),
  ),
  tries: 300,
  signs,
  marks,
};

export const legalMoves = { args: withRules(fc.tuple(board, player)), tidy: inOrder, signs };

export const nextPlayer = { args: withRules(fc.tuple(board, player)), signs };

export const outcome = { args: withRules(fc.tuple(board)), signs };
