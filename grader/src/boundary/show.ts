import { isObject } from './wire';

/** A value as a person would read it. `grid` is there when the value is a list of equally long rows. */
export interface Shown {
  readonly text: string;
  readonly grid?: readonly (readonly string[])[];
}

/** Gives what an object held at some earlier moment, or the object itself. */
export type Rewind = (value: object) => object;

const MOST_PARTS = 1500;
const DEEPEST = 12;
const LONGEST_TEXT = 4000;
const WIDEST_GRID = 40;

function primitiveText(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_TEXT));
  if (typeof value === 'bigint') return `${value}n`;
  return Object.is(value, -0) ? '-0' : String(value);
}

/** Writes a value out with bounded effort, whatever it is, and calls none of its getters. */
export function render(root: unknown, rewind?: Rewind): { text: string; whole: boolean } {
  let budget = MOST_PARTS;
  let whole = true;
  const path: object[] = [];

  function list<Item>(items: Iterable<Item>, write: (item: Item) => string): string {
    const parts = [];
    for (const item of items) {
      parts.push(budget > 0 ? write(item) : '…');
      if (budget <= 0) break;
    }
    return parts.join(', ');
  }

  function fields(value: object): string {
    const name = Reflect.getPrototypeOf(value)?.constructor?.name;
    const body = list(Object.keys(value), (key) => {
      const descriptor = Reflect.getOwnPropertyDescriptor(value, key);
      return `${/^[\w$]+$/.test(key) ? key : primitiveText(key)}: ${descriptor?.get ? '[getter]' : write(descriptor?.value)}`;
    });
    return `${typeof name === 'string' && name !== 'Object' ? `${name} ` : ''}${body ? `{ ${body} }` : '{}'}`;
  }

  function objectText(value: object): string {
    if (typeof value === 'function') return '[function]';
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${list(value as unknown[], write)}]`;
    if (value instanceof Set) return `Set {${list(value, write)}}`;
    if (value instanceof Map)
      return `Map {${list(value, ([key, held]) => `${write(key)} => ${write(held)}`)}}`;
    if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
    if (value instanceof RegExp || value instanceof Error) return String(value);
    if (value instanceof Promise) return '[promise]';
    if ('asymmetricMatch' in value && 'sample' in value) return `${String(value)} ${write(value.sample)}`;
    return fields(value);
  }

  function write(value: unknown): string {
    budget -= typeof value === 'string' ? 1 + (value.length >> 4) : 1;
    whole &&= budget > 0 && path.length < DEEPEST;
    if (!isObject(value)) return primitiveText(value);
    if (path.includes(value)) return '[circular]';
    if (path.length >= DEEPEST) return '…';
    path.push(value);
    const text = objectText(rewind?.(value) ?? value);
    path.pop();
    return text;
  }

  try {
    const text = write(root);
    return { text: text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text, whole };
  } catch {
    return { text: '[a value that cannot be shown]', whole: false };
  }
}

function gridOf(value: unknown, rewind?: Rewind): string[][] | undefined {
  const listOf = (candidate: unknown): unknown[] =>
    Array.isArray(candidate) && candidate.length <= WIDEST_GRID
      ? ((rewind?.(candidate) ?? candidate) as unknown[])
      : [];
  const rows = Array.from(listOf(value), (row) => Array.from(listOf(row)));
  const even = rows.length > 0 && rows.every((row) => row.length > 0 && row.length === rows[0].length);
  if (!even || rows.some((row) => row.some(isObject))) return undefined;
  return rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? cell : primitiveText(cell)).slice(0, 20)),
  );
}

export function show(value: unknown, rewind?: Rewind): Shown {
  const grid = gridOf(value, rewind);
  return { text: render(value, rewind).text, ...(grid && { grid }) };
}
