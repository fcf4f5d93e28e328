import type { Assignment } from '../../course/assignment';
import { rolesOf } from '../../course/file-roles';
import { formatTime } from '../../basics/dates';
import type { Submission } from '../../intake/submission';
import type { CriterionMark, Mark, UnsentComment } from '../../marking/mark';
import type { Pair } from '../../similarity/similarity';
import type { StudentResult } from '../../store/class-result';
import { unsentText } from '../unsent-comment';
import { codeView } from './code-view';
import { documentsView } from './documents-view';
import { failuresView } from './failures-view';
import { html, type Content } from './html';
import type { Links } from './links';
import { figures, htmlPage, list, meter, section } from './page';
import { pairRows } from './pairs-table';
import { statusBadge } from './students-table';

export interface StudentParts {
  readonly assignment: Assignment;
  readonly student: StudentResult;
  readonly submission?: Submission;
  readonly attention: readonly string[];
  readonly pairs: readonly Pair[];
  readonly links: Links;
}

/** All that is known about one student. It shows hidden inputs, so it is for staff only. */
export function studentPage({
  assignment,
  student,
  submission,
  attention,
  pairs,
  links,
}: StudentParts): string {
  const { id, name, mark, evidence, submittedAt, marker } = student;
  const { files = {}, documents = [], group } = submission ?? {};
  const facts = [
    name !== '' && id,
    group !== undefined && `group ${group}`,
    submittedAt !== undefined && `handed in ${formatTime(submittedAt, assignment.policy.timezone)}`,
    marker !== undefined && `marked by ${marker}`,
  ].filter((fact) => fact !== false);
  const notes = [...new Set([...student.remarks, ...mark.notes])].filter((note) => !attention.includes(note));

  return htmlPage({
    title: name || id,
    above: html`<a href="../index.html#students">${assignment.title}</a> · for staff only`,
    below: html`${statusBadge(mark.status)} ${facts.join(' · ')}`,
    body: [
      attention.length > 0 && section('attention', 'Needs attention', list(attention)),
      mark.criteria.length > 0 && section('marks', 'Marks', marksView(mark, assignment.total)),
      notes.length > 0 && section('notes', 'Notes', list(notes)),
      evidence && section('failures', 'Tests', failuresView(assignment, evidence, files)),
      pairs.length > 0 && section('similarity', 'Most alike', pairRows(pairs, links, '../')),
      documents.length > 0 && section('documents', 'Written work', documentsView(documents)),
      Object.keys(files).length > 0 &&
        section('code', 'Code', codeView(files, evidence, rolesOf(assignment.materials.shape))),
    ],
  });
}

function unsentView(comments: readonly UnsentComment[] = []): Content {
  return comments.map((comment) => html`<blockquote class="faint">${unsentText(comment)}</blockquote>`);
}

function marksView(mark: Mark, total: number): Content {
  const rowOf = ({ title, marks, outOf, working, comment, unsentComments }: CriterionMark): Content =>
    html`<tr>
      <td>${title}</td>
      <td class="number short ${marks !== outOf && 'lost'}">
        ${marks ?? '?'} / ${outOf}${meter((marks ?? 0) / outOf)}
      </td>
      <td class="faint">
        ${working.join('. ')}${comment !== undefined && html`<blockquote>${comment}</blockquote>`}
        ${unsentView(unsentComments)}
      </td>
    </tr>`;
  return html`${figures([
      ['Mark', mark.mark !== undefined && `${mark.mark} / ${total}`],
      ['Grade', mark.grade],
      ['Raw', mark.raw !== mark.mark && mark.raw],
      ['Ceiling', mark.caps.length > 0 && mark.ceiling],
      ['Late penalty', mark.latePenalty || undefined],
    ])}
    <p></p>
    <table>
      ${mark.criteria.map(rowOf)}
    </table>
    ${mark.comments.map((comment) => html`<blockquote>${comment}</blockquote>`)}
    ${unsentView(mark.unsentComments)}
    ${
      mark.working.length > 0 &&
      html`<details>
        <summary class="faint">From the criteria to the mark</summary>
        ${list(mark.working)}
      </details>`
    }`;
}
