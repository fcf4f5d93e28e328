import { stripVTControlCharacters } from 'node:util';

/** The room that a view has on a terminal. */
export interface Window {
  readonly columns: number;
  readonly rows: number;
}

export const USUAL_COLUMNS = 80;

const widthOf = (text: string): number => stripVTControlCharacters(text).length;

/** Breaks a line at its spaces, and indents what follows as the line is, or as far as a short label reaches. */
function wrapLine(line: string, columns: number): string[] {
  if (widthOf(line) <= columns) return [line];
  const indent = /^ */.exec(line)?.[0] ?? '';
  const hanging = ' '.repeat(/^ {2}(\w.{0,12}? {2,}|- )/.exec(line)?.[0].length ?? indent.length);
  const lines = [indent];
  for (const [, space, word] of line.slice(indent.length).matchAll(/( *)([^ ]+)/g)) {
    const last = lines[lines.length - 1];
    if (last === indent || widthOf(last + space + word) <= columns) lines[lines.length - 1] += space + word;
    else lines.push(hanging + word);
  }
  return lines;
}

export function wrapLines(lines: readonly string[], columns: number): string[] {
  return lines.flatMap((line) => wrapLine(line, columns));
}

/** The first lines that fit. A word that is wider than the window takes more than one row. */
export function linesThatFit(lines: readonly string[], { columns, rows }: Window): string[] {
  let used = 0;
  return wrapLines(lines, columns).filter(
    (line) => (used += Math.ceil(widthOf(line) / columns) || 1) <= rows,
  );
}

export function fits(lines: readonly string[], window: Window): boolean {
  return linesThatFit(lines, window).length === wrapLines(lines, window.columns).length;
}
