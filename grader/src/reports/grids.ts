import { oneLine } from '../basics/terminal-text';
import type { Grid } from './blocks';

function gridLines({ label, rows, marked }: Grid): string[] {
  const cells = rows.map((row) => row.map((cell) => oneLine(cell)));
  const width = cells.flat().reduce((widest, cell) => Math.max(widest, cell.length), 1);
  const isMarked = new Set(marked.map(String));
  const draw = (cell: string, row: number, column: number): string =>
    isMarked.has(`${row},${column}`) ? `[${cell.padStart(width)}]` : ` ${cell.padStart(width)} `;
  return [label, ...cells.map((line, row) => line.map((cell, column) => draw(cell, row, column)).join(''))];
}

/** Grids side by side, with the marked cells in brackets. */
export function gridsText(grids: readonly Grid[]): string {
  const columns = grids.map(gridLines);
  const widths = columns.map((lines) => lines.reduce((widest, line) => Math.max(widest, line.length), 0));
  const height = Math.max(...columns.map((lines) => lines.length));
  return Array.from({ length: height }, (_, row) =>
    columns
      .map((lines, index) => (lines[row] ?? '').padEnd(widths[index]))
      .join('    ')
      .trimEnd(),
  ).join('\n');
}

/** The cells of one grid that another lacks or has otherwise. */
export function differingCells(grid: Grid['rows'], other: Grid['rows']): [number, number][] {
  return grid.flatMap((line, row) =>
    line.flatMap((cell, column): [number, number][] =>
      other[row]?.[column] === cell ? [] : [[row, column]],
    ),
  );
}
