import ts from 'typescript';
import type { Materials } from '../../course/assignment';
import type { Files } from '../../basics/files';
import { essenceOf, isStub, type Routine, routinesOf } from '../declarations';

/** What every function of a do-nothing submission returns, by how a message names it. */
const IDLE_RESULTS = {
  undefined: 'undefined',
  false: 'false',
  '[]': '[]',
  'its argument': 'arguments[0]',
};

function idleBody({ node, body }: Routine, result: string): string {
  if (ts.isConstructorDeclaration(node))
    return /\bextends\b/.test(node.parent.heritageClauses?.[0].getText() ?? '') ? '{ super(); }' : '{}';
  if (ts.isSetAccessor(node)) return '{}';
  if (!ts.isArrowFunction(node) || result !== IDLE_RESULTS['its argument']) return `{ return ${result}; }`;
  // An arrow function has no `arguments`.
  const [first] = node.parameters;
  const argument =
    first && ts.isIdentifier(first.name) ? first.name.text + (first.dotDotDotToken ? '[0]' : '') : undefined;
  return argument ? `{ return ${argument}; }` : body.getText();
}

/** For each idle result, the starter with each function that is the student's to write returning it. Provided code stays. */
export function idleSubmissions({ starter, solution }: Materials): Record<string, Files> {
  const written = routinesOf(solution);
  const isTheStudents = (routine: Routine): boolean => {
    const model = written.find(
      ({ file, name, node }) =>
        file === routine.file && name === routine.name && node.kind === routine.node.kind,
    );
    return isStub(routine) || (model !== undefined && essenceOf(model.body) !== essenceOf(routine.body));
  };
  // Last first, so that each edit leaves the earlier positions true.
  const toReplace = routinesOf(starter).filter(isTheStudents).reverse();
  const returning = (result: string): Files => {
    const files: Record<string, string> = {};
    for (const routine of toReplace) {
      const text = files[routine.file] ?? starter[routine.file];
      files[routine.file] =
        text.slice(0, routine.body.getStart()) + idleBody(routine, result) + text.slice(routine.body.end);
    }
    return files;
  };
  return Object.fromEntries(Object.entries(IDLE_RESULTS).map(([name, result]) => [name, returning(result)]));
}
