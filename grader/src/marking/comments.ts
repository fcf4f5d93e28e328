import type { LineComment, SheetRow } from '../course/sheets';
import { compareText, count, listOf } from '../basics/words';
import {
  hasEntries,
  isCurrent,
  isFromDesk,
  placeOf,
  settle,
  valueOf,
  type Column,
  type Rows,
} from './manual';
import type { UnsentComment } from './mark';

/** What the markers wrote about one criterion, or about the whole work. */
export interface Comments {
  /** For the student. */
  readonly sent: readonly string[];
  readonly unsent: readonly UnsentComment[];
  /** What a person should look at. */
  readonly doubts: readonly string[];
}

function contradictsAgreement(row: SheetRow, column: Column, sheets: Rows): boolean {
  const [state, own] = [settle(column, sheets), valueOf(row, column)];
  return (
    state.kind === 'given' && state.agreed && row.role !== 'agreed' && (own ?? state.value) !== state.value
  );
}

/**
 * The student gets the agreed comment, or else the first marker's, or else the second's. A comment that was
 * written for a mark other than the agreed one is for staff only.
 * @param criterionId Or '', for the whole work.
 * @param columns The manual marks that the comments are about.
 */
export function commentsOn(criterionId: string, columns: readonly Column[], sheets: Rows): Comments {
  const textOf = (row: SheetRow): string => row.comments.get(criterionId) ?? '';
  const written = sheets.rows.filter(
    (row) => isCurrent(row, sheets.fingerprint) && !row.fault && textOf(row) !== '',
  );
  const fitting = written.filter(
    (row) => !columns.some((column) => contradictsAgreement(row, column, sheets)),
  );
  const role = (['agreed', 'first', 'second'] as const).find((each) =>
    fitting.some((row) => row.role === each),
  );
  const chosen = fitting.filter((row) => row.role === role);
  const sent = [...new Set(chosen.map(textOf))];

  const subject = criterionId || 'the whole work';
  const doubts: string[] = [];
  if (written.length > 0 && sent.length === 0) {
    doubts.push(
      `No comment on ${subject} was written for the agreed mark, so the student gets none. Add one ${written.some(isFromDesk) ? 'at the desk' : 'to the "agreed" sheet'}.`,
    );
  }
  if (sent.length > 1 && chosen.every(({ marker }) => marker !== undefined && marker === chosen[0].marker)) {
    doubts.push(
      `${listOf(chosen.map(placeOf))}: ${chosen[0].marker} has different comments on ${subject}, and the student gets them all.`,
    );
  }
  const unsent = written
    .filter((row) => !sent.includes(textOf(row)))
    .map((row) => ({ role: row.role, marker: row.marker, text: textOf(row) }));
  return { sent, unsent, doubts };
}

/** A comment on some lines is about the code and not the mark, so the student gets every marker's. */
export function lineCommentsOn({ rows, fingerprint }: Rows): { sent: LineComment[]; doubts: string[] } {
  const current = rows.filter((row) => isCurrent(row, fingerprint));
  const written = current.flatMap(({ lineComments = [] }) => lineComments);
  const sent = [...new Map(written.map((comment) => [JSON.stringify(comment), comment])).values()].sort(
    (a, b) => compareText(a.file, b.file) || a.to - b.to,
  );
  const left = current.some(hasEntries) ? [] : rows.flatMap(({ lineComments = [] }) => lineComments);
  const doubt = `The work has changed since ${count(left.length, 'comment was', 'comments were')} made on its lines at the desk, so the student gets none.`;
  return { sent, doubts: left.length > 0 ? [doubt] : [] };
}

/** `src/game.ts:12`, or `src/game.ts:12-15`. */
export function linesText({ file, from, to }: Omit<LineComment, 'text'>): string {
  return `${file}:${from}${to > from ? `-${to}` : ''}`;
}
