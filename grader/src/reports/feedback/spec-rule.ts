import type { TestName } from '../../checks/evidence';

const LONGEST_RULE = 420;

function plain(markdown: string): string {
  // The stars of `***` in code are text.
  return markdown
    .replace(/`([^`]*)`|\*\*|`/g, '$1')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

const PARAGRAPH = String.raw`([^]*?)(?=\n\s*\n|\n\d+\. |(?![^]))`;
/** As far as the next rule, heading, signature, picture or marker. */
const PASSAGE = String.raw`([^]*?)(?=\n(?:#+ |\*\*(?:Rule )?[a-z]?\d+[.:]|\d+\. \*\*|\x60{3}ts|!\[|<!--)|(?![^]))`;

/** The spec's own Markdown for a rule, if it has a heading or a paragraph that starts with its number. */
function ruleMarkdown(spec: string, number: string, rest: string): string | undefined {
  const patterns = [
    String.raw`^#+ Rule ${number}\b.*\n\s*${rest}`,
    String.raw`^\*\*(?:Rule )?${number}[.:]${rest}`,
    String.raw`^${number}\. (?=\*\*)${rest}`,
  ];
  const found = patterns
    .map((pattern) => [...spec.replaceAll('\r\n', '\n').matchAll(new RegExp(pattern, 'gim'))])
    .find((all) => all.length > 0);
  // Two lists may both have this number.
  return found?.length === 1 ? found[0][1] : undefined;
}

/** The rules that a test's titles name, as "rules 10, 13 and 14" names three. */
export function rulesCitedBy({ titles }: TestName): string[] {
  const cited = /\brules? ([a-z]?\d{1,3}\b(?:(?:,| and| to) [a-z]?\d{1,3}\b)*)/i.exec(
    titles.toReversed().join(' '),
  );
  return cited?.[1].toUpperCase().match(/[A-Z]?\d+/g) ?? [];
}

/** The whole of a rule in the spec's Markdown, without its number. */
export function ruleSource(spec: string, number: string): string | undefined {
  return ruleMarkdown(spec, number, PASSAGE);
}

/** The whole of a rule as plain text, with its lists, tables and diagrams. A paragraph is one line. */
export function rulePassage(spec: string, number: string): string | undefined {
  const markdown = ruleSource(spec, number);
  if (markdown === undefined) return undefined;
  const blocks = markdown.split(/^ *```.*\n?/m).flatMap((piece, index) => {
    if (index % 2 === 1) return piece.trimEnd();
    const paragraphs = piece.replace(/^ *> ?|^ *\|[-| :]+\|\n/gm, '').split(/\n\s*\n/);
    return paragraphs.map((text) =>
      text
        .split(/\n(?= *(?:- |\d+\. |\|))/)
        .map(plain)
        .join('\n'),
    );
  });
  return `Rule ${number}: ${blocks.filter(Boolean).join('\n\n')}`;
}

/** The rule that a test's title names, as in "rule 6: captures in all directions", quoted from the spec. */
export function ruleOf(spec: string, test: TestName): string | undefined {
  const [number] = rulesCitedBy(test);
  const text = number && plain(ruleMarkdown(spec, number, PARAGRAPH) ?? '');
  if (!text) return undefined;
  const cut = text.length > LONGEST_RULE ? `${text.slice(0, text.lastIndexOf(' ', LONGEST_RULE))} …` : text;
  return `Rule ${number}: ${cut}`;
}
