import ts from 'typescript';
import { isStub, type Routine, routinesIn } from '../../authoring/declarations';
import { InputError } from '../../basics/input-error';

/** A file's text with some functions put back, and the lines that this takes out, counted from 1. */
export interface StubEdit {
  readonly text: string;
  readonly replaced: readonly { readonly name: string; readonly from: number; readonly to: number }[];
  readonly added: readonly string[];
}

/** Where something else begins at the top level of a file, even after a bracket that is never closed. */
const NEXT_DECLARATION = /\n\s*^(?=export |function |class |interface |\/\*\*)/m;

/** All that declares it: for `const f = () => …`, the whole statement. */
function declarationOf({ node }: Routine): ts.Node {
  const list = node.parent.parent;
  if (list && ts.isVariableDeclarationList(list) && list.declarations.length === 1) return list.parent;
  return ts.isArrowFunction(node) || ts.isFunctionExpression(node) ? node.parent : node;
}

/** @param isSolved Whether `model` has a body that must not be shown, so that only its heading is taken. */
function stubText(model: Routine, isSolved: boolean): string {
  const whole = declarationOf(model);
  if (!isSolved || isStub(model)) return whole.getText();
  const { text } = whole.getSourceFile();
  const indent = model.name === model.owner ? '' : '  ';
  const label = model.name.replace(/\.constructor$/, '').replace(/.*\./, '');
  const body = `{\n${indent}  throw new Error('Not written yet: ${label}');\n${indent}}`;
  return text.slice(whole.getStart(), model.body.getStart()) + body + text.slice(model.body.end, whole.end);
}

function hasSyntaxFault(file: string, text: string): boolean {
  const { diagnostics = [] } = ts.transpileModule(text, { fileName: file, reportDiagnostics: true });
  return diagnostics.length > 0;
}

/** With a bracket too many or too few, the compiler cannot say where a function ends, so its neighbours do. */
function spanByLayout(text: string, name: string): [number, number] | undefined {
  const heading = String.raw`^(export )?(async )?(function\*?|const|let) +${name.replaceAll('$', '\\$')}(?![\w$])`;
  const start = text.search(new RegExp(heading, 'm'));
  if (start < 0) return undefined;
  const length = text.slice(start).search(NEXT_DECLARATION);
  return [start, start + text.slice(start, length < 0 ? undefined : start + length).trimEnd().length];
}

function spanOf(file: string, text: string, name: string): [number, number] | undefined {
  if (hasSyntaxFault(file, text)) {
    if (!name.includes('.')) return spanByLayout(text, name);
    throw InputError.at(file, undefined, `a syntax error hides where ${name} ends. Mend that first.`);
  }
  const own = routinesIn(file, text).find((routine) => routine.name === name);
  return own && [declarationOf(own).getStart(), declarationOf(own).end];
}

/** A function that is missing goes at the end of the file, and a method at the end of its class. */
function withAdded(file: string, text: string, { name, owner }: Routine, stub: string): string {
  if (name === owner) return `${text.trimEnd()}\n\n${stub}\n`.trimStart();
  const tree = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const home = tree.statements.find((node) => ts.isClassDeclaration(node) && node.name?.text === owner);
  if (home === undefined)
    throw InputError.at(file, undefined, `there is no class ${owner} to put ${name} in.`);
  return `${text.slice(0, home.end - 1)}\n  ${stub}\n${text.slice(home.end - 1)}`;
}

/** Puts stubs in the place of some functions of one file, and leaves every other character as it is. */
export function putBack(
  file: string,
  before: string,
  models: readonly Routine[],
  isSolved: boolean,
): StubEdit {
  const lineAt = (position: number): number => before.slice(0, position).split('\n').length;
  const found = models.map((model) => ({
    model,
    stub: stubText(model, isSolved),
    span: spanOf(file, before, model.name),
  }));
  const changed = found
    .flatMap(({ model: { name }, stub, span }) =>
      span && before.slice(...span) !== stub ? [{ name, stub, start: span[0], end: span[1] }] : [],
    )
    .sort((a, b) => a.start - b.start);
  const missing = found.filter(({ span }) => span === undefined);
  let text = before;
  for (const { stub, start, end } of changed.toReversed())
    text = text.slice(0, start) + stub + text.slice(end);
  for (const { model, stub } of missing) text = withAdded(file, text, model, stub);
  return {
    text,
    replaced: changed.map(({ name, start, end }) => ({ name, from: lineAt(start), to: lineAt(end) })),
    added: missing.map(({ model }) => model.name),
  };
}
