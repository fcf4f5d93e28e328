import { isDeepStrictEqual } from 'node:util';
import { clone } from '../../boundary/clone';
import type { Generator } from './generator';
import type { Outcome } from './program';

export type Returned = Extract<Outcome, { kind: 'returned' }>;

const WRONG_RESULT = 'It gives a wrong result.';
const ROUNDING = 1e-9;

/** Sums done in another order may round otherwise, and no spec tells 0 from -0. */
function areClose(a: number, b: number): boolean {
  const gap = Math.abs(a - b);
  const areWhole = Number.isInteger(a) && Number.isInteger(b);
  return gap < Infinity && gap <= (areWhole ? 0 : ROUNDING * Math.max(1, Math.abs(a)));
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
}

/**
 * As `toEqual` has it, but for rounding.
 *
 * @param holders The objects that `a` is inside, so that a cycle ends.
 */
export function isSame(a: unknown, b: unknown, holders: readonly unknown[] = []): boolean {
  if (isDeepStrictEqual(a, b) || holders.includes(a)) return true;
  if (typeof a === 'number' && typeof b === 'number') return areClose(a, b);
  if (!isPlain(a) || !isPlain(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a) && a.length !== b.length) return false;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key], [...holders, a]));
}

/** What a function that works by changing its arguments returns is its own affair, if the reference returns nothing. */
export function hasSameResult(
  { changes, tidy = (result): unknown => result }: Generator,
  expected: Returned,
  actual: Returned,
): boolean {
  if (changes && expected.result === undefined) return true;
  try {
    return isSame(tidy(clone(expected.result)), tidy(clone(actual.result)));
  } catch {
    return false;
  }
}

function authorsVerdict(
  judge: NonNullable<Generator['judge']>,
  args: readonly unknown[],
  { result, after }: Returned,
): string | undefined {
  try {
    const verdict = judge(...(clone([result, args, after]) as Parameters<typeof judge>));
    if (verdict === undefined || verdict === true) return undefined;
    return typeof verdict === 'string' && verdict !== '' ? verdict : WRONG_RESULT;
  } catch {
    // As in a test, a result of the wrong shape trips the code that reads it.
    return WRONG_RESULT;
  }
}

/** What is wrong with a call, as a sentence, or nothing if the spec allows it. It runs the author's code. */
export function problemWith(
  generator: Generator,
  args: readonly unknown[],
  expected: Outcome,
  actual: Outcome,
): string | undefined {
  const { throws, changes, judge } = generator;
  if (actual.kind === 'threw') return throws && expected.kind === 'threw' ? undefined : 'It throws an error.';
  if (actual.kind !== 'returned')
    return ['time', 'memory', 'traffic', 'never-settled'].includes(actual.fault.cause)
      ? 'It does not finish.'
      : 'It stops with an error.';
  if (expected.kind !== 'returned') return 'It should throw an error, and does not.';
  if (!changes && !isSame(args, actual.after))
    return 'It changes an argument that it should leave as it was.';
  if (judge) return authorsVerdict(judge, args, actual);
  if (!hasSameResult(generator, expected, actual)) return WRONG_RESULT;
  return isSame(expected.after, actual.after) ? undefined : 'It does not make the right change.';
}
