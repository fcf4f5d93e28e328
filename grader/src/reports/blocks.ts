/** A page in no particular format. Every string but that of `prose` is plain text, which a renderer must escape. */
export interface Page {
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface Grid {
  readonly label: string;
  readonly rows: readonly (readonly string[])[];
  /** The cells to draw attention to, as `[row, column]`. */
  readonly marked: readonly (readonly [number, number])[];
}

/** Some lines of a file that a student handed in. */
export interface Excerpt {
  readonly file: string;
  /** The number of the first of `lines`. */
  readonly from: number;
  readonly lines: readonly string[];
  /** The first and the last line to draw attention to. */
  readonly marked?: readonly [number, number];
}

export type Block =
  | { readonly kind: 'heading'; readonly level: 2 | 3; readonly text: string }
  | { readonly kind: 'paragraph'; readonly text: string; readonly strong?: boolean }
  | { readonly kind: 'list'; readonly items: readonly string[] }
  | {
      readonly kind: 'table';
      readonly header: readonly string[];
      readonly rows: readonly (readonly string[])[];
    }
  /** Text whose spaces and line breaks matter. */
  | { readonly kind: 'code'; readonly text: string }
  /** A person's words, as they were typed. */
  | { readonly kind: 'quote'; readonly text: string }
  /** What staff wrote in Markdown: a comment, or a rule of the spec. */
  | { readonly kind: 'prose'; readonly markdown: string }
  | ({ readonly kind: 'excerpt' } & Excerpt)
  /** Code, and the words that go beside it where there is room, or else under it. */
  | { readonly kind: 'beside'; readonly code: readonly Block[]; readonly words: readonly Block[] }
  /** Grids to draw side by side. */
  | { readonly kind: 'grids'; readonly grids: readonly Grid[] };

export function paragraph(text: string): Block {
  return { kind: 'paragraph', text };
}

/** Nothing, if there is nothing to put under the heading. */
export function section(title: string, blocks: readonly Block[]): Block[] {
  return blocks.length === 0 ? [] : [{ kind: 'heading', level: 2, text: title }, ...blocks];
}

export function list(items: readonly string[]): Block[] {
  return items.length === 0 ? [] : [{ kind: 'list', items }];
}
