import type { Assignment } from '../../course/assignment';
import type { Criterion } from '../../course/scheme';
import { markedColumns } from '../../course/sheets';
import { count, listOf } from '../../basics/words';
import type { Submission } from '../../intake/submission';
import { worthOf } from '../../marking/formulas';
import type { StudentResult } from '../../store/class-result';
import { itemTexts } from '../feedback/markers-words';
import { codeView, fileList } from '../html/code-view';
import { documentsView } from '../html/documents-view';
import { failuresView } from '../html/failures-view';
import { html, linkTo, type Content } from '../html/html';
import { badge, htmlPage, list, meter, section } from '../html/page';
import { asksQuestions, INTERVIEWS_PAGE } from '../interviews/interview-files';

/** One student in a pack. It holds nothing that says who they are, beyond `label`, `name` and their own work. */
export interface PackEntry extends Pick<Submission, 'files' | 'documents'>, Pick<StudentResult, 'evidence'> {
  readonly label: string;
  readonly name: string;
  /** The page's file name. */
  readonly page: string;
  readonly isSecondMarking: boolean;
  readonly fingerprint: string;
  /** The name of the worksheet that has their row. */
  readonly sheet?: string;
  /** The automatic criteria only, so that a second marker does not see the first one's marks. */
  readonly automatic: readonly { readonly title: string; readonly earned: number; readonly outOf: number }[];
  /** What the instructor has set. The reasons are left out, since they may say who the student is. */
  readonly overrides: readonly { readonly criterion: string; readonly marks: number }[];
  /** Where the work gives its author away, if marking is anonymous. */
  readonly selfNaming: readonly string[];
}

function overrideView({ id, levels }: Criterion, overrides: PackEntry['overrides']): Content {
  const marks = overrides.find(({ criterion }) => criterion === id)?.marks;
  if (marks === undefined) return false;
  return html`<p>
    ${badge('plain', `Set to ${marks} by the instructor`)}
    ${levels.find(({ from }) => from <= marks)?.description}
  </p>`;
}

function descriptorsView(assignment: Assignment, overrides: PackEntry['overrides'] = []): Content {
  const manual = assignment.scheme.filter(({ kind }) => kind === 'manual');
  const interview = assignment.policy.interview.map(({ column }) => column);
  return [
    manual.map(
      (criterion) =>
        html`<h3>
            ${criterion.title}, out of ${worthOf(criterion, assignment).rounded()}
            <code class="faint">${criterion.id}</code>
          </h3>
          ${overrideView(criterion, overrides)}
          <table>
            ${criterion.levels.map(
              ({ from, description }) =>
                html`<tr>
                  <td class="short strong">${from}+</td>
                  <td>${description}</td>
                </tr>`,
            )}
          </table>
          ${list(itemTexts(criterion))}`,
    ),
    interview.length > 0 &&
      html`<h3>Interview</h3>
        <p>
          In ${listOf(interview)}, enter the percentage of the marks that the student keeps, or
          <code>absent</code>.
        </p>`,
  ];
}

function automaticView({ automatic }: PackEntry): Content {
  if (automatic.length === 0) return html`<p>There are no automatic results for this work yet.</p>`;
  const rows = automatic.map(
    ({ title, earned, outOf }) =>
      html`<tr>
        <td>${title}</td>
        <td class="number short ${earned < outOf && 'lost'}">${earned} / ${outOf}${meter(earned / outOf)}</td>
      </tr>`,
  );
  return html`<table>
    ${rows}
  </table>`;
}

function selfNamingView({ selfNaming }: PackEntry): Content {
  return (
    selfNaming.length > 0 &&
    html`<p>
      ${badge('warn', 'Names its author')} This work seems to give its author's name or id, in
      ${listOf(selfNaming)}.
    </p>`
  );
}

