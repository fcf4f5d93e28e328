import { seedFrom } from '../seeded-random';
import type { Note, NoteKind, Trace, Tracing } from './protocol';
import { MOST_NOTES } from './protocol';

/** On a primitive, these matchers all ask the same. */
const EQUALITY = /\.(toEqual|toStrictEqual)$/;

/** A function is known by the numbers and strings in it, which renaming and layout leave alone. */
function literalsIn(source: string): string[] {
  return (source.match(/(["'`]).*?\1|\b\d[\d.]*/g) ?? []).map((text) => text.replace(/["'`]/g, ''));
}

function textOf(values: readonly unknown[]): string {
  const seen = new Map<object, number>();
  return JSON.stringify(values, (_key, value: unknown) => {
    if (typeof value === 'function')
      return /^[A-Z]/.test(value.name) ? value.name : literalsIn(String(value));
    if (typeof value !== 'object' || value === null) return `${typeof value} ${String(value)}`;
    if (seen.has(value)) return `again ${seen.get(value)}`;
    seen.set(value, seen.size);
    if (value instanceof RegExp || value instanceof Error) return String(value);
    return value instanceof Map || value instanceof Set ? [...value] : value;
  });
}

/** Keeps a digest of each call and assertion that test code makes. */
export class Tracer {
  private readonly known?: ReadonlySet<number>;
  private readonly setUp = new Set<number>();
  private notes?: Note[];

  constructor({ known }: Tracing) {
    this.known = known && new Set(known);
  }

  /** Test code calls this with the arguments of each of its calls, and gets them back. */
  readonly note = (kind: NoteKind | 'set-up', name: string, values: unknown[]): unknown[] => {
    const notes = kind === 'set-up' ? undefined : this.notes;
    if ((notes?.length ?? this.setUp.size) >= MOST_NOTES) return values;
    const isPrimitive = values.every((value) => Object(value) !== value);
    const digest = seedFrom((isPrimitive ? name.replace(EQUALITY, '.toBe') : name) + textOf(values));
    if (notes === undefined) return (this.setUp.add(digest), values);
    notes.push([kind as NoteKind, digest]);
    if (this.known?.has(digest) === false)
      throw new Error('This test is not a copy, so it need go no further.');
    return values;
  };

  beginTest(): void {
    this.notes = [];
  }

  endTest(): Trace {
    const { notes = [] } = this;
    this.notes = undefined;
    return { notes, setUp: [...this.setUp] };
  }
}
