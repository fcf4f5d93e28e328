import { schemaComment } from './settings-schema';
import type { Files } from '../basics/files';

const TYPES = `export type Player = 'X' | 'O';
export type Cell = Player | '.';

/** Three rows of three cells, top row first. */
export type Board = Cell[][];
`;

const PLACE = `/** A new board with the player's mark in an empty cell (rule 1). The board that is given does not change. */
export function place(board: Board, row: number, column: number, player: Player): Board {`;

const WINNER = `/** The player with three in a line, or null if there is none (rule 2). */
export function winner(board: Board): Player | null {`;

const STUBS = `${TYPES}
${PLACE}
  throw new Error('Not written yet: place');
}

${WINNER}
  throw new Error('Not written yet: winner');
}
`;

const SOLUTION = `${TYPES}
${PLACE}
  const next = board.map((cells) => [...cells]);
  next[row][column] = player;
  return next;
}

${WINNER}
  const indexes = [0, 1, 2];
  const columns = indexes.map((column) => board.map((cells) => cells[column]));
  const diagonals = [indexes.map((i) => board[i][i]), indexes.map((i) => board[i][2 - i])];
  const lines = [...board, ...columns, ...diagonals];
  const players: Player[] = ['X', 'O'];
  return players.find((player) => lines.some((line) => line.every((cell) => cell === player))) ?? null;
}
`;

const testsImporting = (module: string): string => `import { type Board, place, winner } from '${module}';

const board = (...rows: string[]) => rows.map((row) => [...row]) as Board;
`;

const PUBLIC_TESTS = `
describe('place', () => {
  test('rule 1: X takes the centre', () => {
    expect(place(board('...', '...', '...'), 1, 1, 'X')).toEqual(board('...', '.X.', '...'));
  });
});

describe('winner', () => {
  test('rule 2: X has the top row', () => {
    expect(winner(board('XXX', 'OO.', '...'))).toBe('X');
  });
});
`;

const OWN_TESTS = `
test('place leaves the old board as it was', () => {
  const before = board('O..', '...', '...');
  expect(place(before, 2, 1, 'X')).toEqual(board('O..', '...', '.X.'));
  expect(before).toEqual(board('O..', '...', '...'));
});

test('a diagonal wins, and an empty line does not', () => {
  expect(winner(board('O.X', 'OX.', 'X..'))).toBe('X');
  expect(winner(board('...', 'XO.', '...'))).toBeNull();
});
`;

const HIDDEN_TESTS = `
describe('place', () => {
  test('rule 1: the row comes before the column', () => {
    expect(place(board('...', '...', '...'), 0, 2, 'O')).toEqual(board('..O', '...', '...'));
  });

  test('rule 1: the other marks stay', () => {
    expect(place(board('X..', '.O.', '...'), 2, 0, 'X')).toEqual(board('X..', '.O.', 'X..'));
  });

  test('rule 1: the board that is given does not change', () => {
    const before = board('...', '...', '...');
    expect(place(before, 0, 0, 'X')[0][0]).toBe('X');
    expect(before).toEqual(board('...', '...', '...'));
  });
});

describe('winner', () => {
  test.each([
    ['a row', ['XX.', 'OOO', 'X..'], 'O'],
    ['a column', ['O.X', 'O.X', '..X'], 'X'],
    ['the falling diagonal', ['XO.', 'OX.', '..X'], 'X'],
    ['the rising diagonal', ['XXO', 'XO.', 'O..'], 'O'],
  ])('rule 2: %s wins', (_line, rows, player) => {
    expect(winner(board(...rows))).toBe(player);
  });

  test('rule 2: nobody wins without a line', () => {
    expect(winner(board('...', '...', '...'))).toBeNull();
    expect(winner(board('XOX', 'XOO', 'OXX'))).toBeNull();
  });
});
`;

const SCHEME = `id,title,kind,marks,tier,select,hint
place,Places a mark,tests,30,,place,Did you copy each row as well as the list of rows?
winner,Finds the winner,tests,40,,winner,How many lines does a board have?
types,Compiles without errors,types,5,,,What does the first error say that the compiler expected?
style,Follows the coding standard,lint,5,,,What does npm run check say about style?
covered,Own tests cover the code,coverage,10,,,Which board would make each uncovered line run?
caught,Own tests catch faults,mutants,10,,,Which test of yours would fail if someone got a rule wrong?
`;

const spec = (id: string, title: string): string => `# ${title}

Write the rules of noughts and crosses in \`src/${id}.ts\`, and tests for them in a new file in \`test/\`.

## The rules

A \`Board\` is three rows of three cells, top row first. A \`Cell\` holds a \`Player\`, \`'X'\` or \`'O'\`, or \`'.'\` if it is empty.

1. A player moves by putting their mark in an empty cell. Rows and columns count from 0.
2. A player wins with three marks in a row, a column or a diagonal.

## The functions

### \`place(board: Board, row: number, column: number, player: Player): Board\`

- **Requires:** the cell is on the board and empty.
- **Returns:** a new board with the move made by rule 1. It may share with \`board\` any row that did not change.
- **Changes:** nothing.

### \`winner(board: Board): Player | null\`

- **Requires:** at most one player has a line.
- **Returns:** the player who has won by rule 2, or \`null\`.

## How it is marked

<!-- generated:marking -->
<!-- /generated -->
`;

/** A small, whole assignment that verifies as it stands, for an instructor to rewrite. */
export function templateFiles(id: string): Files {
  const title = id.replace(/[-_]/g, ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const patch = (find: string, replace: string): string =>
    `edits:\n  - file: ${id}.ts\n    find: '${find}'\n    replace: '${replace}'\n`;
  const suites = `grader/suites/${id}`;
  return {
    [`specs/${id}/README.md`]: spec(id, title),
    [`specs/${id}/assignment.yaml`]: `${schemaComment}\ntitle: ${JSON.stringify(title)}\n# deadline: 2027-03-12 12:00\n# timezone: Europe/London\n# late: { marksPerDay: 5, zeroAfterDays: 6 }\n`,
    [`specs/${id}/scheme.csv`]: SCHEME,
    [`starter/${id}/src/${id}.ts`]: STUBS,
    [`starter/${id}/test/public.test.ts`]: `// Hidden tests follow when your work is marked. Put your own tests in another file in this folder.\n${testsImporting(`../src/${id}`)}${PUBLIC_TESTS}`,
    [`solution/${id}/src/${id}.ts`]: SOLUTION,
    [`solution/${id}/test/own.test.ts`]: testsImporting(`../src/${id}`) + OWN_TESTS,
    [`${suites}/hidden.test.ts`]: testsImporting(`../../../solution/${id}/src/${id}`) + HIDDEN_TESTS,
    [`${suites}/mutants/shallow-copy/patch.yaml`]: `hint: Do your tests look at the old board after a move?\n${patch('board.map((cells) => [...cells])', '[...board]')}`,
    [`${suites}/mutants/no-diagonals/patch.yaml`]: `hint: Do your tests try every kind of line?\n${patch('...columns, ...diagonals', '...columns')}`,
    [`${suites}/alternatives/shared-rows/patch.yaml`]: patch(
      '(cells) => [...cells]',
      '(cells, index) => (index === row ? [...cells] : cells)',
    ),
  };
}
