import type { TestName } from '../../checks/evidence';

const LONGEST_RULE = 420;

function plain(markdown: string): string {
  return markdown
    .replace(/\*\*|`/g, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The spec's own words for a rule, if it has a heading or a paragraph that starts with its number. */
function ruleText(spec: string, number: string): string | undefined {
  const rest = String.raw`([^]*?)(?=\n\s*\n|\n\d+\. |(?![^]))`;
  const patterns = [
    String.raw`^#+ Rule ${number}\b.*\n\s*${rest}`,
    String.raw`^\*\*(?:Rule )?${number}[.:]${rest}`,
    String.raw`^${number}\. (?=\*\*)${rest}`,
  ];
  const found = patterns
    .map((pattern) => [...spec.matchAll(new RegExp(pattern, 'gim'))])
    .find((all) => all.length > 0);
  // Two lists may both have this number.
  return found?.length === 1 ? plain(found[0][1]) : undefined;
}

/** The rule that a test's title names, as in "rule 6: captures in all directions", quoted from the spec. */
export function ruleOf(spec: string, { titles }: TestName): string | undefined {
  const number = /\brules? (\d{1,3})\b/i.exec(titles.toReversed().join(' '))?.[1];
  const text = number && ruleText(spec.replaceAll('\r\n', '\n'), number);
  if (!text) return undefined;
  const cut = text.length > LONGEST_RULE ? `${text.slice(0, text.lastIndexOf(' ', LONGEST_RULE))} …` : text;
  return `Rule ${number}: ${cut}`;
}
