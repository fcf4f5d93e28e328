import { isInstructor, roleFor } from '../../app/judging/visitor';
import type { SheetRow } from '../../course/sheets';
import { signed } from '../../marking/given-marks';
import { isCurrent, isFromDesk, placeOf, settle, valueOf, type Column } from '../../marking/manual';
import { commentHtml } from '../../reports/html/comment-html';
import { html, Html, type Content } from '../../reports/html/html';
import { badge, list } from '../../reports/html/page';
import { form, nameOf, type Marking } from './shell';

/** The items that a marker applied to a criterion, and their comment on it. */
export function reasonsView({ rubric, comments }: SheetRow, criterion: string): Content {
  const comment = comments.get(criterion);
  return [
    list((rubric?.get(criterion)?.items ?? []).map(({ marks, text }) => `${signed(marks)} ${text}`)),
    comment && html`<blockquote class="prose">${new Html(commentHtml(comment))}</blockquote>`,
  ];
}

export function authorOf(row: SheetRow): string {
  return row.marker ?? (isFromDesk(row) ? nameOf({}) : 'A marker');
}

/** The rows that the visitor may see, other than the one that their own fields show. */
function otherRows({ desk, visitor, student }: Marking): SheetRow[] {
  const { rows, fingerprint } = desk.seenBy(visitor, student).facts;
  const isOwn = (row: SheetRow): boolean =>
    isFromDesk(row) && row.marker === visitor.marker && row.role === roleFor(visitor, student);
  return rows.filter((row) => isCurrent(row, fingerprint) && !isOwn(row));
}

/** Other people's comments on the whole work. The instructor's may name the student, so markers are not shown them. */
export function othersWords(marking: Marking): Content {
  return (isInstructor(marking.visitor) ? otherRows(marking) : [])
    .filter(({ comments }) => comments.has(''))
    .map(
      (row) =>
        html`<p class="faint">${authorOf(row)} on the whole work</p>
          ${reasonsView(row, '')}`,
    );
}

/** The other marks for a column, and why it has no mark if it has none. */
export function othersView(marking: Marking, column: Column): Content {
  const { desk, visitor, student } = marking;
  const { facts } = desk.seenBy(visitor, student);
  const given = otherRows(marking)
    .filter((row) => valueOf(row, column) !== undefined)
    .map((row) => {
      const who =
        row.role === 'agreed'
          ? 'Settled at'
          : `${authorOf(row)}${row.role === 'second' ? ', second,' : ''} gave`;
      return html`<p>
          ${badge('plain', `${who} ${valueOf(row, column)}${isFromDesk(row) ? '' : ` in ${placeOf(row)}`}`)}
        </p>
        ${isInstructor(visitor) && reasonsView(row, column.name)}`;
    });
  const override = facts.overrides.find(({ criterion }) => criterion === column.name);
  const state = settle(column, facts);
  const isSettled = state.kind === 'given' && state.agreed && isFromDesk(state.row);
  // An instructor who is also the first marker has no other field for the mark that they settled on.
  const needsUndo = isSettled && isInstructor(visitor) && roleFor(visitor, student) === 'first';
  return [
    given,
    override && html`<p>${badge('warn', `Set to ${override.marks} by the instructor`)}</p>`,
    needsUndo &&
      form(
        'judgements',
        { kind: 'settle', criterion: column.name, value: '' },
        html`<button>Take back the settled mark</button>`,
      ),
    state.kind === 'invalid' && html`<p class="lost">${state.problem}</p>`,
    state.kind === 'conflict' &&
      html`<p class="lost">These marks differ, so the instructor must settle them.</p>`,
  ];
}
