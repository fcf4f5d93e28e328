import { holdersOf, itemEffects, itemRule } from '../../app/judging/item-change';
import { shownAs } from '../../app/judging/rule';
import { BadChange } from '../../app/judging/typed';
import { count } from '../../basics/words';
import type { RubricItem } from '../../course/scheme';
import { signed } from '../../marking/given-marks';
import type { Mark } from '../../marking/mark';
import { html, type Content } from '../../reports/html/html';
import { section } from '../../reports/html/page';
import { columnTitle, markText } from './mark-view';
import { deskPage, field, form, studentLink, type Asked } from './shell';

/** The form leads to the list of those whom the change would reach. Nothing is saved until that has been seen. */
function itemView({ desk }: Asked, criterion: string, { id, text, marks }: RubricItem): Content {
  return html`<form class="fields" action="rubric">
    <input type="hidden" name="criterion" value="${criterion}" /><input
      type="hidden"
      name="item"
      value="${id}"
    />
    ${field(`Applied to ${count(holdersOf(desk, criterion, id).length, 'student')}`, 'text', text, 'long')}
    ${field('Marks', 'marks', signed(marks))}
    <button>See who it changes</button>
  </form>`;
}

function changeView(asked: Asked): Content {
  const { criterion = '', item = '', text = '', marks = '' } = asked.query;
  const rule = itemRule(asked.desk, { criterion, item, text, marks });
  const effects = itemEffects(asked.desk, rule);
  const part = ({ criteria }: Mark): number | string =>
    criteria.find(({ id }) => id === criterion)?.marks ?? 'unsettled';
  const rows = effects.map(
    ({ student, before, after }) =>
      html`<tr>
        <td>${studentLink(asked, student)}</td>
        <td>${part(before)} → ${part(after)}</td>
        <td>${markText(before)} → ${markText(after)}</td>
      </tr>`,
  );
  const change = {
    kind: 'rubric-item',
    criterion,
    item,
    text,
    marks,
    shown: shownAs(effects),
    goTo: 'rubric',
  };
  return section('change', `"${rule.text}" at ${signed(rule.marks)}`, [
    rows.length > 0 &&
      html`<table>
        <thead>
          <tr>
            <th>Student</th>
            <th>${columnTitle(asked.desk.assignment.scheme, criterion)}</th>
            <th>Mark</th>
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>`,
    form(
      'rulings',
      change,
      html`<button class="button">Change it for ${count(rows.length, 'student')}</button>
        <a href="rubric">Cancel</a>`,
    ),
  ]);
}

export function rubricPage(asked: Asked): string {
  const { desk, query } = asked;
  let fault: Content = false;
  try {
    if (query.item !== undefined)
      return deskPage(asked, { title: 'Change an item', body: changeView(asked) });
  } catch (error) {
    if (!(error instanceof BadChange)) throw error;
    fault = html`<p class="notice bad">${error.message}</p>`;
  }
  const sections = [...desk.book.rubrics].map(([criterion, { items, start, most }], index) =>
    section(`rubric${index}`, `${columnTitle(desk.assignment.scheme, criterion)}, out of ${most}`, [
      html`<p class="faint">
        Items count from the level or the mark that the marker chooses, or else from ${start}. Markers add
        items as they mark.
      </p>`,
      items.map((item) => itemView(asked, criterion, item)),
    ]),
  );
  const none = html`<section><p>The scheme has no criterion that people mark.</p></section>`;
  return deskPage(asked, { title: 'Rubric', body: [fault, sections.length > 0 ? sections : none] });
}
