// A constant is worked out once, as its file loads. To try an edit of one without loading again, it is worked out afresh.
import ts from 'typescript';
import { nodesOf } from '../shared/static/syntax-tree';
import { PROBE, type Insertion, type Variant } from './probes';
import { isAssigned } from './uses';

export interface Constant {
  /** What is assigned to: `SIZE` or `exports.SIZE`. */
  readonly target: string;
  readonly value: ts.Expression;
  readonly statement: ts.Statement;
  /** The names in its value. */
  readonly reads: ReadonlySet<string>;
}

function partsOf(statement: ts.Statement): [ts.Node?, ts.Expression?] {
  if (ts.isVariableStatement(statement)) {
    const [{ name, initializer }, ...others] = statement.declarationList.declarations;
    return ts.isIdentifier(name) && others.length === 0 ? [name, initializer] : [];
  }
  const assigned = ts.isExpressionStatement(statement) && statement.expression;
  const isExport =
    assigned &&
    ts.isBinaryExpression(assigned) &&
    /^exports\.[\w$]+ =$/.test(`${assigned.left.getText()} ${assigned.operatorToken.getText()}`);
  return isExport ? [assigned.left, assigned.right] : [];
}

/** Those among a file's probed statements. One that code assigns to is left as it is, since `let` would hide that slip. */
export function constantsIn(file: ts.SourceFile, statements: readonly ts.Statement[]): Constant[] {
  const assigned = new Set(
    [...nodesOf(file)]
      .filter(ts.isIdentifier)
      .filter(isAssigned)
      .map(({ text }) => text),
  );
  return statements.flatMap((statement) => {
    const [name, value] = partsOf(statement);
    if (!name || !value || ts.isFunctionLike(value) || ts.isClassLike(value) || assigned.has(name.getText()))
      return [];
    const reads = new Set([...nodesOf(value)].filter(ts.isIdentifier).map(({ text }) => text));
    return { target: name.getText(), value, statement, reads };
  });
}

/** For each constant, the variants that edit it or another that it is made from. */
export function variantsBearingOn(
  constants: readonly Constant[],
  variants: readonly Variant[],
): Map<Constant, number[]> {
  const bearing = new Map<Constant, number[]>();
  for (const { body, number } of variants) {
    const reached = new Set(constants.filter(({ value }) => ts.findAncestor(body, (node) => node === value)));
    for (const constant of reached) {
      bearing.set(constant, [...(bearing.get(constant) ?? []), number]);
      const name = constant.target.replace('exports.', '');
      for (const other of constants) if (other.reads.has(name)) reached.add(other);
    }
  }
  return bearing;
}

/** The text that hands a constant to the counter, which works it out again when one of these variants is switched. */
export function renewal(
  { target, value, statement }: Constant,
  numbers: readonly number[],
): [Insertion, Insertion] {
  const [from, to] = [statement.getStart(), statement.end];
  const text = `${PROBE}.constant([${numbers.join()}],(${PROBE})=>${target}=${PROBE},()=>(`;
  return [
    { offset: value.getStart(), text, from, to },
    { offset: value.end, text: '))', from, to },
  ];
}

/** The code with `let` for these constants' `const`. Everything stays where it was. */
export function assignable(code: string, constants: readonly Constant[]): string {
  return constants
    .map(({ statement }) => statement.getStart())
    .filter((start) => code.startsWith('const', start))
    .reduce((text, start) => `${text.slice(0, start)}let  ${text.slice(start + 'const'.length)}`, code);
}
