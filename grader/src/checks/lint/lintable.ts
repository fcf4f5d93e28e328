import type { Linter } from 'eslint';
import ts from 'typescript';
import type { LeftOut } from '../shared/static/repair';
import { nodesOf, parse, syntaxErrors } from '../shared/static/syntax-tree';

/**
 * ESLint's parser refuses some text that TypeScript's accepts, such as `public function f() {}`, and then reports
 * nothing else. This blanks the least that it can at that place: a word, an expression or a statement.
 */
export function withoutRefusal(
  path: string,
  text: string,
  { line, column }: Linter.LintMessage,
): { text: string; leftOut: LeftOut[] } | undefined {
  const tree = parse(path, text);
  // This parser counts columns from 0.
  const position = tree.getLineStarts()[line - 1] + column;
  const around = [...nodesOf(tree)].filter((node) => node.pos <= position && position <= node.end);
  for (const node of around.sort((a, b) => a.getWidth() - b.getWidth())) {
    const [start, taken] = [node.getStart(), node.getText()];
    if (taken.trim() === '' || (node.end === position && !ts.isStatement(node))) continue;
    const rest = text.slice(0, start) + taken.replace(/./g, ' ') + text.slice(node.end);
    if (syntaxErrors(parse(path, rest)).length > 0) continue;
    const firstLine = tree.getLineAndCharacterOfPosition(start).line + 1;
    const leftOut = taken.split('\n').map((part, index) => ({ line: firstLine + index, text: part }));
    return { text: rest, leftOut };
  }
  return undefined;
}
