import type { Contracts } from '../../shared';
import type * as Front from '../src/sheepdog';
import type { Direction, Game } from '../src/types';
import { PALETTE } from './web/palette';

export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];
export const COMMANDS = [...DIRECTIONS, 'undo', 'restart', 'new'] as const;

const LONGEST_SIDE = 40;
const LONGEST_TEXT = 20_000;
const MOST_SHAPES = 20_000;

type Unknown = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Unknown => typeof value === 'object' && value !== null;
const hasMethod = (value: unknown, name: string): boolean =>
  isObject(value) && typeof value[name] === 'function';
const isWhole = (value: unknown, least: number, most: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;

function setupLacks(value: unknown): string | undefined {
  if (!isObject(value)) return 'an object that describes a field';
  const { rows, cols, pen, dog, sheep, bushes } = value;
  if (!isWhole(rows, 1, LONGEST_SIDE) || !isWhole(cols, 1, LONGEST_SIDE)) {
    return `rows and cols to be whole numbers from 1 to ${LONGEST_SIDE}`;
  }
  const isSquare = (square: unknown): square is Unknown =>
    isObject(square) && isWhole(square.row, 0, rows - 1) && isWhole(square.col, 0, cols - 1);
  const isList = (list: unknown): boolean =>
    Array.isArray(list) && list.length <= rows * cols && Array.from(list).every(isSquare);

  const isPen =
    isSquare(pen) &&
    isWhole(pen.rows, 1, rows - Number(pen.row)) &&
    isWhole(pen.cols, 1, cols - Number(pen.col));
  if (!isPen) return 'a pen that lies within the field';
  if (!isSquare(dog)) return 'the dog to be on a square of the field';
  if (!isList(sheep)) return 'sheep to be a list of squares of the field';
  return isList(bushes) ? undefined : 'bushes to be a list of squares of the field, which may be empty';
}

function snapshotLacks(value: unknown): string | undefined {
  const isScored = isObject(value) && isWhole(value.moves, 0, Infinity) && typeof value.won === 'boolean';
  return (
    setupLacks(value) ?? (isScored ? undefined : 'moves to be a whole number, and won to be true or false')
  );
}

export function textLacks(value: unknown): string | undefined {
  if (typeof value !== 'string') return 'a string';
  return value.length > LONGEST_TEXT ? `at most ${LONGEST_TEXT} characters` : undefined;
}

export function pictureLacks(value: unknown): string | undefined {
  if (!Array.isArray(value) || value.length > MOST_SHAPES) return `a list of at most ${MOST_SHAPES} shapes`;
  for (const [index, shape] of value.entries()) {
    const name = `shape ${index}`;
    if (!isObject(shape) || (shape.kind !== 'rectangle' && shape.kind !== 'ellipse')) {
      return `${name} to be a 'rectangle' or an 'ellipse'`;
    }
    if (![shape.x, shape.y, shape.width, shape.height].every(Number.isFinite)) {
      return `${name} to have numbers for x, y, width and height`;
    }
    if (typeof shape.colour !== 'string' || !Object.hasOwn(PALETTE, shape.colour)) {
      return `${name} to have one of the colours in types.ts`;
    }
  }
  return undefined;
}

const observerLacks = (value: unknown): string | undefined =>
  hasMethod(value, 'update') ? undefined : 'an object with an update method';

export const GAME = {
  move: {
    rule: 'Rules 4 and 5: a move returns true, or false if it is refused.',
    expects: (result) => (typeof result === 'boolean' ? undefined : 'true or false'),
  },
  snapshot: { rule: 'Rule 6: a snapshot says where everything is.', expects: snapshotLacks },
  restart: { rule: 'Rule 13: a restart puts the game back as it was created.' },
  subscribe: { rule: 'Rule 18: an observer is updated at once, and after each change.', mayChange: [0] },
} satisfies Contracts<Game>;

export const FRONT = {
  fixedSetup: {
    rule: 'Rule 2: the standard field is 8 by 8, with a pen and five sheep.',
    expects: setupLacks,
  },
  randomSetup: {
    rule: 'Rule 15: a random field is valid and playable.',
    isGivenRandom: true,
    expects: setupLacks,
  },
  readDirection: {
    rule: 'Rule 3: w is up, a is left, s is down and d is right.',
    expects: (result) =>
      result === undefined || DIRECTIONS.includes(result as Direction)
        ? undefined
        : "'up', 'right', 'down', 'left' or undefined",
  },
  createGame: {
    rule: 'Rule 6: a game starts as its set-up says, and leaves the set-up alone.',
    members: GAME,
    expects: (result) =>
      hasMethod(result, 'move') && hasMethod(result, 'snapshot')
        ? undefined
        : 'a game with move and snapshot methods',
  },
  renderText: { rule: 'Rule 7: the text begins with a line for each row.', expects: textLacks },
  createTextView: { rule: 'Rule 19: each update calls show once, with the text.', expects: observerLacks },
  createGraphicalView: {
    rule: 'Rule 20: each update calls paint once, with a whole picture.',
    expects: observerLacks,
  },
} satisfies Contracts<typeof Front>;

/** What `play` and `check` demand of the functions in src/. */
export const contracts = { sheepdog: FRONT };
