import ts from 'typescript';
import type { Compiled } from '../shared/compiling/compile';
import { isModulePlumbing } from '../shared/compiling/transpile';
import { withInsertions, type Insertion } from '../shared/own-tests/rewriting';
import { readWithinLimits } from '../shared/static/syntax-tree';

/** A statement, or one arm of a branch. It is covered if the marker that was put before it ran. */
export interface Probe {
  readonly kind: 'statement' | 'branch';
  readonly sourceLine: number;
  /** Where its marker is in the script that V8 ran. */
  readonly offset: number;
  /** Where the function that holds the marker starts. A count that starts earlier is another function's. */
  readonly functionStart: number;
}

export interface Probed {
  /** The file with its markers. */
  readonly compiled: Compiled;
  /** In the order of their offsets. */
  readonly probes: readonly Probe[];
}

/**
 * V8 counts whole blocks, so it takes the statements after one that threw to have run. It does count each arm of a
 * conditional exactly, so one that does nothing is put before every statement and arm.
 */
const MARKER = '1?0:0';
/** The ranges of a class's initialisers overlap each other and its methods, so there a marker is its own function. */
const MARKER_IN_CLASS = '(()=>0)()';

const { AmpersandAmpersandToken, BarBarToken, QuestionQuestionToken } = ts.SyntaxKind;
const SHORT_CIRCUITS: readonly ts.SyntaxKind[] = [
  AmpersandAmpersandToken,
  BarBarToken,
  QuestionQuestionToken,
];

function isCountedStatement(node: ts.Node): boolean {
  const holdsOthers = ts.isBlock(node) || ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node);
  const isArrowBody = ts.isArrowFunction(node.parent) && node.parent.body === node && !ts.isBlock(node);
  return isArrowBody || (ts.isStatement(node) && !holdsOthers && !ts.isEmptyStatement(node));
}

function armsOf(node: ts.Node): (ts.Node | undefined)[] {
  if (ts.isIfStatement(node)) return [node.thenStatement, node.elseStatement];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse];
  if (ts.isCaseOrDefaultClause(node)) return [node.statements[0]];
  return ts.isBinaryExpression(node) && SHORT_CIRCUITS.includes(node.operatorToken.kind) ? [node.right] : [];
}

function withoutBrackets(node: ts.Node): ts.Node {
  return ts.isParenthesizedExpression(node) ? withoutBrackets(node.expression) : node;
}

/** Nothing may come between a label and its loop, so they share a marker. */
function withLabels(node: ts.Node): ts.Node {
  return ts.isLabeledStatement(node.parent) ? withLabels(node.parent) : node;
}

/** The function whose count a node is under. In a class but outside its methods, that is the class. */
function holderOf(node: ts.Node): ts.Node {
  const { parent } = node;
  if (ts.isComputedPropertyName(parent)) return holderOf(parent.parent);
  return ts.isFunctionLike(parent) || ts.isClassLike(parent) || ts.isSourceFile(parent)
    ? parent
    : holderOf(parent);
}

/** What goes before and after a node, so that a marker runs just before it. */
function wrapping(node: ts.Node, marker: string): [string, string] {
  if (ts.isExpression(node)) return [`(${marker},`, ')'];
  return 'statements' in node.parent ? [` ${marker};`, ''] : [`{${marker};`, '}'];
}

function probeTree(original: Compiled): Probed {
  const tree = ts.createSourceFile('compiled.js', original.code, ts.ScriptTarget.Latest, true);
  const found: { kind: Probe['kind']; sourceLine: number; marked: ts.Node }[] = [];

  function add(kind: Probe['kind'], node: ts.Node | undefined): void {
    if (node === undefined) return;
    const { line, character } = tree.getLineAndCharacterOfPosition(withoutBrackets(node).getStart());
    const sourceLine = original.sourceLine(line + 1, character);
    if (sourceLine !== undefined) found.push({ kind, sourceLine, marked: withLabels(node) });
  }

  const pending: ts.Node[] = tree.statements.filter((statement) => !isModulePlumbing(statement.getText()));
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (isCountedStatement(node)) add('statement', node);
    for (const arm of armsOf(node)) add('branch', arm);
    node.forEachChild((child) => void pending.push(child));
  }

  const markerOf = (node: ts.Node): string => (ts.isClassLike(holderOf(node)) ? MARKER_IN_CLASS : MARKER);
  const [openings, closings]: Insertion[][] = [[], []];
  for (const node of new Set(found.map(({ marked }) => marked))) {
    const [before, after] = wrapping(node, markerOf(node));
    openings.push({ at: node.getStart(), text: before });
    // An inner node is found after those that hold it, and must be closed before them.
    if (after !== '') closings.push({ at: node.end, text: after });
  }
  const { compiled, offsetInScript } = withInsertions(original, [...closings.reverse(), ...openings]);
  const probes = found.map(({ kind, sourceLine, marked }): Probe => {
    const holder = holderOf(marked);
    const marker = markerOf(marked);
    const start = compiled.script.text.indexOf(marker, offsetInScript(marked.getStart()));
    const functionStart = ts.isClassLike(holder)
      ? start
      : ts.isSourceFile(holder)
        ? 0
        : offsetInScript(holder.getStart());
    return { kind, sourceLine, offset: start + marker.indexOf('0'), functionStart };
  });
  return { compiled, probes: probes.sort((a, b) => a.offset - b.offset) };
}

/** A file that cannot be read still counts, as a statement that never ran for each line of code. */
function probeByLine(compiled: Compiled): Probed {
  const nowhere = Number.MAX_SAFE_INTEGER;
  const probes = compiled.source
    .split('\n')
    .flatMap((line, index): Probe[] =>
      /^\s*[\w$]/.test(line)
        ? [{ kind: 'statement', sourceLine: index + 1, offset: nowhere, functionStart: nowhere }]
        : [],
    );
  return { compiled, probes };
}

const known = new WeakMap<Compiled, Probed>();

/** Marks every statement and branch of a file. Comments, types and layout are gone, so they count for nothing. */
export function probed(compiled: Compiled): Probed {
  if (compiled.syntax.some(({ rescued }) => rescued === undefined)) return probeByLine(compiled);
  const result =
    known.get(compiled) ?? readWithinLimits(() => probeTree(compiled)).value ?? probeByLine(compiled);
  known.set(compiled, result);
  return result;
}
