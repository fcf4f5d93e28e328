import { differencesIn, type Difference } from '../../app/judging/moderation';
import type { SheetRow } from '../../course/sheets';
import { placeOf, valueOf } from '../../marking/manual';
import { html, type Content } from '../../reports/html/html';
import { section } from '../../reports/html/page';
import { columnTitle } from './mark-view';
import { authorOf, reasonsView } from './others-view';
import { deskPage, field, form, live, studentLink, type Asked } from './shell';

const MOST_SHOWN = 50;
const ROLES = { first: 'first marker', second: 'second marker', agreed: 'agreed' };

function settling({ student, column }: Difference): object {
  return {
    kind: 'settle',
    criterion: column.name,
    student: student.key,
    fingerprint: student.facts.fingerprint,
  };
}

function sideView({ desk }: Asked, difference: Difference, row: SheetRow): Content {
  const { column } = difference;
  const value = valueOf(row, column) ?? 0;
  const levels = desk.assignment.scheme.find(({ id }) => id === column.name)?.levels;
  return html`<div class="side">
    <h3>${authorOf(row)} <span class="faint">${ROLES[row.role]}, ${placeOf(row)}</span></h3>
    <p class="mark"><b>${value}</b> / ${column.most}</p>
    <p class="faint">${levels?.find(({ from }) => from <= value)?.description}</p>
    ${reasonsView(row, column.name)}
    ${form('judgements', { ...settling(difference), value: `${value}${column.isInterview ? '%' : ''}` }, html`<button>Use ${value}</button>`)}
  </div>`;
}

function differenceView(asked: Asked, difference: Difference): Content {
  const { student, column, rows } = difference;
  return html`<section>
    <h2>${studentLink(asked, student)}: ${columnTitle(asked.desk.assignment.scheme, column.name)}</h2>
    <div class="sides">${rows.map((row) => sideView(asked, difference, row))}</div>
    ${form('judgements', settling(difference), [
      field('Or another mark', 'value'),
      !column.isInterview && field('With this comment for the student', 'text', '', 'long'),
      html`<button>Settle</button>`,
    ])}
  </section>`;
}

export function differencesPage(asked: Asked): string {
  const differences = differencesIn(asked.desk);
  const tolerance = form('rulings', { kind: 'tolerance' }, [
    field('Marks', 'marks', asked.desk.book.tolerance ?? 0),
    html`<button>Set the tolerance</button>`,
  ]);
  const more = differences.length - MOST_SHOWN;
  return deskPage(asked, {
    title: 'Differences',
    body: [
      live('differences', [
        differences.length === 0 && html`<section><p>There are no differences to settle.</p></section>`,
        differences.slice(0, MOST_SHOWN).map((difference) => differenceView(asked, difference)),
        more > 0 && html`<p>${more} more will follow as you settle these.</p>`,
      ]),
      section('tolerance', 'Tolerance', [
        html`<p>
          If a second mark for a criterion is within this of the first, the first stands and there is nothing
          to settle.
        </p>`,
        live('tolerance-form', tolerance),
      ]),
    ],
  });
}
