import ts from 'typescript';

/** CommonJS has these in scope already, and an ES module often declares its own. */
const REDECLARED = /^(const|let) (?=(__dirname|__filename|require|module) =)/gm;

function isImportMeta(node: ts.Node): boolean {
  return ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword;
}

function isOwnCreateRequire(node: ts.Node): boolean {
  if (!ts.isCallExpression(node) || node.arguments.length !== 1) return false;
  const callee = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
  const [from] = node.arguments;
  return (
    ts.isIdentifier(callee) &&
    callee.text === 'createRequire' &&
    ts.isPropertyAccessExpression(from) &&
    isImportMeta(from.expression)
  );
}

function importMeta(factory: ts.NodeFactory): ts.Expression {
  const name = (text: string): ts.Identifier => factory.createIdentifier(text);
  const member = factory.createPropertyAccessExpression;
  const call = (callee: ts.Expression, argument: ts.Expression): ts.Expression =>
    factory.createCallExpression(callee, undefined, [argument]);
  const urlModule = call(name('require'), factory.createStringLiteral('node:url'));
  return factory.createParenthesizedExpression(
    factory.createObjectLiteralExpression([
      factory.createPropertyAssignment(
        'url',
        member(call(member(urlModule, 'pathToFileURL'), name('__filename')), 'href'),
      ),
      factory.createPropertyAssignment('filename', name('__filename')),
      factory.createPropertyAssignment('dirname', name('__dirname')),
    ]),
  );
}

/** Writes `import.meta` and `createRequire(import.meta.url)` in CommonJS's terms. */
export const importMetaAsCommonJs: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const visit = (node: ts.Node): ts.Node => {
    if (isOwnCreateRequire(node)) return ts.setTextRange(context.factory.createIdentifier('require'), node);
    if (isImportMeta(node)) return ts.setTextRange(importMeta(context.factory), node);
    return ts.visitEachChild(node, visit, context);
  };
  return /\bimport\s*\.\s*meta\b/.test(file.text) ? ts.visitEachChild(file, visit, context) : file;
};

/** An ES module's imports are loaded before any of its statements run, wherever they stand. */
export const importsFirst: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const imports = file.statements.filter(ts.isImportDeclaration);
  if (imports.every((statement, index) => file.statements[index] === statement)) return file;
  const rest = file.statements.filter((statement) => !ts.isImportDeclaration(statement));
  return context.factory.updateSourceFile(file, [...imports, ...rest]);
};

function isAsyncMock(node: ts.Node): boolean {
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return false;
  const factory = node.arguments[1];
  const isAsync = factory && ts.getCombinedModifierFlags(factory as never) & ts.ModifierFlags.Async;
  return node.expression.getText() === 'vi.mock' && Boolean(isAsync);
}

/** Whether a file waits outside any function: with `await`, or for an async factory of `vi.mock`. */
export function awaitsAtTop(node: ts.Node): boolean {
  if (ts.isAwaitExpression(node) || isAsyncMock(node)) return true;
  if (ts.isForOfStatement(node) && node.awaitModifier) return true;
  return !ts.isFunctionLike(node) && node.forEachChild(awaitsAtTop) === true;
}

/** The same code, in the same columns, with `var` for the declarations that would clash with CommonJS's names. */
export function withoutClashes(code: string): string {
  return code.replace(REDECLARED, (declaration) => 'var'.padEnd(declaration.length));
}
