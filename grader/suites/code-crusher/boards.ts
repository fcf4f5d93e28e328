const SIGNS = new Map([
  ['.', -1],
  ['*', 6],
  ['#', 7],
]);

/** A board from one string a row, as the spec draws it: `.` is EMPTY, `*` is BURST and `#` is BLOCK. */
export function grid(...rows: string[]): number[][] {
  return rows.map((row) =>
    row
      .trim()
      .split(/ +/)
      .map((sign) => SIGNS.get(sign) ?? Number(sign)),
  );
}

export function copy(board: number[][]): number[][] {
  return board.map((row) => [...row]);
}

/** The board with its rows turned into columns. */
export function transposed(board: number[][]): number[][] {
  return board[0].map((_piece, col) => board.map((row) => row[col]));
}

/** What a function answers for every square, laid out like the board. */
export function atEverySquare<T>(
  board: number[][],
  ask: (board: number[][], row: number, col: number) => T,
): T[][] {
  const shape = copy(board);
  return shape.map((pieces, row) => pieces.map((_piece, col) => ask(board, row, col)));
}

/** A grid of answers from one string a row: `x` is true and `-` is false. */
export function marked(...rows: string[]): boolean[][] {
  return rows.map((row) => row.split(' ').map((sign) => sign === 'x'));
}

/** The Park-Miller generator: the same numbers for the same seed. */
export function seeded(seed: number): () => number {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