export function packStudentPage(
  assignment: Assignment,
  entry: PackEntry,
  nextPage: string | undefined,
): string {
  const { label, name, files, documents, evidence } = entry;
  const absent = assignment.documents.filter(
    (wanted) => !documents.some((document) => document.name === wanted),
  );
  const written = [
    documentsView(documents),
    absent.map((wanted) => html`<p class="lost">No ${wanted} was handed in.</p>`),
  ];
  const work = [
    Object.keys(files).length > 1 && section('files', 'Files', fileList(files, assignment.materials)),
    assignment.documents.length > 0 && section('documents', 'Written work', written),
    section('code', 'Code', codeView(files, evidence, assignment.materials)),
  ];
  const failures = evidence && failuresView(assignment, evidence, files);
  const beside = [
    section('levels', 'What to mark', descriptorsView(assignment, entry.overrides)),
    section('marks', 'Automatic marks', automaticView(entry)),
    failures && section('tests', 'Tests and findings', failures.view),
  ];
  return htmlPage({
    title: name ? `${name} (${label})` : label,
    above: html`<a href="../index.html">${assignment.title}</a
      >${nextPage && html` · <a href="${linkTo(nextPage)}">Next student</a>`}`,
    below: html`${entry.isSecondMarking && badge('plain', 'Second marking')}
      ${entry.sheet === undefined ? 'Use' : html`In <code>${entry.sheet}</code>, use`} the row of
      <code>${label}</code> whose fingerprint is <code>${entry.fingerprint}</code>.`,
    width: 'wide',
    body: html`<nav aria-label="Parts">
        ${assignment.documents.length > 0 && html`<a href="#documents">Written work</a>`}
        <a href="#code">Code</a> <a href="#levels">What to mark</a><a href="#marks">Automatic marks</a>
      </nav>
      ${selfNamingView(entry)}
      <div class="work-and-rubric">
        <div>${work}</div>
        <div tabindex="0">${beside}</div>
      </div>`,
  });
}

export function packIndexPage(assignment: Assignment, marker: string, entries: readonly PackEntry[]): string {
  const sum = (values: number[]): number =>
    Number(values.reduce((total, value) => total + value, 0).toFixed(2));
  const rowOf = ({ label, name, page, automatic, isSecondMarking, selfNaming }: PackEntry): Content => {
    const [earned, outOf] = [
      sum(automatic.map((each) => each.earned)),
      sum(automatic.map((each) => each.outOf)),
    ];
    return html`<tr>
      <td><a href="${linkTo('students', page)}">${label}</a> ${name}</td>
      <td>
        ${isSecondMarking && badge('plain', 'Second marking')}
        ${selfNaming.length > 0 && badge('warn', 'Names its author')}
      </td>
      <td class="number">${outOf > 0 && html`${earned} / ${outOf}${meter(earned / outOf)}`}</td>
    </tr>`;
  };
  const sheets = [...new Set(entries.flatMap(({ sheet }) => sheet ?? []))];
  const steps = [
    `In ${listOf(sheets) || 'your worksheet'}, fill in ${listOf(markedColumns(assignment))} for each student. A blank is not a 0: it holds the mark back.`,
    'The student reads what you write in the comment columns. It may be Markdown, and a place such as src/game.ts:12 shows them those lines.',
    'Leave student_id and fingerprint as they are, save the sheet as CSV or .xlsx, and send it back.',
    'These pages show the hidden tests, so keep them from students.',
  ];
  return htmlPage({
    title: marker ? `${assignment.title}: ${marker}` : assignment.title,
    below: `${count(entries.length, 'student')} to mark${assignment.policy.anonymous ? ', anonymously' : ''}`,
    width: 'narrow',
    body: [
      section('steps', 'What to do', list(steps)),
      asksQuestions(assignment) &&
        section(
          'interviews',
          'Interviews',
          html`<a href="${INTERVIEWS_PAGE}">Questions and answers to print</a>`,
        ),
      section(
        'students',
        'Students',
        html`<table>
          <thead>
            <tr>
              <th>Student</th>
              <td></td>
              <th class="number">Automatic marks</th>
            </tr>
          </thead>
          <tbody>
            ${entries.map(rowOf)}
          </tbody>
        </table>`,
      ),
      section('levels', 'What to mark', descriptorsView(assignment)),
    ],
  });
}
