import type { VoidedTest } from '../../course/policy';
import { voidingOf } from '../../marking/voided';
import { html, type Content, type Html } from './html';
import { badge, meter, percentage, sortableHeading } from './page';
import type { TestStatistic } from './test-statistics';

export function testsTable(statistics: readonly TestStatistic[], voided: readonly VoidedTest[]): Content {
  const rowOf = ({ test, rate, strong, weak, suspect }: TestStatistic): Html =>
    html`<tr>
      <td class="faint">${test.titles.slice(0, -1).join(' > ')}</td>
      <td>
        ${test.titles.at(-1)} ${suspect && badge('bad', 'strong students fail it more')}
        ${rate === 0 && badge('warn', 'nobody passes it')}
        ${voidingOf(test, voided) !== undefined && badge('plain', 'voided')}
      </td>
      <td class="number">${percentage(rate)}${meter(rate)}</td>
      ${[strong, weak].map((share) => html`<td class="number">${share !== undefined && percentage(share)}</td>`)}
    </tr>`;
  const rows = [...statistics].sort((a, b) => Number(b.suspect) - Number(a.suspect) || a.rate - b.rate);
  return html`<p class="faint">
      The hardest first. Strong and weak are the top and bottom thirds of those who pass any test.
    </p>
    <div class="scroll pane" tabindex="0">
      <table class="sortable" id="test-table">
        <thead>
          <tr>
            ${['Block', 'Test'].map((title) => sortableHeading(title))}${['Passed', 'Strong', 'Weak'].map((title) => sortableHeading(title, 'number'))}
          </tr>
        </thead>
        <tbody>
          ${rows.map(rowOf)}
        </tbody>
      </table>
    </div>`;
}
