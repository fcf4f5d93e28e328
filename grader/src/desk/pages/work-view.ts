import { causesOf } from '../../app/judging/caseload';
import type { Document } from '../../intake/submission';
import { codeListing, type Remark } from '../../reports/html/code-listing';
import { arranged, GROUPS, remarksIn } from '../../reports/html/code-view';
import { copyName, documentsView } from '../../reports/html/documents-view';
import { failuresView } from '../../reports/html/failures-view';
import { html, type Content, type Html } from '../../reports/html/html';
import { badge } from '../../reports/html/page';
import type { WorkCopy } from '../../store/desk/work-copies';
import type { Marking } from './shell';

/** One thing that the middle of the screen can show. */
interface Sheet {
  readonly id: string;
  readonly name: string;
  readonly group: string;
  readonly notes?: number;
  readonly body: Content;
  /** Its path, if it is code that can be commented on. */
  readonly file?: string;
}

const PROVIDED = GROUPS[2];

function documentView(document: Document): Content {
  if (document.format !== 'pdf') return documentsView([document]);
  return html`<div class="pdf" data-pdf="${copyName(document)}"></div>
    <p><a href="${copyName(document)}" download="${document.file}">Download ${document.file}</a></p>`;
}

function codeSheets({ desk, student }: Marking, { files }: WorkCopy): Sheet[] {
  const { evidence } = student.result;
  const diagnosed = causesOf(desk.assignment, student).flatMap(({ title, place }) =>
    place ? { ...place, tone: 'bad' as const, text: `Diagnosis points here: ${title}` } : [],
  );
  const remarks: (Remark & { file: string })[] = [...diagnosed, ...(evidence ? remarksIn(evidence) : [])];
  const uncovered = new Map(Object.entries(evidence?.coverage?.uncovered ?? {}));
  return arranged(files, desk.assignment.materials).map(({ file, group }) => {
    const anchor = `file${Object.keys(files).indexOf(file)}`;
    const own = remarks.filter((remark) => remark.file === file);
    const marked = { as: 'uncovered', lines: uncovered.get(file) ?? [] } as const;
    const body = codeListing(files[file], file, { anchor, remarks: own, marked });
    return { id: anchor, name: file, file, group, notes: own.length, body };
  });
}

function sheetsOf(marking: Marking, work: WorkCopy): Sheet[] {
  const { assignment } = marking.desk;
  const { evidence } = marking.student.result;
  const written = assignment.documents.map((name, index): Sheet => {
    const document = work.documents.find((each) => each.name === name);
    const body = document ? documentView(document) : html`<p class="lost">No ${name} was handed in.</p>`;
    return { id: `document${index}`, name: document?.file ?? name, group: 'Written work', body };
  });
  const failed = evidence?.tests?.filter(({ verdict }) => verdict.kind !== 'passed').length;
  const body = evidence && failuresView(assignment, evidence, work.files).view;
  const code = codeSheets(marking, work);
  return [
    ...code.filter(({ group }) => group !== PROVIDED),
    ...written,
    ...(body ? [{ id: 'tests', name: 'Tests and checks', group: 'Results', notes: failed, body }] : []),
    ...code.filter(({ group }) => group === PROVIDED),
  ];
}

function sheetList(sheets: readonly Sheet[]): Html {
  const groups = [...new Set(sheets.map(({ group }) => group))].map((title) => {
    const own = sheets.filter(({ group }) => group === title);
    const links = own.map(
      ({ id, name, notes }) =>
        html`<a href="#${id}">${name} ${Boolean(notes) && badge('warn', String(notes))}</a>`,
    );
    return title === PROVIDED
      ? html`<details>
          <summary>${title}</summary>
          ${links}
        </details>`
      : html`<p>${title}</p>
          ${links}`;
  });
  return html`<nav id="sheets" aria-label="Files">${groups}</nav>`;
}

/** The list of files, and each of them. The page's script shows one at a time. */
export function workView(marking: Marking, work: WorkCopy): Content {
  const sheets = sheetsOf(marking, work);
  return html`${sheetList(sheets)}
    <div id="work" tabindex="0" role="region" aria-label="The work">
      ${sheets.map(
        ({ id, name, file, body }, index) =>
          html`<article id="${id}" data-file="${file}" ${index > 0 && 'hidden'}>
            <h2>${name} ${file && html`<span class="faint">Click a line's number to comment</span>`}</h2>
            ${body}
          </article>`,
      )}
    </div>`;
}
