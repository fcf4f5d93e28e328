import ts from 'typescript';
import { nodesOf } from '../shared/static/syntax-tree';
import { EMPTY_LIST, isAssigned, mayBeFilled, PLAIN_VALUE } from './uses';

const MOST_FIELDS = 12;

/** A field that starts as a plain value or an empty list, or that is read and never set. */
export interface Field {
  readonly name: string;
  /** The text of its first value. It is empty if the field is never set. */
  readonly first: string;
  /** Whether nothing in its class ever changes it. */
  readonly isIdle: boolean;
}

function search(home: ts.ClassLikeDeclaration): Field[] {
  const uses = new Map<string, ts.Node[]>();
  for (const node of nodesOf(home))
    if (ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword)
      uses
        .set(node.name.text, uses.get(node.name.text) ?? [])
        .get(node.name.text)
        ?.push(node);
  const members = new Map(home.members.map((member) => [member.name?.getText(), member]));
  return [...uses].flatMap(([name, own]) => {
    const member = members.get(name);
    // A name that a class does not declare may be its parent's.
    if (member ? !ts.isPropertyDeclaration(member) : home.heritageClauses) return [];
    const first = (member as ts.PropertyDeclaration | undefined)?.initializer?.getText() ?? '';
    const isIdle = !own.some(EMPTY_LIST.test(first) ? mayBeFilled : isAssigned);
    const isMethod = !member && own.some(({ parent }) => ts.isCallExpression(parent));
    const counts = first === '' ? isIdle && !isMethod : EMPTY_LIST.test(first) || PLAIN_VALUE.test(first);
    return counts ? { name, first, isIdle } : [];
  });
}

const found = new WeakMap<ts.Node, Field[]>();

/** Those of the class that holds some code. */
export function fieldsAround(node: ts.Node): Field[] {
  const home = ts.findAncestor(node, ts.isClassLike);
  if (home === undefined) return [];
  if (!found.has(home)) found.set(home, search(home).slice(0, MOST_FIELDS));
  return found.get(home) as Field[];
}
