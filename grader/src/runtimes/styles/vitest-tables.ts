import { format } from '../subject/printer';
import { isObject } from '../../boundary/wire';

const LONGEST_SHOWN = 40;

/** A value as Vitest shows it in a title. */
function shown(value: unknown, depth = 0): string {
  if (typeof value === 'string') return `'${value}'`;
  if (!isObject(value) || depth > 2) return Object.is(value, -0) ? '-0' : value === 0 ? '+0' : format(value);
  const inner = (one: unknown): string => shown(one, depth + 1);
  if (Array.isArray(value)) {
    const text = value.length > 0 ? `[ ${value.map(inner).join(', ')} ]` : '[]';
    return text.length > LONGEST_SHOWN && depth === 0 ? `[ Array(${value.length}) ]` : text;
  }
  const entries = Object.entries(value).map(([key, one]) => `${key}: ${inner(one)}`);
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}

function filled(mark: string, value: unknown): string {
  if (mark === '%j') return String(JSON.stringify(value));
  if (mark === '%i') return String(parseInt(String(value)));
  if (mark === '%d' || mark === '%f') return String(Number(value));
  const isPlain = isObject(value) && value.toString === Object.prototype.toString;
  return mark === '%s' && !isPlain ? String(value) : shown(value);
}

/** The title of one row of a table of tests. */
export function rowTitle(template: string, row: readonly unknown[], index: number): string {
  let next = 0;
  return template.replace(/%[sdifjoO#$%]|\$([\w.]+)/g, (mark, path: string | undefined) => {
    if (path !== undefined) {
      const owner = /^\d+$/.test(path) ? row : row[0];
      if (!isObject(owner) || (owner !== row && Array.isArray(owner))) return mark;
      return shown(path.split('.').reduce<unknown>((value, key) => Reflect.get(Object(value), key), owner));
    }
    if (mark === '%%') return '%';
    if (mark === '%#' || mark === '%$') return String(mark === '%#' ? index : index + 1);
    return filled(mark, row[next++]);
  });
}

/** The rows of a table that is given as an array, or as a template with a heading. */
export function rowsOf(table: readonly unknown[], cells: readonly unknown[]): readonly unknown[] {
  if (cells.length === 0) return table;
  const names = String(table[0])
    .split('|')
    .map((name) => name.trim());
  return Array.from({ length: Math.floor(cells.length / names.length) }, (_, row) =>
    Object.fromEntries(names.map((name, column) => [name, cells[row * names.length + column]])),
  );
}
