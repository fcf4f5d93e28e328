// For each function that the game calls: the rule to show if it goes wrong, and what it may change and return.
import type { Contract, Contracts } from '../../shared';
import { sizeOf, type Board } from './engine/board';
import type { Alternators, Blocks, Conveyors, Core, Crush, Gravity, Locks, Striped } from './engine/rules';
import * as shapes from './shapes';

/** The contract of a function that changes its board, which must still be one afterwards. */
function changing(
  rule: string,
  expects?: (result: unknown, board: Board) => string | undefined,
): Required<Pick<Contract<[Board, ...unknown[]]>, 'rule' | 'mayChange' | 'expects'>> {
  return {
    rule,
    mayChange: [0],
    expects(result, board) {
      const [rows, cols] = sizeOf(board);
      if (shapes.isGrid(board, rows, cols)) return expects?.(result, board);
      return `the board to stay ${rows} rows of ${cols} whole numbers`;
    },
  };
}

const line = {
  rule: 'Rule 5: a line is three or more alike ordinary pieces together. Looking for one changes nothing.',
  expects: shapes.aBoolean,
};

export const core = {
  createBoard: {
    rule: 'Rule 2: a new board holds only the symbols in play, and each row is an array of its own.',
    isGivenRandom: true,
    choice: {
      what: 'which random number makes which symbol, and on which square',
      otherwise: (createBoard, rows, cols, symbols, random) =>
        createBoard(rows, cols, symbols, () => Math.max(0, 1 - random() - 1e-12)).reverse(),
    },
    expects: (result, rows, cols, symbols) =>
      shapes.isGrid(result, rows, cols, 0, symbols - 1)
        ? undefined
        : `${rows} separate rows of ${cols} whole numbers from 0 to ${symbols - 1}`,
  },
  swap: changing('Rule 3: a swap exchanges what stands on two squares.'),
  clearAll: changing('Rule 4: every piece of the symbol becomes EMPTY.'),
  hLineAt: line,
  vLineAt: line,
  canSwap: {
    rule: 'Rule 6: a swap is good if it would form a line. Asking about it changes nothing.',
    expects: shapes.aBoolean,
  },
  hint: {
    rule: 'Rule 7: a hint is any good swap, or four -1s. Looking for one changes nothing.',
    expects: shapes.aHint,
    choice: {
      what: 'which good swap is hinted, and which of its squares comes first',
      otherwise(hint, board) {
        // The hint for the board when it is turned upside down, turned back.
        const [rows, cols] = sizeOf(board);
        const [row1, col1, row2, col2] = hint(board.map((pieces) => [...pieces].reverse()).reverse());
        return row1 < 0
          ? [-1, -1, -1, -1]
          : [rows - 1 - row1, cols - 1 - col1, rows - 1 - row2, cols - 1 - col2];
      },
    },
  },
} satisfies Contracts<Core>;

export const crush = {
  crush: {
    ...changing('Rules C1 and C4: a pass empties each group, and returns them all.', shapes.removedGroups),
    choice: {
      what: 'the order of the squares in a group',
      otherwise: (crush, board) => crush(board).map((group) => [...group].reverse()),
    },
  },
} satisfies Contracts<Crush>;

export const gravity = {
  blanksBelow: {
    rule: 'Rule G1: the blanks below a square are all the gaps lower in its column.',
    expects: (result, board, row) =>
      shapes.isWhole(result, 0, board.length - 1 - row) ? undefined : 'a count of squares below it',
  },
  fall: changing('Rule G3: each piece drops as far down its column as it can.'),
} satisfies Contracts<Gravity>;

export const striped = {
  makeStriped: { rule: 'Rule S1: a line of four makes a striped piece.', expects: shapes.aWholeNumber },
  withoutStripe: {
    rule: 'Rule S2: a striped piece gives its symbol, and any other number stays as it is.',
    expects: shapes.aWholeNumber,
  },
  fireStripe: changing('Rules S3 and S4: a stripe clears its line, and fires those it hits.', shapes.aCount),
} satisfies Contracts<Striped>;

export const blocks = {
  slideAround: changing('Rule B4: each sheltered square takes a piece from beside its block.', shapes.slides),
} satisfies Contracts<Blocks>;

export const locks = {
  isLocked: { rule: 'Rule L1: the locked pieces are 30 to 35.', expects: shapes.aBoolean },
  lockPieces: changing('Rule L2: only an ordinary piece can be locked.'),
  releaseAround: changing('Rule L3: each locked neighbour turns back into its symbol.', shapes.aCount),
} satisfies Contracts<Locks>;

export const alternators = {
  makeAlternator: { rule: 'Rule A1: an alternator packs two symbols.', expects: shapes.aWholeNumber },
  symbolOnTurn: {
    rule: 'Rule A2: an alternator shows one symbol on even turns and the other on odd ones.',
    expects: shapes.aWholeNumber,
  },
  boardOnTurn: {
    rule: 'Rule A3: the board on a turn is a new board. The old one stays as it was.',
    expects: (result, board) =>
      shapes.isGrid(result, ...sizeOf(board)) ? undefined : 'a board of the same size',
  },
} satisfies Contracts<Alternators>;

export const conveyors = {
  beltAround: {
    rule: "Rule V1: a belt has each square of its rectangle's edge once.",
    expects: (result, _top, _left, bottom, right) =>
      shapes.isListOf(result, shapes.squareWithin(bottom + 1, right + 1), 2, (bottom + 1) * (right + 1))
        ? undefined
        : 'a list of the squares round the rectangle',
  },
  moveBelt: changing('Rule V2: each piece on a belt moves to the next square.'),
} satisfies Contracts<Conveyors>;

/** The same by the file of src/, which is how `check` finds them. */
export const contracts = {
  'code-crusher': core,
  crush,
  gravity,
  striped,
  blocks,
  locks,
  alternators,
  conveyors,
};
