import { count } from '../../basics/words';
import type { Status } from '../../marking/mark';
import { togetherMarks } from '../../marking/together';
import { fullTitle, voidingOf } from '../../marking/voided';
import type { Similarity } from '../../similarity/similarity';
import type { Block } from '../blocks';
import type { ClassResult } from '../../store/class-result';
import { asksQuestions, INTERVIEWS_PAGE } from '../interviews/interview-files';
import { blockSections } from './blocks-view';
import { histogram } from './histogram';
import { html, type Content } from './html';
import type { Links } from './links';
import { mistakesView } from './mistakes-view';
import { htmlPage, list, section } from './page';
import { pairsTables } from './pairs-table';
import { studentsTable } from './students-table';
import { testStatistics, type TestStatistic } from './test-statistics';
import { testsTable } from './tests-table';

const STATUSES: readonly Status[] = ['graded', 'pending', 'missing', 'unreadable', 'error'];
const SHOWN_AT_ONCE = 8;

export function indexPage(
  result: ClassResult,
  similarity: Similarity,
  moderation: readonly Block[],
  links: Links,
): string {
  const { assignment, students } = result;
  const marks = students.map(({ mark }) => mark);
  const statistics = testStatistics(
    students.flatMap(({ evidence }) => (evidence?.tests ? [evidence.tests] : [])),
  );
  const tallies = STATUSES.map((status) => [
    marks.filter((mark) => mark.status === status).length,
    status,
  ]).filter(([many]) => many !== 0);
  const link = (id: string): Content => html`<a href="${links.student(id)}">${id}</a>`;
  const together = togetherMarks(assignment, students);
  const parts = [
    [
      'together',
      'Marked together',
      together !== undefined && together.text.map((line) => html`<p>${line}</p>`),
    ],
    ['students', 'Students', studentsTable(result, link)],
    ['mistakes', 'Common mistakes', mistakesView(result, link)],
    ['tests', 'Hidden tests', statistics.length > 0 && testsTable(statistics, assignment.policy.voided)],
    [
      'similarity',
      'Similarity',
      assignment.policy.similarity.enabled && pairsTables(similarity.pairs, links),
    ],
  ].filter(([, , body]) => body !== false) as [string, string, Content][];

  return htmlPage({
    title: assignment.title,
    above: 'Class report, for staff only',
    below: `${count(students.length, 'student')}: ${tallies.map((tally) => tally.join(' ')).join(', ')}.`,
    interactive: true,
    body: html`<nav>
        ${parts.map(([id, title]) => html`<a href="#${id}">${title}</a>`)}
        ${moderation.length > 0 && html`<a href="#moderation">Moderation</a>`}
        ${asksQuestions(assignment) && html`<a href="${INTERVIEWS_PAGE}">Interview questions</a>`}
      </nav>
      <div class="beside">
        ${section('attention', 'Needs attention', attentionList(result, similarity, statistics, link))}
        ${section('marks', `Marks out of ${assignment.total}`, histogram(marks, assignment))}
      </div>
      ${parts.map((part) => section(...part))}
      <div id="moderation">${blockSections(moderation)}</div>`,
  });
}

function attentionList(
  result: ClassResult,
  similarity: Similarity,
  statistics: readonly TestStatistic[],
  link: (id: string) => Content,
): Content {
  const names = new Map(result.students.map(({ id, name }) => [id, name]));
  const matters = result.attention.map(({ studentId: id, text }) =>
    id === undefined || !names.has(id)
      ? html`${id} ${text}`
      : html`${link(id)}${names.get(id) && ` (${names.get(id)})`}: ${text}`,
  );
  const suspects = statistics.filter(
    ({ suspect, test }) => suspect && voidingOf(test, result.assignment.policy.voided) === undefined,
  );
  const always = [
    ...similarity.summary.map((line) => html`<a href="#similarity">${line}</a>`),
    ...suspects
      .slice(0, 3)
      .map(
        ({ test }) => html`Strong students fail <a href="#tests">${fullTitle(test)}</a> more than weak ones.`,
      ),
  ];
  const rest = matters.slice(SHOWN_AT_ONCE);
  if (matters.length + always.length === 0) return html`<p class="faint">Nothing needs attention.</p>`;
  return html`${list([...matters.slice(0, SHOWN_AT_ONCE), ...always])}
  ${
    rest.length > 0 &&
    html`<details>
      <summary>${rest.length} more</summary>
      ${list(rest)}
    </details>`
  }`;
}
