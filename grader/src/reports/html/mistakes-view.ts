import type { Files } from '../../basics/files';
import { count } from '../../basics/words';
import type { Evidence, TestResult } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
import { Exact } from '../../marking/exact';
import type { ClassResult } from '../../store/class-result';
import type { Block } from '../blocks';
import { classMistakes, type Mistake } from '../class-mistakes';
import { causesByCost } from '../feedback/costed-causes';
import { failureDetails } from '../feedback/failure';
import { costOf, quotedBlocks, reasoningOf, whereOf } from '../feedback/start-here';
import { blocksView } from './blocks-view';
import { lineLink } from './code-view';
import { html, type Content } from './html';
import { list } from './page';

const SHOWN_AT_ONCE = 10;
const MOST_SHOWN = 60;
const MOST_STUDENTS_NAMED = 100;

/** The calls that led up to a failure. They hold hidden inputs, so they are for staff only. */
export function callsBlocks({ tests = [], diagnosis }: Evidence, test: TestResult): Block[] {
  const calls = diagnosis?.calls[tests.indexOf(test)] ?? [];
  // The failure itself shows the last call.
  if (calls.length < 2) return [];
  return [
    { kind: 'paragraph', text: 'The calls that the test made, in order:' },
    { kind: 'code', text: calls.join('\n') },
  ];
}

/** One student's causes, for staff. */
export function causesView(assignment: Assignment, evidence: Evidence, files: Files): Content {
  const items = causesByCost(assignment, evidence).map((cause) => {
    const { place } = cause;
    const where = place ? html`${place.owner} ${lineLink(files, place)}` : whereOf(cause);
    return html`${where}: ${costOf(cause)}. <span class="faint">${reasoningOf(cause)}</span>`;
  });
  return items.length > 0 && list(items);
}

function studentsView(ids: readonly string[], link: (id: string) => Content): Content {
  const unnamed = ids.length - MOST_STUDENTS_NAMED;
  return [
    ids.slice(0, MOST_STUDENTS_NAMED).map((id, index) => [index > 0 && ', ', link(id)]),
    unnamed > 0 && ` and ${unnamed} more`,
  ];
}

/** All the stubs take one line, so that they cannot crowd out the slips. */
function unwrittenView(stubs: readonly Mistake[], link: (id: string) => Content): Content {
  if (stubs.length === 0) return false;
  const students = new Set(stubs.flatMap(({ studentIds }) => studentIds)).size;
  const marks = Exact.sum(stubs.map((stub) => stub.marks)).rounded();
  const items = stubs.map(({ title, studentIds }) => html`${title}: ${studentsView(studentIds, link)}`);
  return html`<details>
    <summary>
      <strong>${count(students, 'student')}</strong> left some code unwritten
      <span class="lost">(${count(marks, 'mark')} lost)</span>
    </summary>
    ${list(items)}
  </details>`;
}

function mistakeView({ title, studentIds, marks, example }: Mistake, link: (id: string) => Content): Content {
  const { student, cause } = example;
  const [test] = cause.failures;
  const details = [
    ...quotedBlocks(cause),
    ...failureDetails(test),
    ...callsBlocks(student.evidence as Evidence, test),
  ];
  return html`<details>
    <summary>
      <strong>${count(studentIds.length, 'student')}</strong>: ${title}
      <span class="lost">(${count(marks, 'mark')} lost)</span>
    </summary>
    <p>
      For example ${link(student.id)}: ${whereOf(cause)}. <span class="faint">${reasoningOf(cause)}</span>
    </p>
    ${blocksView(details)}
    <p>Who: ${studentsView(studentIds, link)}</p>
  </details>`;
}

/** The class's causes of failure, or `false` if diagnosis has nothing to say. */
export function mistakesView(result: ClassResult, link: (id: string) => Content): Content {
  const mistakes = classMistakes(result);
  const untraced = result.students.filter(
    ({ evidence }) =>
      evidence?.diagnosis?.causes.length === 0 &&
      evidence.tests?.some(({ verdict }) => verdict.kind !== 'passed'),
  );
  if (mistakes.length + untraced.length === 0) return false;
  const slips = mistakes.filter(({ isUnwritten }) => !isUnwritten);
  const views = slips.slice(0, MOST_SHOWN).map((mistake) => mistakeView(mistake, link));
  const rest = views.slice(SHOWN_AT_ONCE);
  const unshown = slips.length - views.length;
  return html`<p class="faint">
      Failed tests, grouped by their cause. A slip goes by the test that shows it most directly.
      ${untraced.length > 0 && `The failures of ${count(untraced.length, 'student')} could not be traced, which changes no mark.`}
    </p>
    ${views.slice(0, SHOWN_AT_ONCE)}
    ${
      rest.length > 0 &&
      html`<details>
        <summary class="faint">${rest.length + unshown} more</summary>
        ${rest}
        ${unshown > 0 && html`<p class="faint">The last ${unshown} are only on the students' own pages.</p>`}
      </details>`
    }
    ${unwrittenView(
      mistakes.filter(({ isUnwritten }) => isUnwritten),
      link,
    )}`;
}
