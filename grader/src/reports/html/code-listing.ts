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
  readonly marked?: { readonly as: 'uncovered' | 'shared'; readonly lines: readonly number[] };
  /** Folds away long stretches that have no marked line. */
  readonly fold?: boolean;
}

const SHORTEST_FOLD = 6;
const MOST_LINES = 5000;
const LONGEST_LINE = 2000;
const MOST_REMARKS_ON_A_LINE = 5;

const KEYWORDS =
  'abstract as async await break case catch class const continue default do else enum export extends false finally for from ' +
  'function if implements import in instanceof interface let new null of private protected public readonly return static ' +
  'super switch this throw true try type typeof undefined var void while yield';

/** Rough, but every branch also matches when it is never closed, so the time is linear on any text. */
const TOKEN = new RegExp(
  String.raw`(\/\/.*|\/\*.*?(?:\*\/|$))|((['"\x60])(?:\\.|.)*?(?:\3|$)|\b\d[\w.]*)|(?<![.\w$])(?:${KEYWORDS.replaceAll(' ', '|')})(?![\w$])`,
  'gs',
);

/** Source code with line numbers and colour, each remark under its line. */
export function codeListing(text: string, { anchor, remarks = [], marked, fold }: ListingOptions = {}): Html {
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
  const state = { inComment: false };
  const rows = lines.slice(0, MOST_LINES).map((line, index) => {
    const id = anchor === undefined ? '' : ` id="${escapeHtml(anchor)}-${index + 1}"`;
    const kind = markedLines.has(index + 1) ? ` class="${marked?.as}"` : '';
    const shown = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
    const notes = html`${under.get(index + 1)}`.markup;
    return `<div data-line="${index + 1}"${id}${kind}>${coloured(shown, state)}</div>${notes}`;
  });
  if (lines.length > MOST_LINES) rows.push(`<p>${lines.length - MOST_LINES} more lines are not shown.</p>`);
  return new Html(`<div class="listing">${fold ? folded(rows, markedLines) : rows.join('')}</div>`);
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

function coloured(line: string, state: { inComment: boolean }): string {
  if (state.inComment) {
    const end = line.indexOf('*/');
    state.inComment = end < 0;
    return end < 0
      ? `<i>${escapeHtml(line)}</i>`
      : `<i>${escapeHtml(line.slice(0, end + 2))}</i>${coloured(line.slice(end + 2), state)}`;
  }
  let markup = '';
  let done = 0;
  for (const { 0: token, 1: comment, 2: literal, index } of line.matchAll(TOKEN)) {
    const tag = comment ? 'i' : literal ? 'u' : 'b';
    markup += `${escapeHtml(line.slice(done, index))}<${tag}>${escapeHtml(token)}</${tag}>`;
    done = index + token.length;
    state.inComment = token.startsWith('/*') && !token.endsWith('*/');
  }
  return markup + escapeHtml(line.slice(done));
}
