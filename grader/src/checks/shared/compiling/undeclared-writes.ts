import ts from 'typescript';
import { MODULE_SCOPE } from '../../../runtimes/subject/bridge';
import { nodesOf } from '../static/syntax-tree';

/** Where the compiler records the names that a scope declares. The public way to ask needs a whole program. */
interface Scope {
  readonly locals?: ReadonlyMap<ts.__String, ts.Symbol>;
}

function isWritten(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent))
    return parent.left === node && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.initializer === node;
  if (ts.isPropertyAssignment(parent)) return parent.initializer === node && isWritten(parent.parent);
  if (ts.isShorthandPropertyAssignment(parent)) return parent.name === node && isWritten(parent.parent);
  if (ts.isSpreadAssignment(parent)) return isWritten(parent.parent);
  return (ts.isArrayLiteralExpression(parent) || ts.isSpreadElement(parent)) && isWritten(parent);
}

function isDeclared(name: ts.Identifier): boolean {
  const declares = (node: ts.Node): boolean => {
    const declarations = (node as Scope).locals?.get(name.escapedText)?.declarations ?? [];
    const isOwnName =
      (ts.isFunctionExpression(node) || ts.isClassLike(node)) && node.name?.text === name.text;
    const exists = (one: ts.Declaration): boolean =>
      !ts.isTypeAliasDeclaration(one) &&
      !ts.isInterfaceDeclaration(one) &&
      !(ts.getCombinedModifierFlags(one) & ts.ModifierFlags.Ambient);
    return isOwnName || declarations.some(exists);
  };
  return MODULE_SCOPE.includes(name.text) || ts.findAncestor(name, declares) !== undefined;
}

/**
 * `for (i = 0; …)` with no `let` throws in strict code, but not under Jest, whose global object is a proxy.
 * There it makes a global, so here it does too. It is still a type error.
 */
export const undeclaredWritesAsGlobals: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const writes = new Set(
    [...nodesOf(file)].filter((node) => ts.isIdentifier(node) && isWritten(node) && !isDeclared(node)),
  );
  if (writes.size === 0) return file;
  const { factory } = context;
  const asGlobal = (name: ts.Identifier): ts.Expression =>
    ts.setTextRange(
      factory.createPropertyAccessExpression(factory.createIdentifier('globalThis'), name.text),
      name,
    );
  const visit = (node: ts.Node): ts.Node => {
    if (ts.isShorthandPropertyAssignment(node) && writes.has(node.name)) {
      const [target, otherwise] = [asGlobal(node.name), node.objectAssignmentInitializer];
      const value = otherwise ? factory.createAssignment(target, otherwise) : target;
      return factory.createPropertyAssignment(node.name.text, value);
    }
    return writes.has(node) ? asGlobal(node as ts.Identifier) : ts.visitEachChild(node, visit, context);
  };
  return ts.visitEachChild(file, visit, context);
};
