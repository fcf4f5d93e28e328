import { testKey, type TestName } from '../checks/evidence';
import type { Assignment } from '../course/assignment';
import { selectedBlocks, selectsTest, type Criterion } from '../course/scheme';
import { didYouMean } from '../basics/suggest';
import { listOf } from '../basics/words';
import { fullTitle, namesTest, voidingOf } from './voided';

function selectFaults(criterion: Criterion, assignment: Assignment, tests: readonly TestName[]): string[] {
  const blocks = [
    ...new Set(tests.filter(({ titles }) => titles.length > 1).map(({ titles }) => titles[0].trim())),
  ];
  const named = blocks.includes(criterion.select ?? '') ? [] : selectedBlocks(criterion);
  const absent = named.filter((name) => !blocks.includes(name));
  if (absent.length > 0) {
    return absent.map(
      (name) => `no hidden test is in a describe block called "${name}".${didYouMean(name, blocks)}`,
    );
  }
  const selected = tests.filter(({ titles }) => selectsTest(criterion, titles));
  if (selected.length === 0) return ['the hidden suites have no tests. Add one.'];
  const noneLeft = selected.every((test) => voidingOf(test, assignment.policy.voided)?.marks === 'shared');
  return noneLeft
    ? [
        `every test of "${criterion.id}" is voided, so none can take their marks. Void one with "marks: given".`,
      ]
    : [];
}

function voidingFaults({ id, policy }: Assignment, tests: readonly TestName[]): string[] {
  return policy.voided.flatMap((voided) => {
    const at = `specs/${id}/assignment.yaml:${voided.line ?? 1}`;
    const named = tests.filter((test) => namesTest(voided, test));
    if (named.length === 1) return [];
    if (named.length > 1) {
      const example = `${named[0].file} > ${fullTitle(named[0])}`;
      return `${at}: ${named.length} hidden tests are called "${voided.test}". Write one in full, like "${example}".`;
    }
    const remedy = didYouMean(voided.test, tests.map(fullTitle)) || ' Copy its name from the feedback.';
    return `${at}: no hidden test is called "${voided.test}".${remedy}`;
  });
}

/** Where the scheme and the settings do not fit the hidden tests, each as `file:line: what to do`. */
export function schemeFaults(assignment: Assignment, tests: readonly TestName[]): string[] {
  const inScheme = assignment.scheme
    .filter(({ kind }) => kind === 'tests')
    .flatMap((criterion) =>
      selectFaults(criterion, assignment, tests).map(
        (fault) => `${assignment.schemeFile}:${criterion.line}: ${fault}`,
      ),
    );
  return [...inScheme, ...voidingFaults(assignment, tests)];
}

/** Nobody can earn anything in a tier with no rows. The marks are well defined, but probably not what was meant. */
export function emptyTiers({ schemeFile, scheme, policy: { tiers }, total }: Assignment): string[] {
  const empty = tiers.filter((tier) => !scheme.some((row) => row.tier === tier.id && row.weight > 0));
  if (empty.length === 0) return [];
  const { ceiling } = tiers.findLast((tier) => !empty.includes(tier)) ?? tiers[0];
  const names = listOf(
    empty.map((tier) => `"${tier.id}"`),
    'or',
  );
  const effect = ceiling < total ? `, so nobody can get more than ${ceiling} of ${total}` : '';
  return [
    `${schemeFile}: no marks are in the tier ${names}${effect}. Fill in the tier column, or change "tiers:" in assignment.yaml.`,
  ];
}

/** Tests that cannot be told apart, because they have one title in one file. */
export function repeatedTitles(assignment: Assignment, tests: readonly TestName[]): string[] {
  const seen = new Set<string>();
  const repeats = tests.filter((test) => seen.size === seen.add(testKey(test)).size);
  return repeats.map(
    (test) =>
      `grader/suites/${assignment.id}/${test.file}: two tests are called "${fullTitle(test)}". Rename one.`,
  );
}
