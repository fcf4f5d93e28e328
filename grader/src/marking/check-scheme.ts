import { testKey, type TestName } from '../checks/evidence';
import type { Assignment } from '../course/assignment';
import { selectedTests, type Criterion } from '../course/scheme';
import { namesAmong, namesIn, testsNamed } from '../course/select-tests';
import { didYouMean } from '../basics/suggest';
import { listOf } from '../basics/words';
import { fullTitle, namesTest, voidingOf } from './voided';
import { tellingTests } from './waived';

function noSuchTest(name: string, tests: readonly TestName[]): string {
  return `no file, describe block or hidden test is called "${name}".${didYouMean(name, namesAmong(tests))}`;
}

function selectFaults(criterion: Criterion, assignment: Assignment, tests: readonly TestName[]): string[] {
  const select = criterion.select ?? '*';
  const names = select === '*' ? [] : namesIn(select, tests);
  const absent = names.filter((name) => testsNamed(name, tests).length === 0);
  if (absent.length > 0) return absent.map((name) => noSuchTest(name, tests));
  const selected = selectedTests(criterion, tests);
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
    if (new Set(named.map(testKey)).size === 1) return [];
    if (named.length > 1) {
      const example = `${named[0].file} > ${fullTitle(named[0])}`;
      return `${at}: ${named.length} hidden tests are called "${voided.test}". Write one in full, like "${example}".`;
    }
    const remedy = didYouMean(voided.test, tests.map(fullTitle)) || ' Copy its name from the feedback.';
    return `${at}: no hidden test is called "${voided.test}".${remedy}`;
  });
}

function waiverFaults({ id, policy }: Assignment, tests: readonly TestName[]): string[] {
  if (policy.waived === undefined) return [];
  const at = `specs/${id}/assignment.yaml: waived`;
  if (tellingTests(tests, policy).length === 0)
    return [`${at}: every test is waived, so nobody can earn a mark. Add one that the starter fails.`];
  return policy.waived
    .filter((name) => testsNamed(name, tests).length === 0)
    .map((name) => `${at}: ${noSuchTest(name, tests)}`);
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
  return [...inScheme, ...voidingFaults(assignment, tests), ...waiverFaults(assignment, tests)];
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
