import { inspect, types } from 'node:util';

const LONGEST_SIDE = 60;

function isGrid(value: unknown): value is unknown[][] {
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length <= LONGEST_SIDE && row.every((cell) => Object(cell) !== cell);
  if (!Array.isArray(value) || value.length < 2 || value.length > LONGEST_SIDE) return false;
  return Array.from(value).every(isRow) && value.some((row) => row.length > 0);
}

/** A row for each inner list, with the indexes along the top and down the side. */
function gridLines(grid: readonly unknown[][]): string[] {
  const rows = grid.map((row) => Array.from(row, (cell) => inspect(cell, { maxStringLength: 20 })));
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, x) => String(x));
  const width = Math.max(...[...rows.flat(), ...columns].map((cell) => cell.length));
  const spaced = (cells: readonly string[]): string => cells.map((cell) => cell.padStart(width)).join(' ');
  const side = String(rows.length - 1).length;
  const twin = grid.findIndex((row, y) => grid.indexOf(row) !== y);
  const shared = `Rows ${grid.indexOf(grid[twin])} and ${twin} are the same list, so a change to one shows in both.`;
  return [
    `${' '.repeat(side)}   ${spaced(columns)}`,
    ...rows.map((row, y) => `${String(y).padStart(side)} [ ${spaced(row)} ]`),
    ...(twin >= 0 ? [shared] : []),
  ];
}

/** A value as a student would write it. A grid is drawn, and a text of several lines is shown as it would print. */
export function valueLines(value: unknown, columns: number): string[] {
  if (isGrid(value)) return gridLines(value);
  if (typeof value === 'string' && value.trimEnd().includes('\n'))
    return value
      .slice(0, 10_000)
      .split('\n')
      .map((line) => `| ${line}`)
      .concat(value.length > 10_000 ? [`… and ${value.length - 10_000} more characters`] : []);
  if (types.isNativeError(value)) return [String(value)];
  return inspect(value, { depth: 5, breakLength: columns - 4, customInspect: false }).split('\n');
}
