import ts from 'typescript';
import { hasBody } from './work';

/** Something declared at the top of a file, which a question may name whether it is exported or not. */
export interface TopName {
  readonly name: string;
  /** How the file's own code reaches it. */
  readonly code: string;
  /** A function, a class or an enum. */
  readonly node: ts.Node;
}

/** What CommonJS declares with `exports.f = () => {}` or `module.exports = { f() {} }`. */
function assignedNames({ left, right }: ts.BinaryExpression): TopName[] {
  const [code, name] = /^(?:module\.)?exports(?:\.(\w+))?$/.exec(left.getText()) ?? [];
  if (code === undefined) return [];
  if (name !== undefined) return [{ name, code, node: right }];
  return (ts.isObjectLiteralExpression(right) ? [...right.properties] : []).flatMap((member) => {
    const node = ts.isPropertyAssignment(member) ? member.initializer : member;
    const own = member.name && ts.isIdentifier(member.name) && member.name.text;
    return own ? [{ name: own, code: `module.exports.${own}`, node }] : [];
  });
}

function declaredNames(statement: ts.Statement): TopName[] {
  if (ts.isExpressionStatement(statement))
    return ts.isBinaryExpression(statement.expression) ? assignedNames(statement.expression) : [];
  const declarations: readonly ts.Node[] = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations
    : [statement];
  return declarations.flatMap((declaration) => {
    const { name, initializer = declaration } = declaration as ts.VariableDeclaration;
    return name && ts.isIdentifier(name) ? [{ name: name.text, code: name.text, node: initializer }] : [];
  });
}

export function topNames(tree: ts.SourceFile): TopName[] {
  return tree.statements
    .flatMap(declaredNames)
    .filter(({ node }) => hasBody(node) || ts.isClassLike(node) || ts.isEnumDeclaration(node));
}
