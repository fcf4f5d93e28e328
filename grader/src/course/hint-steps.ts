/** One row of hint-steps.csv: a question, the rule that answers it, and a call that shows it. Students get every row. */
export interface HintSteps {
  /** A function or class, as `check` lists it. */
  readonly name: string;
  /** Such as `4` or `C2`. */
  readonly rule: string;
  readonly question: string;
  readonly call: string;
  /** What the call should give, in words that follow "should give". */
  readonly gives: string;
}

/** The function that a step is about: `createGame`, for `createGame (advanced)`. */
export function functionOf(stepName: string): string {
  return stepName.replace(/ \([^()]*\)$/, '');
}

export function hintStepsFile(id: string): string {
  return `specs/${id}/hint-steps.csv`;
}
