/** A page in no particular format. Every string is plain text, which a renderer must escape. */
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
  /** A person's comment. */
  | { readonly kind: 'quote'; readonly text: string }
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
