import ts from 'typescript';

function ownName(node: ts.Node): string | undefined {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  const { name } = node as ts.NamedDeclaration;
  return name && (ts.isIdentifier(name) || ts.isPrivateIdentifier(name)) ? name.text : undefined;
}

function isMember(node: ts.Node): boolean {
  const isMethod = ts.isMethodDeclaration(node) && ts.isObjectLiteralExpression(node.parent);
  return ts.isClassElement(node) && (ts.isClassLike(node.parent) || isMethod);
}

/** The declaration at the top of a file that holds a node or, in a class or an object, the member that does. */
export interface Owner {
  /** Such as `flips`, `Board.place` or `MAX_LIVES`. Empty for a statement that declares nothing. */
  readonly name: string;
  readonly node: ts.Node;
}

function topName(statement: ts.Node, path: readonly ts.Node[]): string {
  if (ts.isVariableStatement(statement))
    return ownName(path.find(ts.isVariableDeclaration) ?? statement.declarationList.declarations[0]) ?? '';
  const assigned = ts.isExpressionStatement(statement) && statement.expression;
  // As in `exports.flips = function () {}`.
  if (assigned && ts.isBinaryExpression(assigned) && ts.isPropertyAccessExpression(assigned.left))
    return assigned.left.name.text === 'exports' ? '' : assigned.left.name.text;
  return ownName(statement) ?? '';
}

export function ownerOf(node: ts.Node): Owner {
  const path: ts.Node[] = [];
  for (let next = node; !ts.isSourceFile(next); next = next.parent) path.unshift(next);
  if (path.length === 0) return { name: '', node };
  const top = topName(path[0], path);
  const first = path.find((each) => isMember(each) || ts.isFunctionLike(each));
  if (first === undefined || !isMember(first)) return { name: top, node: path[0] };
  return { name: [top, ownName(first)].filter(Boolean).join('.'), node: first };
}
