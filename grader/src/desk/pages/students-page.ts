import type { Student } from '../../app/judging/marked-class';
import { isInstructor, roleFor } from '../../app/judging/visitor';
import { count, listOf } from '../../basics/words';
import { sheetColumns } from '../../marking/score-criterion';
import { html, type Content } from '../../reports/html/html';
import { badge, meter, section, sortableHeading } from '../../reports/html/page';
import { columnTitle, markText } from './mark-view';
import { deskPage, studentLink, type Asked } from './shell';

function rowOf(asked: Asked, student: Student): Content {
  const { desk, visitor } = asked;
  const { unmarked, mark } = desk.seenBy(visitor, student);
  const markers = [student.facts.marker, student.secondMarker].filter((name) => name !== undefined);
  return html`<tr>
    <td>
      ${studentLink(asked, student)}
      ${roleFor(visitor, student) === 'second' && badge('plain', 'Second marking')}
    </td>
    ${isInstructor(visitor) && html`<td>${markers.join(', ')}</td>`}
    <td>${unmarked.length > 0 ? listOf(unmarked) : mark().status === 'graded' && badge('good', 'Marked')}</td>
    <td class="number">${markText(mark())}</td>
  </tr>`;
}

/** The visitor's students, and the ways to start on them. */
export function studentsPage(asked: Asked): string {
  const { desk, visitor, query } = asked;
  const { students } = desk.caseloadOf(visitor);
  const left = students
    .map((student) => desk.seenBy(visitor, student).unmarked)
    .filter(({ length }) => length > 0);
  const byCriterion = sheetColumns(desk.assignment).map(({ name }) => {
    const { length } = left.filter((names) => names.includes(name));
    const title = columnTitle(desk.assignment.scheme, name);
    return (
      length > 0 &&
      html`<a class="button plain" href="next?${String(new URLSearchParams({ criterion: name }))}"
        >${title}: ${length} left</a
      > `
    );
  });
  const start =
    left.length === 0
      ? html`<p>There is nothing left to mark.</p>`
      : html`${'finished' in query && html`<p>That criterion is marked for everybody.</p>`}
          <p>
            ${left.length} of ${count(students.length, 'student')} still to mark
            ${meter(1 - left.length / students.length)}
          </p>
          <p>
            <a id="next" class="button" href="next">Mark by student <kbd>n</kbd></a>
          </p>
          <p><span class="faint">Or one criterion at a time:</span> ${byCriterion}</p>`;
  const table = html`<div>
      <input
        type="search"
        data-search="everybody"
        data-grades="[]"
        aria-label="Search the students"
        placeholder="Search"
      /><span class="faint"></span>
    </div>
    <table id="everybody" class="sortable">
      <thead>
        <tr>
          ${sortableHeading('Student')} ${isInstructor(visitor) && sortableHeading('Markers')}
          ${sortableHeading('Still to mark')} ${sortableHeading('Mark', 'number')}
        </tr>
      </thead>
      <tbody>
        ${students.map((student) => rowOf(asked, student))}
      </tbody>
    </table>`;
  return deskPage(asked, {
    title: isInstructor(visitor) ? 'Students' : 'My students',
    body: [section('start', 'Marking', start), section('students', count(students.length, 'student'), table)],
  });
}
