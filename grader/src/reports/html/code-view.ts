import type { Evidence, Finding, SourceLine } from '../../checks/evidence';
import type { Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import { rolesOf } from '../../course/file-roles';
import type { LineComment } from '../../course/sheets';
import { count } from '../../basics/words';
import { linesText } from '../../marking/comments';
import { codeListing, type Remark } from './code-listing';
import { commentHtml } from './comment-html';
import { html, Html, type Content } from './html';
import { badge } from './page';

export const GROUPS = ['Their code', 'Their tests and other files', 'Provided, and unchanged'] as const;

/** The student's own work first. Among their source, the files that the starter names are where to begin. */
export function arranged(
  files: Files,
  { starter, shape }: Materials,
): { file: string; group: (typeof GROUPS)[number] }[] {
  const { isSource } = rolesOf(shape);
  const isGiven = (file: string): boolean => Object.hasOwn(starter, file);
  const groupOf = (file: string): number => {
    if (isGiven(file) && starter[file].trimEnd() === files[file].trimEnd()) return 2;
    return isSource(file) ? 0 : 1;
  };
  return Object.keys(files)
    .map((file) => ({ file, rank: groupOf(file) }))
    .sort((a, b) => a.rank - b.rank || Number(isGiven(b.file)) - Number(isGiven(a.file)))
    .map(({ file, rank }) => ({ file, group: GROUPS[rank] }));
}

function grouped(files: Files, materials: Materials): { title: string; names: string[] }[] {
  const all = arranged(files, materials);
  return GROUPS.map((title) => ({
    title,
    names: all.filter(({ group }) => group === title).map(({ file }) => file),
  })).filter(({ names }) => names.length > 0);
}

function anchorsOf(files: Files): Map<string, string> {
  return new Map(Object.keys(files).map((file, index) => [file, `file${index}`]));
}

function lineCount(text: string): number {
  return text.replace(/\n$/, '').split('\n').length;
}

function commentView(comment: LineComment): Html {
  return html`<blockquote class="prose">
    <p class="faint">${linesText(comment)}</p>
    ${new Html(commentHtml(comment.text))}
  </blockquote>`;
}

/** A student's files, with the findings, the uncovered lines and any comments marked. */
export function codeView(
  files: Files,
  evidence: Evidence | undefined,
  materials: Materials,
  lineComments: readonly LineComment[] = [],
): Content {
  const remarks = evidence === undefined ? [] : remarksIn(evidence);
  const uncovered = new Map(Object.entries(evidence?.coverage?.uncovered ?? {}));
  const anchors = anchorsOf(files);
  const groups = grouped(files, materials);
  const fileView = (file: string): Content => {
    const own = remarks.filter((remark) => remark.file === file);
    const comments = lineComments
      .filter((each) => each.file === file)
      .map((each) => ({ to: each.to, view: commentView(each) }));
    const [lines, length] = [uncovered.get(file) ?? [], lineCount(files[file])];
    // The other files are a click away, so that the page stays short.
    const isOpen = groups[0].title === GROUPS[0] && file === groups[0].names[0];
    return html`<details ${isOpen && 'open'}>
      <summary>
        <code>${file}</code> <span class="faint">${count(length, 'line')}</span>
        ${own.length > 0 && badge('warn', count(own.length, 'finding'))}
        ${lines.length > 0 && badge('bad', count(lines.length, 'uncovered line'))}
        ${comments.length > 0 && badge('plain', count(comments.length, 'comment'))}
      </summary>
      ${codeListing(files[file], file, { anchor: anchors.get(file), remarks: own, comments, marked: { as: 'uncovered', lines } })}
    </details>`;
  };
  return groups.map(
    ({ title, names }) =>
      html`<h3>${title}</h3>
        ${names.map(fileView)}`,
  );
}

/** A link to each file of `codeView`, on the same page. */
export function fileList(files: Files, materials: Materials): Content {
  const anchors = anchorsOf(files);
  const links = grouped(files, materials).map(
    ({ title, names }) =>
      html`<p>
        <span class="faint">${title}:</span>
        ${names.map((file) => html`<a href="#${anchors.get(file)}-1">${file}</a> `)}
      </p>`,
  );
  return html`<nav aria-label="Files">${links}</nav>`;
}

/** A link to a line of `codeView`, on the same page. */
export function lineLink(files: Files, { file, line }: SourceLine): Content {
  const index = Object.keys(files).indexOf(file);
  return index < 0 ? `${file}:${line}` : html`<a href="#file${index}-${line}">${file}:${line}</a>`;
}

export function remarksIn({ syntax, types, lint, structure = [] }: Evidence): (Remark & SourceLine)[] {
  const from = (
    findings: readonly Finding[] = [],
    tone: Remark['tone'],
    lead = '',
  ): (Remark & SourceLine)[] =>
    findings.map(({ file, line, rule, message }) => ({
      file,
      line,
      tone,
      text: `${lead}${message} (${rule})`,
    }));
  return [
    ...syntax.map(({ file, line, message }) => ({
      file,
      line,
      tone: 'bad' as const,
      text: `Syntax error: ${message}`,
    })),
    ...from(types?.findings, 'bad'),
    ...from(
      structure.flatMap(({ findings }) => findings),
      'bad',
    ),
    ...from(lint?.findings, 'warn'),
    ...[types, lint].flatMap((check) => [
      ...from(check?.suppressions, 'warn', 'No effect: '),
      ...from(check?.advice, 'warn', 'Advice: '),
    ]),
  ];
}
