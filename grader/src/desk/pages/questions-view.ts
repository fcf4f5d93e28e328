import type { Student } from '../../app/judging/marked-class';
import { linesText } from '../../marking/comments';
import { html, type Content } from '../../reports/html/html';
import { questionView, studentInterviewPage } from '../../reports/interviews/interview-page';
import { readWorkCopy } from '../../store/desk/work-copies';
import { titleOf, type Asked } from './shell';

/** Each answer is folded away, since the student may be looking at the screen. */
export function questionsView({ result }: Student): Content {
  const { interview } = result.evidence ?? {};
  if (interview === undefined) return false;
  const questions = interview.questions.map(
    (asked) =>
      html`<li>
        <button class="quiet" data-show="${JSON.stringify(asked, ['file', 'from', 'to'])}">
          ${linesText(asked)}
        </button>
        ${questionView(asked)}
        <details>
          <summary>Answer</summary>
          <p class="as-typed">${asked.answer}</p>
        </details>
      </li>`,
  );
  return html`<section id="questions">
    <h2>Interview questions <a href="questions">Print</a></h2>
    ${interview.note && html`<p class="faint">${interview.note}</p>`}
    ${
      questions.length > 0 &&
      html`<ol>
        ${questions}
      </ol>`
    }
  </section>`;
}

/** The same page to print as a marker's pack has. */
export function questionsPage(asked: Asked, student: Student): string {
  const { files = {} } = readWorkCopy(asked.desk.out, student.facts.fingerprint ?? '') ?? {};
  const { interview } = student.result.evidence ?? {};
  return studentInterviewPage(asked.desk.assignment.title, {
    label: titleOf(asked, student),
    name: '',
    files,
    interview,
  });
}
