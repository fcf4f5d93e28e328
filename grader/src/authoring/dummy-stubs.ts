import ts from 'typescript';
import type { Materials } from '../course/assignment';
import { essenceOf, isStub, type Routine, routinesOf } from './declarations';

const TO_DO = /(\/\/|\/\*).*\b(TODO|dummy|your code|implement)/i;

/** Such as `0`, `[]`, a parameter, or a function that returns one. */
function isPlaceholder(value: ts.Node | undefined): boolean {
  if (value === undefined || ts.isIdentifier(value) || ts.isLiteralExpression(value)) return true;
  if (ts.isBlock(value)) return value.statements.length <= 1 && value.statements.every(isPlaceholder);
  if (ts.isReturnStatement(value) || ts.isAsExpression(value) || ts.isParenthesizedExpression(value))
    return isPlaceholder(value.expression);
  if (ts.isArrowFunction(value)) return isPlaceholder(value.body);
  return /^(true|false|null|-\d+|\[\]|\{\})$/.test(essenceOf(value));
}

function keyOf({ file, name, body }: Routine): string {
  return `${file} ${name} ${essenceOf(body)}`;
}

/** The starter's functions that return a dummy value, or do nothing, where the solution's do something else. */
export function dummyStubsOf({ starter, solution, shape }: Materials): string[] {
  const models = routinesOf(solution, shape);
  const solved = new Set(models.map(keyOf));
  return routinesOf(starter, shape)
    .filter(
      (routine) => !isStub(routine) && (isPlaceholder(routine.body) || TO_DO.test(routine.body.getText())),
    )
    .filter(({ file, name }) => models.some((model) => model.file === file && model.name === name))
    .map(keyOf)
    .filter((key) => !solved.has(key));
}

/** Gives a test of whether a function is still as the starter left it for the student. */
export function unwrittenTest(dummyStubs: readonly string[] = []): (routine: Routine) => boolean {
  return (routine) => isStub(routine) || (dummyStubs.length > 0 && dummyStubs.includes(keyOf(routine)));
}
