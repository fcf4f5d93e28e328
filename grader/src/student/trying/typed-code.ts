import ts from 'typescript';
import { compile } from '../../../../starter/shared/guard/compile';
import { nodesOf } from '../../checks/shared/static/syntax-tree';

/** The function to which typed code hands a reader for each variable that it declares. */
export const KEEP = '$playmarkKeep';

export type TypedCode =
  | { readonly kind: 'unreadable'; readonly problem: string; readonly isUnfinished: boolean }
  | {
      readonly kind: 'code';
      /** The body of a function, which returns the value to show. */
      readonly body: string;
      readonly hasValue: boolean;
      readonly awaits: boolean;
      /** The name that ends the code, if it ends in a name alone. */
      readonly name?: string;
    };

function namesBoundBy(name: ts.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((element) => (ts.isBindingElement(element) ? namesBoundBy(element.name) : []));
}

export function namesDeclaredBy(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.flatMap(({ name }) => namesBoundBy(name));
  const isNamed =
    ts.isFunctionDeclaration(statement) ||
    ts.isClassDeclaration(statement) ||
    ts.isEnumDeclaration(statement);
  return isNamed && statement.name ? [statement.name.text] : [];
}

function isUnfinished(tree: ts.SourceFile): boolean {
  const { parseDiagnostics } = tree as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] };
  const [first] = parseDiagnostics;
  // A quote cannot be closed on the next line.
  if (first === undefined || first.messageText === 'Unterminated string literal.') return false;
  return (
    first.start + first.length >= tree.text.trimEnd().length &&
    /expected|Unterm/.test(String(first.messageText))
  );
}

/** Makes what was typed ready to run, with the meter's calls in it. It may be TypeScript. */
export function readTyped(typed: string): TypedCode {
  // At the start of a line, a student means an object, and not a block.
  const text = /^\s*\{[^]*\}\s*$/.test(typed) && !compile(`(${typed})`).syntaxError ? `(${typed})` : typed;
  const tree = ts.createSourceFile('typed.ts', text, ts.ScriptTarget.ES2022, true);
  const { syntaxError } = compile(text);
  if (syntaxError)
    return { kind: 'unreadable', problem: syntaxError.message, isUnfinished: isUnfinished(tree) };
  if (ts.isExternalModule(tree)) {
    const problem = 'Leave out import and export: all that your files export is here already.';
    return { kind: 'unreadable', problem, isUnfinished: false };
  }
  const last = tree.statements.at(-1);
  const readers = tree.statements.flatMap(namesDeclaredBy).map((name) => `${name}: () => ${name}`);
  const lone = last && ts.isVariableStatement(last) && namesDeclaredBy(last);
  const isExpression = last !== undefined && ts.isExpressionStatement(last);
  const ending = lone && lone.length === 1 ? `\nreturn ${lone[0]};` : '';
  const source = isExpression
    ? `${text.slice(0, last.getStart())};return ${text.slice(last.getStart())}`
    : text;
  return {
    kind: 'code',
    body: `'use strict';${KEEP}({${readers.join()}});\n${compile(source + ending).code}`,
    hasValue: isExpression || ending !== '',
    awaits: [...nodesOf(tree)].some(ts.isAwaitExpression),
    name: isExpression && ts.isIdentifier(last.expression) ? last.expression.text : undefined,
  };
}
