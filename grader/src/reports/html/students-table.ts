import type { Status } from '../../marking/mark';
import type { ClassResult, StudentResult } from '../../store/class-result';
import { html, type Content, type Html } from './html';
import { badge, sortableHeading } from './page';

const SHOWN_AT_FIRST = 200;
/** With more criteria than this, their headings are turned on their sides to fit. */
const MOST_ACROSS = 10;
const TONES = { graded: 'good', pending: 'warn', missing: 'plain', unreadable: 'bad', error: 'bad' } as const;

export function statusBadge(status: Status): Html {
  return badge(TONES[status], status);
}

export function studentsTable({ assignment, students }: ClassResult, link: (id: string) => Content): Content {
  // A column that would be empty for everybody is left out.
  const columns = [
    { title: 'Id', kind: 'short', cell: ({ id }: StudentResult): Content => link(id) },
    { title: 'Name', cell: ({ name }: StudentResult) => name },
    { title: 'Status', kind: 'short', cell: ({ mark }: StudentResult) => statusBadge(mark.status) },
    {
      title: 'Mark',
      kind: 'number strong',
      cell: ({ mark }: StudentResult) => mark.mark ?? '',
      always: true,
    },
    { title: 'Grade', cell: ({ mark }: StudentResult) => mark.grade ?? '' },
    { title: 'Late', kind: 'number lost', cell: ({ mark }: StudentResult) => mark.latePenalty || '' },
    { title: 'Marker', cell: ({ marker }: StudentResult) => marker ?? '' },
  ].filter(({ cell, always }) => always || students.some((student) => cell(student) !== ''));

  // People's marks come first, since they are what an instructor waits for.
  const criteria = assignment.scheme.toSorted(
    (a, b) => Number(b.kind === 'manual') - Number(a.kind === 'manual'),
  );
  const criterionCells = ({ mark }: StudentResult): Content =>
    criteria.map(({ id }) => {
      const own = mark.criteria.find((criterion) => criterion.id === id);
      return html`<td class="number ${own?.marks === own?.outOf ? 'faint' : 'lost'}">${own?.marks}</td>`;
    });
  const rowOf = (student: StudentResult, index: number): Html =>
    html`<tr ${index >= SHOWN_AT_FIRST && 'hidden'}>
      ${columns.map(({ kind, cell }) => html`<td class="${kind}">${cell(student)}</td>`)}${criterionCells(student)}
    </tr>`;
  const headings = [
    columns.map(({ title, kind }) =>
      sortableHeading(title, kind?.startsWith('number') ? 'number' : undefined),
    ),
    criteria.map(({ id, title }) =>
      sortableHeading(id, criteria.length > MOST_ACROSS ? 'number turned' : 'number', title),
    ),
  ];
  return html`<input
      type="search"
      data-search="student-table"
      data-grades="${JSON.stringify(assignment.policy.bands.map(({ grade }) => grade))}"
      placeholder="Search by id, name, status or grade"
      aria-label="Search the students"
    />
    <span class="faint" role="status"></span>
    ${students.length > SHOWN_AT_FIRST && html`<button data-show-all="${SHOWN_AT_FIRST}">Show all</button>`}
    <div class="scroll pane" tabindex="0">
      <table class="sortable" id="student-table">
        <thead>
          <tr>
            ${headings}
          </tr>
        </thead>
        <tbody>
          ${students.map(rowOf)}
        </tbody>
      </table>
    </div>`;
}
