import ts from 'typescript';
import { NOTE_FUNCTION, type NoteKind } from '../../../runtimes/tester/protocol';
import type { Compiled } from '../compiling/compile';
import { isModulePlumbing } from '../compiling/transpile';
import { readWithinLimits } from '../static/syntax-tree';
import { withInsertions, type Insertion } from './rewriting';

const TESTS = /^[fx]?(test|it|specify)$/;
const HOOKS = /^(before|after)(Each|All)?$/;
/** Calls that say nothing of the code under test. What they give back is noted where it is used. */
const UNNOTED =
  /^([fx]?describe|x?context|suite|require|console|Array|Boolean|JSON|Math|Number|Object|Promise|String|structuredClone)$/;

/** What the compiler calls an import of a runner or of Chai. */
const RUNNER_IMPORT = /^(globals|vitest|mocha|node_test|chai)_\d+$/;

export interface Noted {
  /** The file, with the arguments of each call passed through the tracer. */
  readonly compiled: Compiled;
  /** The variables and functions that it declares outside its tests, less those that hold only literals. */
  readonly sharedNames: ReadonlySet<string>;
}

/** For `expect(x).not.toBe`, its three names. The compiler's `(0, game_1.move)` gives `game_1` and `move`. */
function namesIn(callee: ts.Expression): string[] {
  if (ts.isIdentifier(callee)) return RUNNER_IMPORT.test(callee.text) ? [] : [callee.text];
  if (ts.isPropertyAccessExpression(callee)) {
    const names = [...namesIn(callee.expression), callee.name.text];
    // The default export of node:test is `test`.
    return names.join() === 'default' ? ['test'] : names;
  }
  if (ts.isParenthesizedExpression(callee) || ts.isCallExpression(callee)) return namesIn(callee.expression);
  if (ts.isTaggedTemplateExpression(callee)) return namesIn(callee.tag);
  return ts.isBinaryExpression(callee) ? namesIn(callee.right) : [`at ${callee.pos}`];
}

/** The part of a value that is looked at: `.length` or `[0].name`. */
function partOf(node: ts.Expression | undefined): string {
  if (node === undefined) return '';
  if (ts.isPropertyAccessExpression(node)) return `${partOf(node.expression)}.${node.name.text}`;
  if (!ts.isElementAccessExpression(node)) return '';
  return `${partOf(node.expression)}[${ts.isLiteralExpression(node.argumentExpression) ? node.argumentExpression.text : ''}]`;
}

/** Whether this is, or goes on from, the like of `expect(true)` or `expect.assertions(1)`. */
function assertsNothing(node: ts.Expression): boolean {
  if (ts.isPropertyAccessExpression(node)) return assertsNothing(node.expression);
  if (!ts.isCallExpression(node)) return false;
  const name = namesIn(node.expression).join('.');
  if (name !== 'expect')
    return /^expect\.(assertions|hasAssertions)$/.test(name) || assertsNothing(node.expression);
  return node.arguments.every(isMadeOfLiterals);
}

function isMadeOfLiterals(node: ts.Node): boolean {
  if (ts.isPropertyAssignment(node)) return isMadeOfLiterals(node.initializer);
  if (ts.isPrefixUnaryExpression(node)) return isMadeOfLiterals(node.operand);
  const parts = ts.isArrayLiteralExpression(node)
    ? node.elements
    : ts.isObjectLiteralExpression(node) && node.properties;
  // An empty list is there to be filled.
  if (parts) return parts.length > 0 && parts.every(isMadeOfLiterals);
  return ts.isLiteralExpression(node) || /^(true|false|null)$/.test(node.getText());
}

/** Whether this is a constant that is written out, or that goes through a list that is. */
function holdsLiterals(declaration: ts.Node): boolean {
  const variable = ts.findAncestor(declaration, ts.isVariableDeclaration);
  if (variable === undefined || !(variable.parent.flags & ts.NodeFlags.Const)) return false;
  const statement = variable.parent.parent;
  const value = ts.isForOfStatement(statement) ? statement.expression : variable.initializer;
  return value !== undefined && isMadeOfLiterals(value);
}

function noteTree(original: Compiled): Noted {
  const tree = ts.createSourceFile('compiled.js', original.code, ts.ScriptTarget.Latest, true);
  const sharedNames = new Set<string>();
  const helpers = new Set<string>();
  const calls: { call: ts.CallExpression | ts.NewExpression; names: string[]; inHook: boolean }[] = [];

  function visit(node: ts.Node, inTest: boolean, inHook: boolean): void {
    const isDeclaration =
      ts.isVariableDeclaration(node) || ts.isBindingElement(node) || ts.isFunctionDeclaration(node);
    if (isDeclaration && node.name && ts.isIdentifier(node.name)) {
      if (!inTest && !holdsLiterals(node)) sharedNames.add(node.name.text);
      if (ts.isFunctionLike(ts.isFunctionDeclaration(node) ? node : node.initializer))
        helpers.add(node.name.text);
    }
    const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
    const names = isCall ? namesIn(node.expression) : [''];
    if (isCall && !assertsNothing(node)) calls.push({ call: node, names, inHook });
    node.forEachChild((child) =>
      visit(child, inTest || TESTS.test(names[0]), inHook || HOOKS.test(names[0])),
    );
  }
  tree.statements
    .filter((statement) => !isModulePlumbing(statement.getText()))
    .forEach((node) => visit(node, false, false));

  const insertions = calls.flatMap(({ call, names, inHook }): Insertion[] => {
    const [first = ''] = names;
    const isHelper = names.length === 1 && helpers.has(first);
    if (!call.arguments || isHelper || [TESTS, HOOKS, UNNOTED].some((pattern) => pattern.test(first)))
      return [];
    const [kind, name]: [NoteKind, string] =
      first !== 'expect'
        ? ['call', names[names.length - 1]]
        : names.length === 1
          ? ['actual', `expect ${partOf(call.arguments[0])}`]
          : ['expected', names.join('.')];
    const head = `...${NOTE_FUNCTION}("${inHook ? 'set-up' : kind}", ${JSON.stringify(name)}, [`;
    return [
      { at: call.arguments.pos, text: head },
      { at: call.end - 1, text: '])' },
    ];
  });
  return { compiled: withInsertions(original, insertions).compiled, sharedNames };
}

const known = new WeakMap<Compiled, Noted>();

/** A test file that tells the tracer of each call and assertion that it makes. */
export function withNotedCalls(compiled: Compiled): Noted {
  const noted = known.get(compiled) ?? readWithinLimits(() => noteTree(compiled)).value;
  known.set(compiled, noted ?? { compiled, sharedNames: new Set() });
  return known.get(compiled) as Noted;
}
