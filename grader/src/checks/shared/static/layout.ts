import ts from 'typescript';
import { nodesOf } from './syntax-tree';

function childrenOf(node: ts.Node): readonly ts.Node[] | undefined {
  if (ts.isSourceFile(node) || ts.isBlock(node) || ts.isModuleBlock(node)) return node.statements;
  if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node)) return node.members;
  if (ts.isCaseBlock(node)) return node.clauses;
  return ts.isObjectLiteralExpression(node) ? node.properties : undefined;
}

/** How often the indentation tells another story than the braces do. */
export function layoutFaults(tree: ts.SourceFile): number {
  const starts = tree.getLineStarts();
  const lines = starts.map((start, index) => tree.text.slice(start, starts[index + 1]));
  const lineAt = (position: number): string => lines[tree.getLineAndCharacterOfPosition(position).line];
  const indentAt = (position: number): number => lineAt(position).search(/\S/);
  const indentOf = (node: ts.Node): number => indentAt(node.getStart(tree));

  let faults = 0;
  for (const node of nodesOf(tree)) {
    const children = childrenOf(node);
    if (children === undefined) continue;
    const indents = children.map(indentOf);
    faults += indents.filter((indent) => indent !== indents[0]).length;
    const closesAlone = !ts.isSourceFile(node) && /^\s*\}[\s);,]*$/.test(lineAt(node.end));
    if (closesAlone && ![node, node.parent].map(indentOf).includes(indentAt(node.end))) faults++;
  }
  return faults;
}
