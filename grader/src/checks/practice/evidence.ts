import type { Materials } from '../../course/assignment';
import type { CallBreach } from '../../runtimes/tester/protocol';
import type { OwnTestResult, SourceLine, TestName } from '../evidence';

/** Whether it is a public test in a file of the student's own, where it counts as neither. */
export function isCopy({ given, file }: OwnTestResult, { starter }: Pick<Materials, 'starter'>): boolean {
  return given && !Object.hasOwn(starter, file);
}

export interface PracticeSettings {
  /** Asks for small changes to the student's code to be tried on their tests: in one function or class, or in all. */
  readonly mutate?: { readonly only?: string };
}

export interface TestBreach extends CallBreach {
  readonly test: TestName;
  readonly given: boolean;
}

/** A small change to the student's own code. `before` and `after` are whole lines. */
export interface MissedChange extends SourceLine {
  readonly owner: string;
  readonly before: string;
  readonly after: string;
}

export interface OwnMutation {
  /** The student's own tests that pass, and so can catch a change. */
  readonly tests: number;
  readonly possible: number;
  readonly tried: number;
  readonly missed: readonly MissedChange[];
}

/** What a second look at the passing tests showed. */
export interface Practice {
  /** Each test's first breach of the game's contracts. */
  readonly breaches: readonly TestBreach[];
  /** The student's tests that fail when something that the spec leaves open is chosen otherwise. */
  readonly assumptions: readonly {
    readonly test: TestName;
    readonly what: string;
    readonly at?: SourceLine;
  }[];
  /** A test with no titles stands for the loading of its file. */
  readonly printed: readonly { readonly test: TestName; readonly text: string }[];
  /** Why the game's contracts could not be read, if they could not. */
  readonly trouble?: string;
  readonly mutation?: OwnMutation;
}
