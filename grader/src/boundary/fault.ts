import { render, type Shown } from './show';

/** Why a test failed. The grader chooses it, so it is safe to show when the student's own text is not. */
export const FAILURE_CAUSES = [
  ...(['wrong-result', 'threw', 'not-written', 'missing-export', 'syntax-error', 'load-error'] as const),
  ...(['refused-import', 'read-input', 'never-settled', 'exited', 'crashed', 'forged-value'] as const),
] as const;
export type FailureCause = (typeof FAILURE_CAUSES)[number];

export const LIMITS = ['time', 'memory', 'output', 'traffic', 'wall-clock'] as const;
export type Limit = (typeof LIMITS)[number];

export interface Comparison {
  readonly actual: Shown;
  readonly expected?: Shown;
}

/** What went wrong in a test, before it is traced to a line. */
export interface Fault {
  readonly cause: FailureCause | Limit;
  readonly message: string;
  readonly stack?: string;
  readonly comparison?: Comparison;
  /** What the code says that it reached for and the sandbox lacks. It could be any text. */
  readonly lacks?: string;
}

/** Carries a fault through a test's own code. Catching it does not help the test. */
export class Faulted extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export const REFUSAL = 'The sandbox does not provide';
const NO_EVAL = 'Code generation from strings disallowed';
export const UNPARSED = 'Does not parse:';
const LONGEST_MESSAGE = 4000;

/** Errors that are known by their first words. */
const KNOWN_ERRORS: readonly (readonly [string, Fault['cause']])[] = [
  ['Not written yet', 'not-written'],
  [UNPARSED, 'syntax-error'],
  [REFUSAL, 'refused-import'],
  ['Array buffer allocation failed', 'memory'],
];

function ownText(error: Error, key: string): string {
  const text: unknown = Object.getOwnPropertyDescriptor(error, key)?.value;
  return typeof text === 'string' ? text : '';
}

/** Newer versions of Node keep a stack behind a getter, and so can a student's error. */
function stackOf(error: Error): string {
  try {
    const { stack } = error;
    return typeof stack === 'string' ? stack : '';
  } catch {
    return '';
  }
}

export function faultOf(thrown: unknown): Fault {
  if (thrown instanceof Faulted) return thrown.fault;
  if (!(thrown instanceof Error)) return { cause: 'threw', message: `Threw ${render(thrown).text}` };
  const message = ownText(thrown, 'message').slice(0, LONGEST_MESSAGE);
  const stack = stackOf(thrown).slice(-LONGEST_MESSAGE);
  const known = KNOWN_ERRORS.find(([start]) => message.startsWith(start))?.[1];
  if (message.startsWith(NO_EVAL)) return { cause: 'refused-import', message, stack, lacks: 'eval' };
  if (known !== undefined) return { cause: known, message, stack };
  return { cause: 'threw', message: render(thrown).text, stack };
}

const MISUSE = /^expect\(.*\n\nMatcher error: /;

const assertionPrototypes = new WeakSet<object>();

/** For a library whose failures have no name of their own. */
export function noteAssertionClass({ prototype }: { prototype: object }): void {
  assertionPrototypes.add(prototype);
}

export function isAssertionError(
  error: unknown,
): error is Error & { matcherResult?: { comparison?: Comparison } } {
  if (!(error instanceof Error)) return false;
  const own = (key: string): unknown => Object.getOwnPropertyDescriptor(error, key)?.value;
  const message = own('message');
  if (typeof message !== 'string') return false;
  if (assertionPrototypes.has(Object.getPrototypeOf(error))) return true;
  // A matcher that is given the wrong type throws a plain error.
  return Object.hasOwn(error, 'matcherResult') || own('name') === 'AssertionError' || MISUSE.test(message);
}

/** For an error that a test threw itself, as opposed to one that came across the boundary. */
export function faultOfTest(thrown: unknown): Fault {
  const fault = faultOf(thrown);
  if (!isAssertionError(thrown)) return fault;
  const message = thrown.message.slice(0, LONGEST_MESSAGE);
  return { cause: 'wrong-result', message, stack: fault.stack, comparison: thrown.matcherResult?.comparison };
}

/** Reads the last words of a process that is stopping itself. It cannot claim that the machine was slow. */
export function stopOf(values: unknown): Fault {
  const [claimed, message, stack] = Array.isArray(values) ? values : [];
  const cause = [...FAILURE_CAUSES, ...LIMITS].find((known) => known === claimed && known !== 'wall-clock');
  const text = (value: unknown): string => (typeof value === 'string' ? value.slice(0, 4000) : '');
  return { cause: cause ?? 'crashed', message: text(message), stack: text(stack) };
}

/** Whether this is a breakdown, which no test that expects a throw should be satisfied by. */
export function isBreakdown({ cause, message }: Fault): boolean {
  return cause === 'threw'
    ? message === 'RangeError: Maximum call stack size exceeded'
    : cause !== 'not-written';
}

export function neverSettled(awaitsInput: boolean): Fault {
  return awaitsInput
    ? { cause: 'read-input', message: 'The code waited for keyboard input, and a test gives none.' }
    : { cause: 'never-settled', message: 'The test waited for a promise or a callback that never came.' };
}

/** The most timers and promise hand-overs that one test may wait through. */
export const MOST_TURNS = 25_000;

// A test that asks more of the sandbox than it can carry. So does code that never ends, and nothing tells which.
export const TOO_MANY_TURNS: Fault = {
  cause: 'traffic',
  message: `One test waited through more than ${MOST_TURNS} timers and promises.`,
};
export const TOO_MANY_CALLS: Fault = {
  cause: 'traffic',
  message: 'Too many calls passed between one test and the code, or too much was kept in step between them.',
};
export const TOO_BIG: Fault = {
  cause: 'output',
  message: 'A value was too big to pass between the test and the code.',
};
