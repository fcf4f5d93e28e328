import { posix } from 'node:path';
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

/** A function that is all that its file exports may have no name but the file's. */
function nameOfWhole(node: ts.Node): string {
  const stem = posix.parse(node.getSourceFile().fileName).name;
  const camel = stem.replace(/[\W_]+(.?)/g, (_, letter: string) => letter.toUpperCase()).replace(/^\d+/, '');
  return (node as ts.FunctionExpression).name?.text ?? (isFreeWord(camel) ? camel : 'exported');
}

/** Whether a variable may have this name. */
export function isFreeWord(word: string): boolean {
  const isKeyword = ts.identifierToKeywordKind(ts.factory.createIdentifier(word)) !== undefined;
  return !isKeyword && !['', 'eval', 'arguments'].includes(word);
}

/** What CommonJS declares with `exports.f = () => {}` or `module.exports = { f() {} }`. */
function assignedNames({ left, right }: ts.BinaryExpression): TopName[] {
  const [code, name] = /^(?:module\.)?exports(?:\.(\w+))?$/.exec(left.getText()) ?? [];
  if (code === undefined) return [];
  if (!ts.isObjectLiteralExpression(right)) return [{ name: name ?? nameOfWhole(right), code, node: right }];
  return (name === undefined ? [...right.properties] : []).flatMap((member) => {
    const node = ts.isPropertyAssignment(member) ? member.initializer : member;
    const own = member.name && ts.isIdentifier(member.name) && member.name.text;
    return own ? [{ name: own, code: `module.exports.${own}`, node }] : [];
  });
}

function declaredNames(statement: ts.Statement): TopName[] {
  const isDefault =
    (ts.getCombinedModifierFlags(statement as ts.DeclarationStatement) & ts.ModifierFlags.Default) !== 0;
  if (ts.isExportAssignment(statement) || (isDefault && !(statement as ts.DeclarationStatement).name)) {
    const node = ts.isExportAssignment(statement) ? statement.expression : statement;
    return [{ name: nameOfWhole(node), code: 'exports.default', node }];
  }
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
