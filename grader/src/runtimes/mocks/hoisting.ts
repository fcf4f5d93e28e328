import ts from 'typescript';

const HOISTED = ['mock', 'unmock', 'enableAutomock', 'disableAutomock', 'deepUnmock', 'hoisted'];
const MAY_HOIST = new RegExp(`\\b(jest|vi)\\s*\\.\\s*(${HOISTED.join('|')})\\s*\\(`);
const OWN_IMPORT = /^require\(["'](@jest\/globals|vitest)["']\)$/;

/** Whether this is `jest.mock(…)` or the like, perhaps in a chain or by way of an import. */
function isHoistedCall(node: ts.Node): boolean {
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return false;
  const { expression: owner, name } = node.expression;
  const last = ts.isPropertyAccessExpression(owner) ? owner.name : owner;
  const isJest = ts.isIdentifier(last) && (last.text === 'jest' || last.text === 'vi');
  return HOISTED.includes(name.text) && (isJest || isHoistedCall(owner));
}

/** The same code on the same lines, in which each block runs its `jest.mock` calls before its other statements. */
export function withHoistedMocks(code: string): string {
  if (!MAY_HOIST.test(code)) return code;
  const tree = ts.createSourceFile('tests.js', code, ts.ScriptTarget.Latest);
  const edits: [start: number, end: number, text: string][] = [];

  /** Makes a statement the body of a function where it stands, and gives the code that runs it. */
  function hoist(statement: ts.Statement): string {
    const name = `$hoisted${statement.pos}`;
    const start = statement.getStart(tree);
    if (ts.isExpressionStatement(statement) && isHoistedCall(statement.expression)) {
      edits.push([start, start, `function ${name}(){`], [statement.end, statement.end, '}']);
      return `${name}();`;
    }
    const [only, another] = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [];
    const value = another ? undefined : only?.initializer;
    if (!value || !(isHoistedCall(value) || OWN_IMPORT.test(value.getText(tree)))) return '';
    const lines = code.slice(start, value.getStart(tree)).replace(/[^\n]/g, '');
    edits.push(
      [start, value.getStart(tree), `${lines}function ${name}(){return `],
      [statement.end, statement.end, '}'],
    );
    return `let ${only.name.getText(tree).replace(/\s+/g, ' ')}=${name}();`;
  }

  function visit(node: ts.Node): void {
    node.forEachChild(visit);
    if (!ts.isSourceFile(node) && !ts.isBlock(node)) return;
    const first = node.statements.find(
      (one) => !ts.isExpressionStatement(one) || !ts.isStringLiteral(one.expression),
    );
    const place = edits.length;
    const calls = node.statements.map(hoist).join('');
    if (first && calls !== '') edits.splice(place, 0, [first.pos, first.pos, `;${calls}`]);
  }

  visit(tree);
  edits.sort(([a], [b]) => a - b);
  const pieces = edits.map(([, end, text], index) => text + code.slice(end, edits[index + 1]?.[0]));
  return code.slice(0, edits[0]?.[0]) + pieces.join('');
}
