import ts from 'typescript';
import type { Assignment, Materials } from '../course/assignment';
import { briefOf, type Brief } from './brief';
import { essenceOf, isStub, type Routine, routinesOf } from './declarations';

declare module './brief' {
  interface Brief {
    /** The stubs that return a dummy value, and so cannot be told from written code by looking. */
    readonly dummyStubs?: readonly string[];
  }
}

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
function dummyStubsOf({ starter, solution, shape }: Materials): string[] {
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

export function briefWithStubs(assignment: Assignment): Brief {
  return { ...briefOf(assignment), dummyStubs: dummyStubsOf(assignment.materials) };
}

/** Gives a test of whether a function is still as the starter left it for the student. */
export function unwrittenTest(dummyStubs: readonly string[] = []): (routine: Routine) => boolean {
  return (routine) => isStub(routine) || (dummyStubs.length > 0 && dummyStubs.includes(keyOf(routine)));
}
