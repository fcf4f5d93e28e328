import ts from 'typescript';
import type { Compiled } from '../shared/compiling/compile';
import { isModulePlumbing } from '../shared/compiling/transpile';
import { withinLimits } from '../shared/cpu-limit';

/** The first character of a statement or of one arm of a branch. It is covered if that character ran. */
export interface Probe {
  readonly kind: 'statement' | 'branch';
  /** In the script that V8 ran. */
  readonly offset: number;
  readonly sourceLine: number;
}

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

function probesInTree(compiled: Compiled): Probe[] {
  const tree = ts.createSourceFile('compiled.js', compiled.code, ts.ScriptTarget.Latest, true);
  const shift = compiled.script.text.indexOf('\n') + 1;
  const probes: Probe[] = [];

  function add(kind: Probe['kind'], node: ts.Node | undefined): void {
    if (node === undefined) return;
    const start = withoutBrackets(node).getStart(tree);
    const { line, character } = tree.getLineAndCharacterOfPosition(start);
    const sourceLine = compiled.sourceLine(line + 1, character);
    if (sourceLine !== undefined) probes.push({ kind, offset: start + shift, sourceLine });
  }

  const pending: ts.Node[] = tree.statements.filter(
    (statement) => !isModulePlumbing(statement.getText(tree)),
  );
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (isCountedStatement(node)) add('statement', node);
    for (const arm of armsOf(node)) add('branch', arm);
    node.forEachChild((child) => void pending.push(child));
  }
  return probes.sort((a, b) => a.offset - b.offset);
}

/** A file that cannot be read still counts, as a statement that never ran for each line of code. */
function probesByLine({ source }: Compiled): Probe[] {
  return source
    .split('\n')
    .flatMap((line, index): Probe[] =>
      /^\s*[\w$]/.test(line)
        ? [{ kind: 'statement', offset: Number.MAX_SAFE_INTEGER, sourceLine: index + 1 }]
        : [],
    );
}

/** Every statement and branch of a file, in order. Comments, types and layout are gone, so they count for nothing. */
export function probesOf(compiled: Compiled): Probe[] {
  if (compiled.syntax.some(({ rescued }) => rescued === undefined)) return probesByLine(compiled);
  return withinLimits(() => probesInTree(compiled)).value ?? probesByLine(compiled);
}
