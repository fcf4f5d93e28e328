import { DateTime } from 'luxon';
import { signed } from '../../marking/given-marks';
import { html, type Content } from '../../reports/html/html';
import { field, form, live, type Marking } from './shell';

/** What only the instructor can set for one student. */
export function rulingsView({ desk, visitor, student }: Marking): Content {
  const { scheme, policy } = desk.assignment;
  const rulings = desk.book.rulingsOf(student.id);
  const about = (kind: string): object => ({ kind, student: student.key });
  const reason = (value = ''): Content => field('Reason, which the student sees', 'reason', value, 'long');

  const { adjustment } = desk.seenBy(visitor, student).facts;
  const extension = desk.book.extensionOf(student.id);
  const until =
    typeof extension?.until === 'number'
      ? DateTime.fromMillis(extension.until, { zone: policy.timezone }).toFormat('yyyy-MM-dd HH:mm:ss')
      : extension?.until;
  const overrides = rulings.flatMap((ruling) => {
    if (ruling.kind !== 'override') return [];
    const undo = { ...about('override'), criterion: ruling.criterion, marks: '', reason: '' };
    return form(
      'rulings',
      undo,
      html`<span>${ruling.criterion} is set to ${ruling.marks ?? ''} (${ruling.reason})</span>
        <button>Take it back</button>`,
    );
  });
  const targets = [...scheme, { id: 'ceiling', title: 'The ceiling' }].map(
    ({ id, title }) => html`<option value="${id}">${title}</option>`,
  );
  return html`<section id="rulings">
    <h2>The instructor's rulings</h2>
    <h3>Adjust the whole mark</h3>
    ${live(
      'adjustment',
      form('rulings', about('adjustment'), [
        field('Marks, such as -5', 'marks', adjustment && signed(adjustment.marks)),
        reason(adjustment?.reason),
        html`<button>Adjust</button>`,
      ]),
    )}
    <h3>Extension</h3>
    ${live(
      'extension',
      form('rulings', about('extension'), [
        field('Days, a date, or waive', 'until', until, 'long'),
        reason(extension?.reason),
        html`<button>Extend</button>`,
      ]),
    )}
    <h3>Override</h3>
    ${live('overrides', overrides)}
    ${form('rulings', about('override'), [
      html`<label class="long-field"
        >What to set
        <select name="criterion">
          ${targets}
        </select></label
      >`,
      field('Marks', 'marks'),
      reason(),
      html`<button>Override</button>`,
    ])}
    <p class="faint">To take back an adjustment or an extension, empty it.</p>
  </section>`;
}
