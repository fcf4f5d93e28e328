import ts from 'typescript';
import { sealedProgram } from '../shared/static/sealed-program';
import { nodesOf } from '../shared/static/syntax-tree';
import { NO_LIBRARY } from '../shared/static/type-library';

/** The names that each file exports, by file name. */
function exportedNames(trees: readonly ts.SourceFile[]): Map<string, Set<string>> {
  const checker = sealedProgram(trees, NO_LIBRARY).getTypeChecker();
  return new Map(
    trees.map((tree) => [tree.fileName, new Set(exportsOf(checker, tree).map(({ name }) => name))]),
  );
}

function exportsOf(checker: ts.TypeChecker, tree: ts.SourceFile): ts.Symbol[] {
  const module = checker.getSymbolAtLocation(tree);
  return module ? checker.getExportsOfModule(module) : [];
}

/** Code that runs only if something names it. */
function waitsToBeNamed(node: ts.Node): boolean {
  return (
    ts.isClassDeclaration(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isExportAssignment(node) ||
    (ts.isVariableDeclaration(node) &&
      ts.isIdentifier(node.name) &&
      ts.isVariableDeclarationList(node.parent))
  );
}

/** Text that names a class without making use of it: types, imports, and `X;` or `new X();` alone. */
function isIdle(node: ts.Node): boolean {
  if (ts.isHeritageClause(node)) return node.token === ts.SyntaxKind.ImplementsKeyword;
  if (ts.isExpressionStatement(node) || ts.isVoidExpression(node)) {
    const { expression } = node;
    return ts.isIdentifier(expression) || (ts.isNewExpression(expression) && !expression.arguments?.length);
  }
  return (
    (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isImportDeclaration(node) ||
    ts.isExportDeclaration(node)
  );
}

function hasSubstance(node: ts.ClassLikeDeclaration): boolean {
  const extendsAnother = node.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  return extendsAnother === true || node.members.some((member) => !ts.isSemicolonClassElement(member));
}

export interface ClassCensus {
  readonly used: readonly ts.ClassLikeDeclaration[];
  readonly unused: readonly ts.ClassLikeDeclaration[];
}

/** Follows names outwards from what the starter exports, which is all that the tests and the game can call. */
export function classCensus(trees: readonly ts.SourceFile[], starter: readonly ts.SourceFile[]): ClassCensus {
  const checker = sealedProgram(trees, NO_LIBRARY).getTypeChecker();
  // A Set visits what is added while it is iterated, so it is its own work list.
  const reached = new Set<ts.Node>();
  const classes = new Set<ts.Node>();

  const reach = (symbol: ts.Symbol | undefined): void => {
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of target?.declarations ?? []) {
      if (waitsToBeNamed(declaration)) reached.add(declaration).add(declaration.getSourceFile());
    }
  };
  const visit = (node: ts.Node): void => {
    if (ts.isClassLike(node) && hasSubstance(node)) classes.add(node);
    if (ts.isShorthandPropertyAssignment(node)) reach(checker.getShorthandAssignmentValueSymbol(node));
    if (ts.isIdentifier(node)) reach(checker.getSymbolAtLocation(node));
    ts.forEachChild(node, (child) => {
      if (!waitsToBeNamed(child) && !isIdle(child)) visit(child);
    });
  };

  const front = exportedNames(starter);
  const isOpen = [...front.values()].every((names) => names.size === 0);
  for (const tree of trees) {
    const names = front.get(tree.fileName);
    if (names) reached.add(tree);
    for (const symbol of exportsOf(checker, tree)) if (isOpen || names?.has(symbol.name)) reach(symbol);
  }
  for (const node of reached) visit(node);

  const all = trees.flatMap((tree) => [...nodesOf(tree)].filter(ts.isClassLike));
  return { used: all.filter((node) => classes.has(node)), unused: all.filter((node) => !classes.has(node)) };
}
