import type { Student } from '../../app/judging/marked-class';
import { isInstructor, roleFor, type Visitor } from '../../app/judging/visitor';
import { listOf } from '../../basics/words';
import { sheetColumns } from '../../marking/score-criterion';
import { html, type Content } from '../../reports/html/html';
import { badge, list, meter } from '../../reports/html/page';
import { readWorkCopy } from '../../store/desk/work-copies';
import { causesView, commentEditor, lineCommentsView } from './comments-view';
import { commentField, criterionView } from './criterion-view';
import { columnTitle, markView } from './mark-view';
import { othersWords } from './others-view';
import { questionsView } from './questions-view';
import { rulingsView } from './rulings-view';
import { deskPage, form, live, titleOf, type Asked, type Marking } from './shell';
import { workView } from './work-view';

const KEYS = [
  ['1 to 9, 0', 'apply a level or an item, or take it off'],
  ['j, k', 'the next and the previous criterion'],
  ['m, c, a', 'type a mark, comment on the criterion, add an item'],
  ['w', 'comment on the whole work'],
  ['f, F', 'the next and the previous file'],
  ['↓, ↑', 'move through the lines; with Shift, choose several'],
  ['l', 'comment on the chosen lines'],
  ['Esc', 'leave a field, and save it'],
  ['n', 'the next unmarked student'],
  ['], [', 'the next and the previous student'],
];

function barView({ desk, visitor, student, root }: Marking, only: string | undefined): Content {
  const { scheme, total } = desk.assignment;
  const to = (step?: string): string =>
    `${root}next?${new URLSearchParams({ after: student.key, ...(only && { criterion: only }), ...(step && { step }) })}`;
  const work = desk.caseloadOf(visitor).students;
  const left = work.filter((each) =>
    desk.seenBy(visitor, each).unmarked.some((name) => name === (only ?? name)),
  ).length;
  const options = sheetColumns(desk.assignment).map(
    ({ name }) =>
      html`<option value="${name}" ${name === only && 'selected'}>Only ${columnTitle(scheme, name)}</option>`,
  );
  return html`${roleFor(visitor, student) === 'second' && badge('plain', 'Second marking')}
    ${live('mark', markView(desk.seenBy(visitor, student).mark(), total))}
    <nav aria-label="Students">
      ${
        options.length > 1 &&
        html`<select id="only" aria-label="What to mark">
          <option value="">Every criterion</option>
          ${options}
        </select>`
      }
      <a id="back" href="${to('back')}" aria-label="The previous student">←</a>
      <a id="forward" href="${to('forward')}" aria-label="The next student">→</a>
      <a id="next" class="button" href="${to()}">Next unmarked <kbd>n</kbd></a>
      ${live('left', html`<span class="faint">${left} left</span>`)}
    </nav>`;
}

function warningsView(marking: Marking, others: readonly Visitor[]): Content {
  const { desk, visitor, student, own } = marking;
  const names = others.map((other) =>
    other.marker === visitor.marker ? 'another window with your link' : (other.marker ?? 'the instructor'),
  );
  const hasEarlier = own.length === 0 && desk.ownJudgements(visitor, student).length > 0;
  const attention = isInstructor(visitor) ? desk.seenBy(visitor, student).mark().attention : [];
  return [
    names.length > 0 &&
      html`<p class="notice">
        Also marking this student now: ${listOf([...new Set(names)])}. Everybody's marks are kept.
      </p>`,
    hasEarlier &&
      html`<div class="notice">
        <p>
          This work has changed since you marked it, so your marks are held.
          <a href="history">See what they were.</a>
        </p>
        ${form('judgements', { kind: 'carry-over' }, html`<button>Give the new work the same marks</button>`)}
      </div>`,
    attention.map((text) => html`<p class="notice">${text}</p>`),
  ];
}

function arithmeticView({ desk, visitor, student }: Marking): Content {
  const { criteria, caps, working, lateness } = desk.seenBy(visitor, student).mark();
  const rows = criteria.map(
    ({ title, marks, outOf }) =>
      html`<tr>
        <td>${title}</td>
        <td class="number">${marks ?? '–'} / ${outOf}${meter((marks ?? 0) / outOf)}</td>
      </tr>`,
  );
  const limits = caps.map(({ marks, reason, liftedBy }) => `At most ${marks}, ${reason}. ${liftedBy ?? ''}`);
  return html`<table>
      ${rows}
    </table>
    ${list([...limits, ...(isInstructor(visitor) ? [...(lateness ? [lateness] : []), ...working] : [])])}`;
}

/** The work, and the rubric beside it. */
export function markingPage(asked: Asked, student: Student, others: readonly Visitor[]): string {
  const { desk, visitor, query, isUpdate } = asked;
  const { fingerprint = '' } = student.facts;
  const own = desk.ownJudgements(visitor, student).find(([first]) => first.fingerprint === fingerprint) ?? [];
  const marking: Marking = { ...asked, student, own };
  const columns = sheetColumns(desk.assignment);
  const only = columns.find(({ name }) => name === query.criterion)?.name;
  const shown = columns.filter(({ name }) => name === (only ?? name));
  const work = isUpdate ? undefined : readWorkCopy(desk.out, fingerprint);
  const [manual, interview] = [false, true].map((wanted) =>
    shown.map((column, index) => column.isInterview === wanted && criterionView(marking, column, index)),
  );
  const keys = KEYS.map(
    ([key, effect]) =>
      html`<tr>
        <td class="short"><kbd>${key}</kbd></td>
        <td>${effect}</td>
      </tr>`,
  );
  const body = html`${work ? workView(marking, work) : html`<div id="work"><p>There is no work to show. ${student.intake.reason}</p></div>`}
    <div id="panel">
      ${live('warnings', warningsView(marking, others))}
      ${roleFor(visitor, student) === 'agreed' && html`<p class="faint">${student.facts.marker} marks this student. A mark that you give here settles it.</p>`}
      ${manual} ${shown.some(({ isInterview }) => isInterview) && questionsView(student)} ${interview}
      <section id="whole">
        ${live('others', othersWords(marking))}
        ${commentField(marking, 'whole', '', 'Comment on the whole work')} ${lineCommentsView(marking)}
        ${commentEditor}
      </section>
      ${causesView(marking)}
      <section>
        <details>
          <summary>All the marks, and the ceiling</summary>
          ${live('arithmetic', arithmeticView(marking))}
        </details>
        <details id="keys">
          <summary>Keys <kbd>?</kbd></summary>
          <table>
            ${keys}
          </table>
        </details>
        <p><a href="history">History of this mark</a></p>
      </section>
      ${isInstructor(visitor) && rulingsView(marking)}
    </div>`;
  return deskPage(asked, { title: titleOf(asked, student), bar: barView(marking, only), body, student });
}
