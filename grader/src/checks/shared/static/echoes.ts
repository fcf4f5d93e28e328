// A line that was left out may have declared a name, used one, or returned a value. What follows from that is no fault.
import ts from 'typescript';
import type { Finding } from '../../evidence';
import type { LeftOut } from './repair';
import { nodesOf } from './syntax-tree';

const NAME = /[\p{L}_$#][\p{L}\d_$]*/gu;
const DECLARING = [
  /\b(?:const|let|var|function\*?|class|interface|type|enum|namespace)\s+(?:[[{][^=]*|[^\s(=:<]+)/g,
  /^\s*(?:import\b|export\s*\{).*/g,
  /\bthis\.\S+\s*=(?!=)|[^\s(,]+\s*:|^\s*(?:private|public|protected|static|readonly)\b[^=(]*|^\s*\S+\s*=(?![=>])/g,
];

/** A name, a member, an export or an assignment is missing. */
const LACKS_A_NAME = /^TS(2304|2552|2305|2724|2459|2614|2339|2551|2353|2739|2741|2454|2564|18004)$/;
const LACKS_A_RETURN = /^TS(2355|2366|2378|7030)$/;
const LACKS_A_USE = /unused|prefer-const|unassigned|useless-assignment/;
const LACKS_A_STATEMENT = /no-empty|require-yield|no-fallthrough/;

function quotesOneOf(message: string, texts: readonly string[]): boolean {
  const names = new Set(texts.flatMap((text) => text.match(NAME) ?? []));
  const quoted = /'([^']*)'/.exec(message.replace(/^Module '[^']*'|^'"[^']*'/, ''))?.[1];
  return quoted !== undefined && names.has(quoted);
}

/** The lines that were left out of the innermost function around a finding, or else of its whole file. */
function leftOutNear(finding: Finding, tree: ts.SourceFile, leftOut: readonly LeftOut[]): LeftOut[] {
  const lineOf = (position: number): number => tree.getLineAndCharacterOfPosition(position).line + 1;
  const holds = (node: ts.Node, line: number): boolean =>
    lineOf(node.getStart()) <= line && line <= lineOf(node.end);
  const around = [...nodesOf(tree)].findLast((node) => ts.isFunctionLike(node) && holds(node, finding.line));
  return leftOut.filter(({ line }) => around === undefined || holds(around, line));
}

/** @param anywhere What was left out of every file, since one file imports from another. */
export function isTypeEcho(
  finding: Finding,
  tree: ts.SourceFile,
  leftOut: readonly LeftOut[],
  anywhere: readonly LeftOut[],
): boolean {
  if (LACKS_A_NAME.test(finding.rule)) {
    const declarations = anywhere.flatMap(({ text }) => DECLARING.flatMap((form) => text.match(form) ?? []));
    return quotesOneOf(finding.message, declarations);
  }
  if (leftOut.length === 0 || !LACKS_A_RETURN.test(finding.rule)) return false;
  return leftOutNear(finding, tree, leftOut).some(({ text }) => /\b(return|throw)\b/.test(text));
}

/** @param endLine The last line of what the finding is about. */
export function isLintEcho(finding: Finding, endLine: number, leftOut: readonly LeftOut[]): boolean {
  const texts = leftOut.map(({ text }) => text);
  if (LACKS_A_USE.test(finding.rule)) return quotesOneOf(finding.message, texts);
  const isInside = ({ line }: LeftOut): boolean => finding.line - 1 <= line && line <= endLine;
  return LACKS_A_STATEMENT.test(finding.rule) && leftOut.some(isInside);
}
