// How long code works is estimated by counting, since a measured time would differ from run to run.
import ts from 'typescript';
import { Recent } from '../../basics/recent';
import { WORK_COUNTER, type Insertion, type ScriptText } from '../subject/bridge';
import { PACKAGES_MODULE } from '../packages';

const NS_A_TURN = 2;
const NS_A_CALL = 10;

const READS_CLOCK = /\b(Date|performance|hrtime|uptime|cpuUsage)\b/;

function insertionsIn(text: string): [offset: number, text: string][] {
  const tree = ts.createSourceFile('module.js', text, ts.ScriptTarget.Latest);
  const found: [number, string][] = [];

  function visit(node: ts.Node): void {
    const isLoop = ts.isIterationStatement(node, false);
    const body = isLoop ? node.statement : ts.isFunctionLike(node) && (node as ts.FunctionDeclaration).body;
    const count = `${WORK_COUNTER}[0]+=${isLoop ? NS_A_TURN : NS_A_CALL}`;
    if (body && ts.isBlock(body)) {
      // "use strict" counts only as the first thing in its function.
      const isDirective = (one: ts.Statement): boolean =>
        ts.isExpressionStatement(one) && ts.isStringLiteral(one.expression);
      const first = body.statements.find((one) => !isDirective(one));
      found.push([first?.pos ?? body.statements.end, `;${count};`]);
    } else if (body) found.push([body.getStart(tree), isLoop ? `{${count};` : `(${count},`]);
    node.forEachChild(visit);
    if (body && !ts.isBlock(body)) found.push([body.end, isLoop ? '}' : ')']);
  }
  visit(tree);
  return found.sort(([a], [b]) => a - b);
}

function counting(script: ScriptText): ScriptText {
  const found = insertionsIn(script.text);
  const pieces = found.map(
    ([offset, text], index) => text + script.text.slice(offset, found[index + 1]?.[0]),
  );
  return {
    ...script,
    key: `${script.key}+`,
    text: script.text.slice(0, found[0]?.[0]) + pieces.join(''),
    insertions: found.map(([offset, text]): Insertion => [offset, text.length]),
  };
}

const counted = new Recent<ScriptText>(100);

/** If the code can read a clock, the same code on the same lines, counting its calls and its loops' turns. */
export function withWorkCounters(scripts: readonly ScriptText[]): readonly ScriptText[] {
  // A public test is known by its text, so tests are left as they are. Packages count as built-ins do.
  const isCode = ({ name }: ScriptText): boolean =>
    !/^test\/|\.(test|spec)\.\w+$/.test(name) && name !== PACKAGES_MODULE;
  if (!scripts.some((script) => isCode(script) && READS_CLOCK.test(script.text))) return scripts;
  return scripts.map((script) => (isCode(script) ? counted.get(script.key, () => counting(script)) : script));
}
