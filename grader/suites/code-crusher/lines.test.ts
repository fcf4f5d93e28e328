import { hLineAt, vLineAt } from '../../../solution/code-crusher/src/code-crusher';
import { atEverySquare, copy, grid, marked, transposed } from './boards';

/** Each case is drawn for hLineAt, and turned on its side for vLineAt. */
const cases = [
  {
    title: 'finds a line from either end and from its middle',
    board: grid('1 2 2 2 3'),
    lines: marked('- x x x -'),
  },
  {
    title: 'finds lines that touch the edges, of symbol 0 too',
    board: grid('0 0 0 1', '1 5 5 5'),
    lines: marked('x x x -', '- x x x'),
  },
  {
    title: 'finds every square of a four and of a five',
    board: grid('3 3 3 3 1', '4 4 4 4 4'),
    lines: marked('x x x x -', 'x x x x x'),
  },
  {
    title: 'does not count a pair, or three with a gap',
    board: grid('1 1 2 1', '3 . 3 3', '4 4 4 0'),
    lines: marked('- - - -', '- - - -', 'x x x -'),
  },
  {
    title: 'does not wrap round the edge',
    board: grid('1 2 1 1', '1 1 2 1', '0 3 3 3'),
    lines: marked('- - - -', '- - - -', '- x x x'),
  },
  {
    title: 'does not count a line that runs the other way',
    board: grid('2 2 2', '2 1 0', '2 0 1'),
    lines: marked('x x x', '- - -', '- - -'),
  },
  {
    title: 'does not count three gaps or three bursts',
    board: grid('. . .', '* * *', '1 * 1', '1 1 1'),
    lines: marked('- - -', '- - -', '- - -', 'x x x'),
  },
];

function testLines(lineAt, turn) {
  for (const { title, board, lines } of cases) {
    test(`rule 5: ${title}`, () => {
      expect(atEverySquare(turn(board), lineAt)).toEqual(turn(lines));
    });
  }

  test('rule 5: leaves the board as it was', () => {
    const board = turn(grid('1 1 1', '0 2 0'));
    expect(atEverySquare(board, lineAt)).toEqual(turn(marked('x x x', '- - -')));
    expect(board).toEqual(turn(grid('1 1 1', '0 2 0')));
  });
}

describe('hLineAt', () => testLines((board, row, col) => hLineAt(board, row, col), copy));

describe('vLineAt', () => testLines((board, row, col) => vLineAt(board, row, col), transposed));
