import type { Criterion } from './scheme';

/** A hint for a student who fails certain tests. A row of hints.csv gives one for each name in its `tests`. */
export interface Hint {
  /** The id of a `tests` row of the scheme. */
  readonly criterion: string;
  /** Words from a test's title, or a rule of the spec, such as `rule 4`. */
  readonly tests: string;
  readonly text: string;
  readonly line: number;
}

const RULE = /^rule ([a-z]?\d+)$/i;

export function hintsFile(id: string): string {
  return `specs/${id}/hints.csv`;
}

export function isForRule({ tests }: Hint): boolean {
  return RULE.test(tests);
}

/** Whether a title cites a rule, as `rule 4`, `rules 2, 4 and 9` and `rules 2 to 8` all cite rule 4. */
function citesRule(title: string, rule: string): boolean {
  const cited = /\brules? ([a-z]?\d+(?:(?:,| and| to) [a-z]?\d+)*)/.exec(title)?.[1] ?? '';
  const ranges = [...cited.matchAll(/\b(\d+) to (\d+)/g)];
  return cited.split(/\W+/).includes(rule) || ranges.some(([, from, to]) => +from <= +rule && +rule <= +to);
}

export function fitsTest(hint: Hint, titles: readonly string[]): boolean {
  const [title, wanted] = [titles.join(' > '), hint.tests].map((text) => text.toLowerCase());
  const rule = RULE.exec(wanted)?.[1];
  return rule === undefined ? title.includes(wanted) : citesRule(title, rule);
}

/** The hint for one test of a criterion. One for the test comes before one for its rule. */
export function hintForTest(
  hints: readonly Hint[] | undefined,
  criterion: Criterion,
  titles: readonly string[],
): string | undefined {
  const fitting = (hints ?? []).filter((hint) => hint.criterion === criterion.id && fitsTest(hint, titles));
  return (fitting.find((hint) => !isForRule(hint)) ?? fitting[0])?.text;
}
