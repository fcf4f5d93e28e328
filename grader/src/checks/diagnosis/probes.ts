// A probe is a call, put into compiled code, that notes that a statement or a branch has run.
import ts from 'typescript';
import { isModulePlumbing } from '../shared/compiling/transpile';
import type { SmallEdit } from '../shared/edits/small-edits';
import { isChanged, repeatsAName } from './uses';

/** The global function that probes call. */
export const PROBE = '$probe$';

export type Edit = Pick<SmallEdit, 'start' | 'before' | 'after'>;

export interface Probe {
  readonly id: number;
  /** The statement or the expression that runs after it. */
  readonly node: ts.Node;
  /** Set on the probe in a loop's body, to the one before the loop. */
  readonly loop?: Probe;
  /** The probe whose statement or branch holds this one. */
  readonly outer?: Probe;
  /** See `repeatsAName`. */
  repeats: boolean;
  /** The names in its code, and how many nodes that has, leaving out the code of the probes within it. */
  readonly names: Set<string>;
  size: number;
  /** Those of the names that it gives a value. */
  readonly changes: Set<string>;
}

export interface Insertion {
  readonly offset: number;
  readonly text: string;
  /** The code that it belongs to. An edit that replaces all of that replaces the insertion too. */
  readonly from: number;
  readonly to: number;
}

function isListed(node: ts.Node): boolean {
  const { parent } = node;
  const isInList = ts.isBlock(parent) || ts.isSourceFile(parent) || ts.isCaseOrDefaultClause(parent);
  return isInList && ts.isStatement(node);
}

function doesNothing(node: ts.Node): boolean {
  if (ts.isExpressionStatement(node) && ts.isStringLiteral(node.expression)) return true;
  return ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node) || ts.isEmptyStatement(node);
}

function isBranch(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent)) return node === parent.whenTrue || node === parent.whenFalse;
  if (ts.isArrowFunction(parent)) return node === parent.body && !ts.isBlock(node);
  if (ts.isPropertyDeclaration(parent)) return node === parent.initializer && !ts.isFunctionLike(node);
  if (!ts.isBinaryExpression(parent) || node !== parent.right) return false;
  return ['&&', '||', '??'].includes(parent.operatorToken.getText());
}

/** The probes of one file of compiled code, numbered from `firstId`, and the text that puts them in. */
export function probesOf(file: ts.SourceFile, firstId: number): { probes: Probe[]; insertions: Insertion[] } {
  const probes: Probe[] = [];
  const insertions: Insertion[] = [];

  function add(node: ts.Node, outer?: Probe, isLoopBody = false): Probe {
    const loop = isLoopBody ? outer : undefined;
    probes.push({
      id: firstId + probes.length,
      node,
      loop,
      outer,
      repeats: false,
      names: new Set(),
      changes: new Set(),
      size: 0,
    });
    return probes[probes.length - 1];
  }

  function visit(node: ts.Node, outer?: Probe): void {
    const { parent } = node;
    if (ts.isSourceFile(parent) && isModulePlumbing(node.getText())) return;
    const isLoopBody = ts.isIterationStatement(parent, false) && node === parent.statement;
    const isArm = ts.isIfStatement(parent) && node !== parent.expression;
    const isInBraces = isLoopBody || isArm;
    const isEmptyFunction = ts.isBlock(node) && node.statements.length === 0 && ts.isFunctionLike(parent);
    const isProbed =
      isEmptyFunction || isInBraces || isBranch(node) || (isListed(node) && !doesNothing(node));
    const probe = isProbed ? add(node, outer, isLoopBody) : outer;
    const host = isLoopBody ? parent : node;
    const insert = (offset: number, text: string): void =>
      void insertions.push({ offset, text, from: host.getStart(), to: host.end });

    const call = `${PROBE}(${probe?.id})`;
    if (isEmptyFunction) insert(node.getStart() + 1, `${call};`);
    else if (isProbed)
      insert(node.getStart(), isInBraces ? `{${call};` : isBranch(node) ? `(${call},` : `;${call};`);
    if (probe) probe.size++;
    if (probe && repeatsAName(node)) probe.repeats = true;
    if (ts.isMemberName(node) || node.kind === ts.SyntaxKind.ThisKeyword) probe?.names.add(node.getText());
    if (ts.isMemberName(node) && isChanged(node)) probe?.changes.add(node.text);
    node.forEachChild((child) => visit(child, probe));
    if (ts.isIfStatement(node) && !node.elseStatement)
      insert(node.end, `else{${PROBE}(${add(node, probe).id})}`);
    if (isInBraces || isBranch(node)) insert(node.end, isInBraces ? '}' : ')');
  }

  file.forEachChild((statement) => visit(statement));
  return { probes, insertions: insertions.sort((a, b) => a.offset - b.offset) };
}

/** The code, or the part of it in a range, with its probes and perhaps an edit. */
export function withProbes(
  code: string,
  insertions: readonly Insertion[],
  edit?: Edit,
  [first, last] = [0, code.length],
): string {
  const start = edit?.start ?? Infinity;
  const end = start + (edit?.before.length ?? 0);
  const kept = insertions.filter(({ from, to }) => first <= from && to <= last && (to > end || from < start));
  const piece = (from: number, to = last): string =>
    edit && from <= start && end <= to
      ? code.slice(from, start) + edit.after + code.slice(end, to)
      : code.slice(from, to);
  return (
    piece(first, kept[0]?.offset) +
    kept.map(({ offset, text }, index) => text + piece(offset, kept[index + 1]?.offset)).join('')
  );
}

/** An edit that a test can switch on by its number. Its body is a function's, or the value that something starts with. */
export interface Variant {
  readonly number: number;
  readonly edit: Edit;
  readonly body: ts.Node;
}

/**
 * The code with its probes and, at the start of each function, an edited copy of its body for each variant.
 * A fresh context for every edit would cost ten times as much as the test that is run in it.
 *
 * @param around Pairs of further text, each to go outside all else at its offset.
 */
export function withVariants(
  code: string,
  insertions: readonly Insertion[],
  variants: readonly Variant[],
  around: readonly (readonly [Insertion, Insertion])[],
): string {
  const copies = variants.map(({ number, edit, body }): Insertion => {
    const [from, to] = [body.getStart(), body.end];
    const copy = withProbes(code, insertions, edit, [from, to]);
    const isOn = `${PROBE}.variant===${number}`;
    return ts.isBlock(body)
      ? { offset: from + 1, text: `if(${isOn}){${copy}return}`, from, to }
      : { offset: from, text: `${isOn}?(${copy}):`, from, to };
  });
  const all = [
    ...around.map(([opening]) => opening),
    ...copies,
    ...insertions,
    ...around.map(([, closing]) => closing),
  ];
  return withProbes(
    code,
    all.sort((a, b) => a.offset - b.offset),
  );
}
