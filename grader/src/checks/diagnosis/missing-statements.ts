// Edits that add a statement. Each is made from the student's own code.
import ts from 'typescript';
import { isUse, localsAt } from '../shared/edits/names-in-scope';
import { nodesOf } from '../shared/static/syntax-tree';
import { fieldsAround, type Field } from './fields';
import type { Orphans } from './orphans';
import type { Unit } from './probed-program';
import type { Proposal } from './proposal';
import { EMPTY_LIST } from './uses';

const MOST = { blocks: 6, locals: 3, statements: 200, copies: 5 };

/** A statement that could be copied to wherever these variables are. */
interface Statement {
  readonly node: ts.Node;
  readonly needs: readonly string[];
}

const stocks = new WeakMap<ts.Node, Statement[]>();

/** Those of a class or a file. */
function statementsOf(home: ts.Node): Statement[] {
  if (stocks.has(home)) return stocks.get(home) as Statement[];
  const statements = [...nodesOf(home)]
    .filter((node) => ts.isExpressionStatement(node) && !ts.isSourceFile(node.parent))
    .filter((node) => !ts.isConstructorDeclaration(node.parent.parent))
    .slice(0, MOST.statements)
    .map((node) => {
      const locals = localsAt(node).map(({ name }) => name);
      const names = [...nodesOf(node)].filter(ts.isIdentifier).filter(isUse);
      return { node, needs: names.map(({ text }) => text).filter((name) => locals.includes(name)) };
    });
  stocks.set(home, statements);
  return statements;
}

function changesOf({ name, first }: Field, locals: readonly string[]): string[] {
  const [field, values] = [`this.${name}`, locals.slice(0, MOST.locals)];
  if (first === '') return values.map((value) => `${field} = ${value}`);
  if (EMPTY_LIST.test(first))
    return values.map((value) => `${field}.${first === '[]' ? 'push' : 'add'}(${value})`);
  if (first === 'true' || first === 'false') return [`${field} = !${first}`];
  return [`${field}++`, ...values.map((value) => `${field} += ${value}`)];
}

function addedTo(block: ts.Block, unit: Unit, orphans: Orphans): Proposal[] {
  const last = block.statements.at(-1);
  const leaves = last !== undefined && (ts.isReturnStatement(last) || ts.isBreakOrContinueStatement(last));
  const end = leaves ? (last.getFirstToken() as ts.Node) : (block.getLastToken() as ts.Node);
  const atEnd = (kind: Proposal['kind'], statements: readonly string[]): Proposal[] =>
    statements.map((statement) => {
      const before = end.getText();
      return { kind, start: end.getStart(), before, after: `;${statement};${before}`, beside: last ?? block };
    });
  const beforeEach = (statement: ts.Statement): Proposal[] =>
    orphans.callsFor(unit, statement).map((call) => {
      const before = (statement.getFirstToken() as ts.Node).getText();
      return {
        kind: 'forgotten',
        start: statement.getStart(),
        before,
        after: `${call};${before}`,
        beside: statement,
      };
    });

  const locals = localsAt(end).map(({ name }) => name);
  const fields = fieldsAround(block);
  const copies = statementsOf(ts.findAncestor(block, ts.isClassLike) ?? block.getSourceFile())
    .filter(({ node, needs }) => node.parent !== block && needs.every((name) => locals.includes(name)))
    .sort((a, b) => Math.abs(a.node.pos - block.pos) - Math.abs(b.node.pos - block.pos))
    .map(({ node }) => node.getText());
  const idle = fields.filter(({ isIdle }) => isIdle);
  const resets = fields.filter(({ isIdle }) => !isIdle).map(({ name, first }) => `this.${name} = ${first}`);
  return [
    ...atEnd(
      'forgotten',
      idle.flatMap((field) => changesOf(field, locals)),
    ),
    ...atEnd('forgotten', orphans.callsFor(unit, end)),
    ...block.statements.filter((statement) => !leaves || statement !== last).flatMap(beforeEach),
    ...atEnd('copied', [...new Set(copies)].slice(0, MOST.copies)),
    ...atEnd('copied', resets),
  ];
}

/** A change to a field that never changes, a call of a function that is never called, or a statement from nearby. */
export function missingStatements(unit: Unit, orphans: Orphans): Proposal[] {
  return [...nodesOf(unit.node)]
    .filter(ts.isBlock)
    .filter(({ statements }) => !statements.some(ts.isThrowStatement))
    .slice(0, MOST.blocks)
    .flatMap((block) => addedTo(block, unit, orphans));
}
