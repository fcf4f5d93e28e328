import type { Assignment } from '../../course/assignment';
import { formatTime } from '../../basics/dates';
import type { Submission } from '../../intake/submission';
import type { Pair } from '../../similarity/similarity';
import type { StudentResult } from '../../store/class-result';
import { codeView, fileList } from './code-view';
import { documentsView } from './documents-view';
import { failuresView } from './failures-view';
import { html } from './html';
import type { Links } from './links';
import { marksView } from './marks-view';
import { htmlPage, list, section } from './page';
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
  const failures = evidence && failuresView(assignment, evidence, files);

  return htmlPage({
    title: name || id,
    above: html`<a href="../index.html#students">${assignment.title}</a> · for staff only`,
    below: html`${statusBadge(mark.status)} ${facts.join(' · ')}`,
    body: [
      attention.length > 0 && section('attention', 'Needs attention', list(attention)),
      mark.criteria.length > 0 &&
        section('marks', 'Marks', marksView(assignment, mark, files, failures?.criteria)),
      notes.length > 0 && section('notes', 'Notes', list(notes)),
      failures && section('failures', 'Tests and findings', failures.view),
      pairs.length > 0 && section('similarity', 'Most alike', pairRows(pairs, links, '../')),
      documents.length > 0 && section('documents', 'Written work', documentsView(documents)),
      Object.keys(files).length > 0 &&
        section('code', 'Code', [
          Object.keys(files).length > 1 && fileList(files, assignment.materials),
          codeView(files, evidence, assignment.materials, mark.lineComments),
        ]),
    ],
  });
}
