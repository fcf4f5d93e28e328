import { builtText } from '../../basics/built';
import type { Files } from '../../basics/files';
import { count } from '../../basics/words';
import type { Interview, InterviewQuestion } from '../../checks/interview/evidence';
import { highlightLines } from '../html/highlight';
import { html, Html, type Content } from '../html/html';
import { htmlPage } from '../html/page';

/** One student to be interviewed. Where marking is anonymous, `label` is their code and `name` is empty. */
export interface Interviewee {
  readonly label: string;
  readonly name: string;
  readonly files: Files;
  /** Absent if the work could not be examined. */
  readonly interview?: Interview;
}

const MOST_LINES = 20;
const LONGEST_LINE = 300;

function whoIs({ label, name }: Interviewee): string {
  return name && name !== label ? `${name} (${label})` : label;
}

function excerptView({ file, from, to }: InterviewQuestion, files: Files): Content {
  if (!Object.hasOwn(files, file)) return false;
  const lines = files[file].split(/\r\n|[\r\n\u2028\u2029]/).slice(from - 1, to);
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => `${line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line}\n`);
  const rows = highlightLines(shown.join(''), file).map(
    (line, index) => html`<div data-line="${from + index}">${new Html(line)}</div>`,
  );
  const rest = lines.length - shown.length;
  return html`<div class="listing">
    ${rows}${rest > 0 && html`<div>… and ${count(rest, 'more line')}</div>`}
  </div>`;
}

/** A question's words and code, with no answer. */
export function questionView({ question }: InterviewQuestion): Content {
  return question.split('\n\n').map((paragraph) => {
    if (paragraph.startsWith('    ')) return html`<pre>${paragraph.replace(/^ {4}/gm, '')}</pre>`;
    const parts = paragraph.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
    return html`<p>${parts}</p>`;
  });
}

function questionSheet(title: string, student: Interviewee): Content {
  const questions = student.interview?.questions ?? [];
  return html`<section class="sheet">
    <h2>${title}: questions for ${whoIs(student)}</h2>
    ${questions.map(
      (question, index) =>
        html`<div class="question">
          <h3>
            Question ${index + 1} <span>${question.file}</span> <span class="whose">${student.label}</span>
          </h3>
          ${excerptView(question, student.files)} ${questionView(question)}
        </div>`,
    )}
  </section>`;
}

function answersView(student: Interviewee): Content {
  const { questions, note } = student.interview ?? {
    questions: [],
    note: 'There are no questions. The work has not been examined.',
  };
  const rows = questions.map(
    ({ file, from, answer }, index) =>
      html`<tr>
        <td>${index + 1}</td>
        <td>${file}:${from}</td>
        <td><pre>${answer}</pre></td>
      </tr>`,
  );
  return html`<div>
    <h3>${whoIs(student)}</h3>
    ${note !== undefined && html`<p>${note}</p>`}
    ${
      rows.length > 0 &&
      html`<table>
        ${rows}
      </table>`
    }
  </div>`;
}

/** A page to print: each student's questions on a sheet of their own, and then all the answers, for the marker alone. */
export function interviewsPage(title: string, students: readonly Interviewee[]): string {
  const asked = students.filter(({ interview }) => interview?.questions.length);
  return htmlPage({
    title: `${title}: interview questions`,
    above: 'For staff only',
    below: html`Questions for ${asked.length} of ${count(students.length, 'student')}. In print, each student
      starts a new sheet, and <a href="#answers">the answers</a> come last. Print on one side.`,
    width: 'narrow',
    body: html`${new Html(`<style>${builtText('reports/interviews/interview.css')}</style>`)}
      ${asked.map((student) => questionSheet(title, student))}
      <section class="sheet answers" id="answers">
        <h2>${title}: answers, for the marker alone</h2>
        <p class="faint">Each is what the student's code really does, whether or not that is right.</p>
        ${students.map(answersView)}
      </section>`,
  });
}

/** The same for one student. It is a whole page, with no script and no link to another file. */
export function studentInterviewPage(title: string, student: Interviewee): string {
  return interviewsPage(title, [student]);
}
