import ts from 'typescript';
import { nodesOf, parse, readWithinLimits } from '../checks/shared/static/syntax-tree';
import type { Files } from '../basics/files';
import { rolesOf } from '../course/file-roles';
import type { Shape } from '../course/project-shape';

/** A function, method, getter or constructor at the top of a file, or in a class or object there. */
export interface Routine {
  readonly file: string;
  readonly line: number;
  /** The top-level name that it is, or is part of. */
  readonly owner: string;
  /** `legalMoves`, or `Tree.grow`. */
  readonly name: string;
  readonly isExported: boolean;
  readonly node: ts.FunctionLikeDeclaration;
  readonly body: ts.ConciseBody;
}

function functionIn(node: ts.Node): ts.FunctionLikeDeclaration | undefined {
  const holdsValue =
    ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) || ts.isPropertyAssignment(node);
  const value = holdsValue ? node.initializer : node;
  return value && ts.isFunctionLike(value) && 'body' in value ? value : undefined;
}

function membersOf(node: ts.Node): readonly ts.NamedDeclaration[] {
  const value = ts.isVariableDeclaration(node) ? node.initializer : node;
  if (value && ts.isClassLike(value)) return value.members;
  return value && ts.isObjectLiteralExpression(value) ? value.properties : [];
}

function namesExportedLater(tree: ts.SourceFile): string[] {
  return tree.statements.flatMap((statement) => {
    if (ts.isExportAssignment(statement)) return [statement.expression.getText()];
    if (/^(module\.exports|exports\.|if \(typeof module)/.test(statement.getText()))
      return statement.getText().match(/(?<=[={,:]\s{0,40})[\w$]+(?=\s*([,;}]|$))/gm) ?? [];
    const clause = ts.isExportDeclaration(statement) ? statement.exportClause : undefined;
    if (clause === undefined || !ts.isNamedExports(clause)) return [];
    return clause.elements.map((element) => (element.propertyName ?? element.name).text);
  });
}

export function routinesIn(file: string, text: string): Routine[] {
  const tree = parse(file, text);
  const exportedLater = namesExportedLater(tree);
  const declarations = tree.statements.flatMap((statement): readonly ts.NamedDeclaration[] => {
    if (ts.isVariableStatement(statement)) return statement.declarationList.declarations;
    return ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement) ? [statement] : [];
  });
  return declarations.flatMap((declaration) => {
    const owner = declaration.name?.getText() ?? 'default';
    const isExported =
      (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export) !== 0 ||
      exportedLater.includes(owner);
    return [declaration, ...membersOf(declaration)].flatMap((part) => {
      const node = functionIn(part);
      if (node?.body === undefined) return [];
      const name = part === declaration ? owner : `${owner}.${part.name?.getText() ?? 'constructor'}`;
      const line = tree.getLineAndCharacterOfPosition(part.getStart()).line + 1;
      return [{ file, line, owner, name, isExported, node, body: node.body }];
    });
  });
}

/** The routines in the source. A file that is too much to read has none. */
export function routinesOf(files: Files, shape?: Shape): Routine[] {
  return Object.entries(files)
    .filter(([file]) => rolesOf(shape).isSource(file))
    .flatMap(([file, text]) => readWithinLimits(() => routinesIn(file, text)).value ?? []);
}

const NOT_WRITTEN = /\bnot (written|implemented)\b|\bunimplemented\b|\bTODO\b/i;

/** Whether it does nothing of its own before it throws "Not written yet". */
export function isStub({ body }: Routine): boolean {
  if (!ts.isBlock(body)) return false;
  const first = body.statements.find((statement) => !/^(super\(|void )/.test(statement.getText()));
  return first !== undefined && ts.isThrowStatement(first) && NOT_WRITTEN.test(first.getText());
}

/** A node's tokens with nothing between them, so that layout, comments and quotes make no difference. */
export function essenceOf(root: ts.Node): string {
  const parts: string[] = [];
  const tree = root.getSourceFile();
  let position = root.getStart();
  const punctuationUpTo = (end: number): string =>
    tree.text.slice(position, end).replace(/\/\/.*|\/\*[^]*?\*\/|[\s;,]/g, '');
  for (const node of nodesOf(root)) {
    if (!ts.isLiteralExpression(node) && !ts.isTemplateLiteralToken(node)) continue;
    parts.push(punctuationUpTo(node.getStart()), JSON.stringify(node.text));
    position = node.end;
  }
  return parts.join('') + punctuationUpTo(root.end);
}

/** Where a name first stands in a text as a whole word, or -1. */
export function findWord(text: string, name: string): number {
  return text.search(new RegExp(`(?<![\\w$])${name.replace(/[^\w]/g, '\\$&')}(?![\\w$])`));
}
