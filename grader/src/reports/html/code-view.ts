import type { Evidence, Finding, SourceLine } from '../../checks/evidence';
import type { Files } from '../../basics/files';
import type { FileRoles } from '../../course/file-roles';
import { count } from '../../basics/words';
import { codeListing, type Remark } from './code-listing';
import { html, type Content } from './html';
import { badge } from './page';

/** A student's files, with the compiler's and the linter's findings and the uncovered lines marked. */
export function codeView(files: Files, evidence: Evidence | undefined, { isSource }: FileRoles): Content {
  const remarks = evidence === undefined ? [] : remarksIn(evidence);
  const uncovered = new Map(Object.entries(evidence?.coverage?.uncovered ?? {}));
  return Object.entries(files).map(([file, text], index) => {
    const own = remarks.filter((remark) => remark.file === file);
    const lines = uncovered.get(file) ?? [];
    return html`<details ${isSource(file) && 'open'}>
      <summary>
        <code>${file}</code>
        ${own.length > 0 && badge('warn', count(own.length, 'finding'))}
        ${lines.length > 0 && badge('bad', count(lines.length, 'uncovered line'))}
      </summary>
      ${codeListing(text, file, { anchor: `file${index}`, remarks: own, marked: { as: 'uncovered', lines } })}
    </details>`;
  });
}

/** A link to a line of `codeView`, on the same page. */
export function lineLink(files: Files, { file, line }: SourceLine): Content {
  const index = Object.keys(files).indexOf(file);
  return index < 0 ? `${file}:${line}` : html`<a href="#file${index}-${line}">${file}:${line}</a>`;
}

function remarksIn({ syntax, types, lint, structure = [] }: Evidence): (Remark & SourceLine)[] {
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
