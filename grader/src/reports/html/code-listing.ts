import type { Excerpt } from '../blocks';
import { highlightLines } from './highlight';
import { escapeHtml, html, Html } from './html';

export interface Remark {
  readonly line: number;
  readonly text: string;
  readonly tone: 'warn' | 'bad';
}

export interface ListingOptions {
  /** Gives each line the id `<anchor>-<line>`. */
  readonly anchor?: string;
  readonly remarks?: readonly Remark[];
  /** A marker's comments, each under the last of its lines. */
  readonly comments?: readonly { readonly to: number; readonly view: Html }[];
  readonly marked?: { readonly as: 'uncovered' | 'shared'; readonly lines: readonly number[] };
  /** Folds away long stretches that have no marked line. */
  readonly fold?: boolean;
}

const SHORTEST_FOLD = 6;
const MOST_LINES = 5000;
const LONGEST_LINE = 2000;
const MOST_REMARKS_ON_A_LINE = 5;

/** Source code with line numbers and colour, each remark under its line. */
export function codeListing(
  text: string,
  path: string,
  { anchor, remarks = [], comments = [], marked, fold }: ListingOptions = {},
): Html {
  const lines = text.replace(/\n$/, '').split('\n');
  const markedLines = new Set(marked?.lines);
  const under = new Map<number, Html[]>();
  for (const { line, text: remark, tone } of remarks) {
    const at = Math.min(Math.max(line, 1), lines.length, MOST_LINES);
    under.set(
      at,
      [...(under.get(at) ?? []), html`<p class="${tone}">${remark}</p>`].slice(0, MOST_REMARKS_ON_A_LINE),
    );
  }
  for (const { to, view } of comments) {
    const at = Math.min(to, lines.length, MOST_LINES);
    under.set(at, [...(under.get(at) ?? []), view]);
  }
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => `${line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line}\n`);
  const rows = highlightLines(shown.join(''), path).map((line, index) => {
    const id = anchor === undefined ? '' : ` id="${escapeHtml(anchor)}-${index + 1}"`;
    const kind = markedLines.has(index + 1) ? ` class="${marked?.as}"` : '';
    const notes = html`${under.get(index + 1)}`.markup;
    return `<div data-line="${index + 1}"${id}${kind}>${line}</div>${notes}`;
  });
  if (lines.length > MOST_LINES) rows.push(`<p>${lines.length - MOST_LINES} more lines are not shown.</p>`);
  return new Html(`<div class="listing">${fold ? folded(rows, markedLines) : rows.join('')}</div>`);
}

/** A few lines, which scroll sideways and do not wrap. */
export function excerptListing({ file, from, lines, marked: [first, last] = [0, 0] }: Excerpt): Html {
  // Lines that begin in the middle of a block comment are coloured as if it had been opened.
  const opening = /^\s*\*[ /]/.test(`${lines[0]} `) ? '/*' : '';
  const rows = highlightLines(`${[opening, ...lines].join('\n')}\n`, file)
    .slice(1)
    .map((line, index) => {
      const number = from + index;
      return `<div data-line="${number}"${first <= number && number <= last ? ' class="chosen"' : ''}>${line}</div>`;
    });
  return new Html(`<div class="listing excerpt" tabindex="0">${rows.join('')}</div>`);
}

function folded(rows: readonly string[], marked: ReadonlySet<number>): string {
  const isNear = (index: number): boolean => [-1, 0, 1, 2, 3].some((offset) => marked.has(index + offset));
  const starts = rows.flatMap((_, index) =>
    index === 0 || isNear(index) !== isNear(index - 1) ? [index] : [],
  );
  return starts
    .map((start, index) => {
      const run = rows.slice(start, starts[index + 1]);
      const summary = `<summary>${run.length} other lines</summary>`;
      return isNear(start) || run.length < SHORTEST_FOLD
        ? run.join('')
        : `<details>${summary}${run.join('')}</details>`;
    })
    .join('');
}
