import ts from 'typescript';
import { isUse } from '../shared/edits/names-in-scope';
import { nodesOf } from '../shared/static/syntax-tree';
import { fieldsAround } from './fields';
import { EMPTY_LIST, isAssigned, mayBeFilled, PLAIN_VALUE } from './uses';

/** A function's signs of something left out. */
export interface Leftovers {
  /** Its names that are never used. Right code has these too, now and then. */
  readonly unused: ReadonlySet<string>;
  /** Whether a counter never changes, a list is never filled, a field is never set, or a pair of braces is empty. */
  readonly isHollow: boolean;
}

function isIdle(declaration: ts.Node, uses: readonly ts.Node[]): boolean {
  if (!ts.isVariableDeclaration(declaration) || !ts.isVariableDeclarationList(declaration.parent))
    return false;
  const first = declaration.initializer?.getText() ?? '';
  if (EMPTY_LIST.test(first)) return !uses.some(mayBeFilled);
  const { flags, parent } = declaration.parent;
  const isLoopItem = ts.isForOfStatement(parent) || ts.isForInStatement(parent);
  return (flags & ts.NodeFlags.Let) !== 0 && PLAIN_VALUE.test(first) && !isLoopItem && !uses.some(isAssigned);
}

function isEmptyBody(node: ts.Node): boolean {
  const { parent } = node;
  const isBody =
    ts.isIfStatement(parent) || ts.isIterationStatement(parent, false) || ts.isFunctionLike(parent);
  return isBody && ts.isBlock(node) && node.statements.length === 0;
}

function search(owner: ts.Node): Leftovers {
  const declarations: [string, ts.Node][] = [];
  const uses = new Map<string, ts.Node[]>();
  const nodes = [...nodesOf(owner)];
  for (const node of nodes.filter(ts.isIdentifier)) {
    const { parent, text } = node;
    const declares =
      ts.isVariableDeclaration(parent) || ts.isParameter(parent) || ts.isBindingElement(parent);
    const isOwnName = ts.isVariableStatement(owner) && parent.parent?.parent === owner;
    if (isUse(node) || ts.isShorthandPropertyAssignment(parent))
      uses
        .set(text, uses.get(text) ?? [])
        .get(text)
        ?.push(node);
    else if (declares && parent.name === node && !isOwnName && !text.startsWith('_'))
      declarations.push([text, parent]);
  }
  return {
    unused: new Set(declarations.map(([name]) => name).filter((name) => !uses.has(name))),
    isHollow:
      nodes.some(isEmptyBody) ||
      (ts.isConstructorDeclaration(owner) && fieldsAround(owner).some(({ first }) => first === '')) ||
      declarations.some(([name, declaration]) => uses.has(name) && isIdle(declaration, uses.get(name) ?? [])),
  };
}

const found = new WeakMap<ts.Node, Leftovers>();

export function leftoversIn(owner: ts.Node): Leftovers {
  if (!found.has(owner)) found.set(owner, search(owner));
  return found.get(owner) as Leftovers;
}
