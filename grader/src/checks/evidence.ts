/** Evidence is what happened when a submission was examined: plain JSON, with no marks in it. */
import type { Slip } from '../../../starter/shared/slips/slip';
import type { FailureCause, Limit } from '../boundary/fault';
import type { Shown } from '../boundary/show';
import type { CheckKind, MarkedChecks, UnmarkedChecks } from '../course/check-kind';

export type { FailureCause, Shown };

/** A place in the submission, such as `src/othello.ts`, line 12. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** The last call into the submission before a test failed. */
export interface Call {
  readonly name: string;
  readonly args: readonly Shown[];
}

/**
 * How one test ended. Only `passed` earns marks.
 *
 * `message`, `call`, `expected` and `actual` can hold hidden inputs or the student's own text. `at` is always
 * a real line of a submitted file: where the error was thrown or else where the function last called begins.
 * `lacks` names something of Node's that the code reached for and the sandbox lacks. It is safe to show.
 */
export type Verdict =
  | { readonly kind: 'passed' }
  | {
      readonly kind: 'failed';
      readonly cause: FailureCause;
      readonly message: string;
      readonly at?: SourceLine;
      readonly call?: Call;
      readonly expected?: Shown;
      readonly actual?: Shown;
      readonly lacks?: string;
    }
  | {
      readonly kind: 'stopped';
      /** `wall-clock` says nothing certain about the code, so it is tried again alone and never cached. */
      readonly limit: Limit;
      readonly lacks?: string;
      readonly at?: SourceLine;
      readonly call?: Call;
    };

/** A test is known by its file and its full title. */
export interface TestName {
  /** For a hidden test, its path under `grader/suites/<id>/`. For a student's, `test/…`. */
  readonly file: string;
  /** The enclosing `describe` titles, outermost first, and then the test's own. */
  readonly titles: readonly string[];
}

export interface TestResult extends TestName {
  readonly verdict: Verdict;
  /** The common mistake behind a failure, if one was found. It is safe to show. */
  readonly slip?: Slip;
  /** The start of what the code printed during a test that did not pass. */
  readonly output?: string;
  /** Set on a hidden test that passed with far more data or calls than the solution needs, which raised its time limit. */
  readonly boughtTime?: true;
  /** Set, in a run without assertions, on a test in which an `expect` would have failed. */
  readonly ignoredFailure?: true;
  /** Set on a test that the project's own runner ran in one process with the code, which could forge its verdict. */
  readonly together?: 'contained' | 'uncontained';
  /** Set on such a test if it timed out, every time that it was tried, while the machine was too busy to run it. */
  readonly starved?: true;
}

export interface OwnTestResult extends TestResult {
  /** True for a public test that came with the starter. Those earn no marks. */
  readonly given: boolean;
}

/** One remark by the compiler, the linter or a structure rule. */
export interface Finding extends SourceLine {
  readonly column?: number;
  /** Such as `TS2322` or `prefer-const`. */
  readonly rule: string;
  readonly message: string;
}

export interface SyntaxFault extends SourceLine {
  readonly message: string;
  /** The declaration that was replaced by one that throws. Absent when the whole file could not run. */
  readonly rescued?: string;
}

export interface Findings {
  /** In `src/`. These cost marks. */
  readonly findings: readonly Finding[];
  /** In `test/`. These cost nothing. */
  readonly advice: readonly Finding[];
  /** Comments that tried to switch the check off. They had no effect. */
  readonly suppressions: readonly Finding[];
  /** Set when the text was too much for the tool, which then vouches for nothing. */
  readonly stopped?: 'time' | 'depth';
}

export type EvidenceOf<Kind extends CheckKind> = (MarkedChecks & UnmarkedChecks)[Kind];

/** What each check found, under its kind. A check that the assignment does not call for is absent. */
export interface Evidence extends Readonly<Partial<MarkedChecks & UnmarkedChecks>> {
  readonly syntax: readonly SyntaxFault[];
}

export function hitWallClock(tests: readonly TestResult[]): boolean {
  return tests.some(({ verdict }) => verdict.kind === 'stopped' && verdict.limit === 'wall-clock');
}

/** The same text for tests with the same file and titles. */
export function testKey(test: TestName): string {
  return JSON.stringify([test.file, ...test.titles]);
}

/** A key for each test of a list. Tests that share a title in one file are told apart by their turn. */
export function keysOf(tests: readonly TestName[]): string[] {
  const turns = new Map<string, number>();
  return tests.map(testKey).map((key) => `${key} ${turns.set(key, (turns.get(key) ?? 0) + 1).get(key)}`);
}

/** An assertion library that suites use apart, and whose questions to a result Playmark does not know. */
export interface ForgeableLibrary {
  readonly library: string;
  /** The suites and helpers that import it. */
  readonly files: readonly string[];
  /** That its marks can be forged, in sentences. */
  readonly text: string;
}
