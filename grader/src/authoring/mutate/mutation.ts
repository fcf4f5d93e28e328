import { oneLine } from '../../basics/terminal-text';
import { count } from '../../basics/words';

export const DEFAULT_SAMPLE = 200;
export const DEFAULT_SEED = 1;

export interface ReportedChange {
  /** The name by which it can be saved as a mutant. */
  readonly name: string;
  /** Its path in the course. */
  readonly file: string;
  readonly line: number;
  /** The whole of the lines that it touches, as one line. */
  readonly before: string;
  readonly after: string;
}

/** What the hidden suites made of small changes to the solution. */
export interface Mutation {
  readonly possible: number;
  readonly tried: number;
  readonly seed: number;
  /** Those that pass every hidden test. */
  readonly unnoticed: readonly ReportedChange[];
  /** Those on which the grader failed. A student with such a slip would get no mark. */
  readonly undecided: readonly ReportedChange[];
}

function changeLines({ name, file, line, before, after }: ReportedChange): string[] {
  return [`  ${file}:${line}  ${name}`, `    - ${before}`, `    + ${after}`].map((text) =>
    oneLine(text, 200),
  );
}

export function mutationLines(id: string, mutation: Mutation | undefined): string[] {
  if (mutation === undefined)
    return ['No changes were tried, since the solution must pass the hidden suites first.'];
  const { possible, tried, seed, unnoticed, undecided } = mutation;
  const noticed = tried - unnoticed.length - undecided.length;
  const lines = [`The hidden tests notice ${noticed} of ${count(tried, 'small change')} to the solution.`];
  if (tried < possible)
    lines.push(`Those were drawn from ${possible}, with seed ${seed}. For every one, add --sample all.`);
  if (unnoticed.length > 0) {
    lines.push(
      'No test notices these. Add one for each that breaks the spec; some change nothing that it promises.',
      ...unnoticed.flatMap(changeLines),
      `To keep one as a mutant: playmark verify ${id} --save ${unnoticed[0].name}`,
    );
  }
  if (undecided.length > 0) {
    lines.push(
      'The grader failed on these. Most likely a suite uses a wrong result as a size, without checking it first.',
      ...undecided.flatMap(changeLines),
    );
  }
  return lines;
}
