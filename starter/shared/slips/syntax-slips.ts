import ts from 'typescript';
import { within, type Code } from './code';
import type { Slip, SlipKind } from './slip';

const OPENERS = '{([';
const CLOSERS = '})]';

interface Bracket {
  readonly symbol: string;
  readonly line: number;
  /** Of the line on which its statement starts. */
  readonly indent: number;
}

/** The file's lines, with texts, patterns and comments blanked out. */
function bareLines(tree: ts.SourceFile): string[] {
  const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
  const isText = (node: ts.Node): boolean => ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node);
  let bare = '';
  for (const node of within(tree).filter(isText)) {
    bare += tree.text.slice(bare.length, node.getStart()) + node.getText().replace(/[^\n]/g, '0');
  }
  return (bare + tree.text.slice(bare.length)).replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, blank).split('\n');
}

/** The compiler notices a missing brace only at the end of the file. Indentation shows where it belongs. */
function unmatchedBracket(lines: readonly string[]): Bracket | undefined {
  const all = lines.join('');
  const surplus = [0, 1, 2].map((kind) => all.split(OPENERS[kind]).length - all.split(CLOSERS[kind]).length);
  const kind = surplus.findIndex((amount) => amount !== 0);
  if (kind < 0) return undefined;
  const isUnclosed = surplus[kind] > 0;
  const open: Bracket[] = [];
  for (const [index, text] of lines.entries()) {
    const start = text.search(/\S/);
    let indent = start;
    if (isUnclosed && /^export\b/.test(text) && open.length > 0) return open.at(-1);
    for (const { 0: symbol, index: column } of text.matchAll(/[{}()[\]]/g)) {
      const bracket = { symbol, line: index + 1, indent };
      if (OPENERS.includes(symbol)) {
        open.push(bracket);
        continue;
      }
      const opener = open.pop();
      if (opener === undefined) return bracket;
      const isPair = OPENERS.indexOf(opener.symbol) === CLOSERS.indexOf(symbol);
      const shift = column === start && symbol === '}' && kind === 0 ? start - opener.indent : 0;
      if (isUnclosed && (!isPair || shift < 0)) return opener;
      if (!isUnclosed && (!isPair || shift > 0)) return bracket;
      indent = Math.min(indent, opener.indent);
    }
  }
  return open.at(-1);
}

function bracketSlip(code: Code, tree: ts.SourceFile): Slip | undefined {
  const bracket = unmatchedBracket(bareLines(tree));
  if (bracket === undefined) return undefined;
  const { symbol: name, line } = bracket;
  const at = code.quote({ file: tree.fileName, line });
  return OPENERS.includes(name)
    ? { kind: 'unclosed-bracket', at, name, other: CLOSERS[OPENERS.indexOf(name)] }
    : { kind: 'extra-bracket', at, name, other: OPENERS[CLOSERS.indexOf(name)] };
}

/** Explains what the compiler or V8 said of a file that does not parse. */
export function syntaxSlip(code: Code, place: { file: string; line: number }, message: string): Slip {
  const tree = code.tree(place.file);
  const at = code.quote(place);
  const text = at?.text ?? '';
  const slip = (kind: SlipKind): Slip => ({ kind, at });
  if (tree === undefined) return { kind: 'unreadable-code', error: message };

  if (/[‘’“”]/.test(text) && /Invalid (character|or unexpected)/.test(message)) return slip('curly-quotes');
  const hasOpenText = code.nodesAt(place).some((node) => ts.isStringLiteral(node) && node.isUnterminated);
  if (hasOpenText || /^Unterminated string/.test(message)) return slip('unclosed-text');
  if (message.startsWith("'*/' expected")) {
    const line = tree.text.slice(0, tree.text.lastIndexOf('/*')).split('\n').length;
    return { kind: 'unclosed-comment', at: code.quote({ file: place.file, line }) };
  }
  const twice = /^Identifier '(.+)' has already been declared/.exec(message);
  if (twice) return { kind: 'declared-twice', at, name: twice[1] };
  const unmatched = bracketSlip(code, tree);
  if (unmatched) return unmatched;
  if (/^await is only valid/.test(message) || (/^Unexpected/.test(message) && /\bawait\b/.test(text)))
    return slip('await-outside-async');
  if (/^(\} *)?else\b/.test(text) && /^(Declaration or statement|Unexpected token 'else')/.test(message))
    return slip('stray-else');
  if (/\b(if|while) +[^( ]/.test(text) && message.startsWith("'(' expected")) return slip('bare-condition');
  if (message.startsWith("',' expected")) return slip('missing-comma');
  return { kind: 'unreadable-code', at, error: message };
}
