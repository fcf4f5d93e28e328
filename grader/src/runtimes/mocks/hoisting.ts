import ts from 'typescript';
import { asyncPrefix } from '../top-level-await';

const HOISTED = ['mock', 'unmock', 'enableAutomock', 'disableAutomock', 'deepUnmock', 'hoisted'];
const MAY_HOIST = new RegExp(`\\b(jest|vi)\\s*\\.\\s*(${HOISTED.join('|')})\\s*\\(`);
/** `vi.mock(import('./a'))` as it is compiled. It names the module, and must not load it. */
const MOCK_OF_IMPORT =
  /(\bvi\.(?:mock|unmock|doMock|doUnmock)\()Promise\.resolve\(\)\.then\(\(\) => __importStar\(require\(("[^"]*"|'[^']*')\)\)\)/g;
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
export function withHoistedMocks(written: string): string {
  const code = written.replace(MOCK_OF_IMPORT, '$1$2');
  if (!MAY_HOIST.test(code)) return code;
  const tree = ts.createSourceFile('tests.js', code, ts.ScriptTarget.Latest);
  // In a script, the module's body is that of the outermost function.
  const [wrapper] = code.startsWith('(async function') ? tree.statements : [];
  const isTop = (block: ts.Node): boolean =>
    asyncPrefix(code) !== '' && (wrapper ? block.pos === code.indexOf(') {') + 1 : block === tree);
  const edits: [start: number, end: number, text: string][] = [];

  /** Makes a statement the body of a function where it stands, and gives the code that runs it. */
  function hoist(statement: ts.Statement, waits?: string[]): string {
    const name = `$hoisted${statement.pos}`;
    const start = statement.getStart(tree);
    if (ts.isExpressionStatement(statement) && isHoistedCall(statement.expression)) {
      edits.push([start, start, `function ${name}(){return `], [statement.end, statement.end, '}']);
      waits?.push(`await ${name}Made;`);
      return waits ? `let ${name}Made=${name}();` : `${name}();`;
    }
    const [only, another] = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [];
    const value = another ? undefined : only?.initializer;
    const isAwaited = waits && value && ts.isAwaitExpression(value) && isHoistedCall(value.expression);
    if (!value || !(isAwaited || isHoistedCall(value) || OWN_IMPORT.test(value.getText(tree)))) return '';
    const lines = code.slice(start, value.getStart(tree)).replace(/[^\n]/g, '');
    edits.push(
      [start, value.getStart(tree), `${lines}${isAwaited ? 'async ' : ''}function ${name}(){return `],
      [statement.end, statement.end, '}'],
    );
    return `let ${only.name.getText(tree).replace(/\s+/g, ' ')}=${isAwaited ? 'await ' : ''}${name}();`;
  }

  function visit(node: ts.Node): void {
    node.forEachChild(visit);
    if (!ts.isSourceFile(node) && !ts.isBlock(node)) return;
    const first = node.statements.find(
      (one) => !ts.isExpressionStatement(one) || !ts.isStringLiteral(one.expression),
    );
    const place = edits.length;
    // Every mock is known before any async factory runs, since one may load a module that imports another.
    const waits = isTop(node) ? [] : undefined;
    const calls = [...node.statements.map((one) => hoist(one, waits)), ...(waits ?? [])].join('');
    if (first && calls !== '') edits.splice(place, 0, [first.pos, first.pos, `;${calls}`]);
  }

  visit(tree);
  edits.sort(([a], [b]) => a - b);
  const pieces = edits.map(([, end, text], index) => text + code.slice(end, edits[index + 1]?.[0]));
  return code.slice(0, edits[0]?.[0]) + pieces.join('');
}
