import type { Examiner, ExaminerOptions } from '../../runner/examiner';

/** The command line of `grade`. Paths are as they were typed. */
export interface GradeOptions {
  readonly submissions?: string;
  readonly assignment?: string;
  readonly course?: string;
  readonly out?: string;
  readonly roster?: string;
  readonly manual?: readonly string[];
  readonly overrides?: string;
  readonly extensions?: string;
  readonly replacements?: string;
  readonly archive?: readonly string[];
  readonly column?: string;
  readonly student?: readonly string[];
  readonly jobs?: number;
  readonly cache?: boolean;
  readonly queue?: string;
  readonly requireSandbox?: boolean;
}

export interface Output {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

/** What `grade` reaches for, other than files. */
export interface GradeServices {
  readonly openExaminer: (options: ExaminerOptions) => Promise<Examiner>;
  readonly output: Output;
}
