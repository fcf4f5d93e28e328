import type { TestName } from '../../checks/evidence';
import { ruleSource, rulesCitedBy } from './spec-rule';

/** In characters, of words and of diagrams and tables. Past either, the rest of a rule is left to the spec. */
const MOST = { words: 900, drawn: 900 };

/** Fenced diagrams, which may hold blank lines, and the paragraphs, lists and tables between them. */
const PART = /^ *```[^]*?^ *```|^.*\S.*(?:\n(?! *```).*\S.*)*/gm;

/** Away from the spec, its pictures and links lead nowhere. Its lines are joined, since a comment keeps its line breaks. */
function standalone(part: string): string {
  if (/^ *```/.test(part)) return part;
  return part
    .replace(/!\[[^\]]*\]\([^)]*\)/g, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/^ *> ?/gm, '')
    .replace(/\n *(?![ |]|[-*] |\d+\. )/g, ' ')
    .trim();
}

/** The rule's number may have been inside its bold title, as in `**9. Fright.**`, which leaves the closing stars alone. */
function withBoldOpened(words: string): string {
  const stars = words.replace(/`[^`]*`/g, '').split('**').length - 1;
  return stars % 2 === 0 ? words : `**${words}`.replace(/^\*{4} */, '');
}

/** The rule that a test's title names, as in "rule 6: captures in all directions": the spec's Markdown, with its diagrams. */
export function quotedRule(spec: string, test: TestName): string | undefined {
  const [number] = rulesCitedBy(test);
  const parts =
    ((number && ruleSource(spec, number)) ?? '').match(PART)?.map(standalone).filter(Boolean) ?? [];
  if (parts.length === 0) return undefined;
  const isDrawn = (part: string): boolean => /^ *(```|\|)/.test(part);
  parts.unshift(`Rule ${number}: ${isDrawn(parts[0]) ? '' : withBoldOpened(parts.shift() as string)}`);

  const kept: string[] = [];
  const left = { ...MOST };
  for (const part of parts) {
    const kind = isDrawn(part) ? 'drawn' : 'words';
    const isCut = part.length > left[kind];
    if (isCut && kind === 'words') kept.push(`${part.slice(0, part.lastIndexOf(' ', left.words) + 1)}…`);
    if (isCut) return [...kept, 'The spec has the rest.'].join('\n\n');
    left[kind] -= part.length;
    kept.push(part);
  }
  return kept.join('\n\n');
}
