import { count } from '../basics/words';
import type { EvidenceOf, Findings, TestResult } from '../checks/evidence';
import type { MutantHunt } from '../checks/mutants/evidence';
import type { Assignment } from '../course/assignment';
import type { MarkedKind } from '../course/check-kind';
import type { Policy } from '../course/policy';
import { selectsMutant, selectsRule, selectedTests, type Criterion } from '../course/scheme';
import { Exact } from './exact';
import { lackDoubts, sandboxDoubts } from './sandbox-doubts';
import { voidingOf } from './voided';
import { tellingTests } from './waived';

/** This many type errors cost all of a `types` criterion. */
const typeErrorsForZero = 5;
/** This many faults cost all of a `lint` criterion. */
const lintFaultsForZero = 20;
/** One habit, repeated all through a file, counts no more than this. */
const mostFaultsPerRule = 5;

/** This many tests that fail on a correct solution are worth a look, whatever they are like. */
const manyWrongTests = 10;

/** The part of a criterion that was earned, and a clause that says why. */
export interface Share {
  readonly earned: number;
  readonly of: number;
  readonly because: string;
}

/** How one kind of evidence becomes marks. */
export interface Formula<Found> {
  /** What the spec calls it. */
  readonly name: string;
  /** How it is marked, in a sentence for the spec. */
  readonly description: string;
  /** Whether an empty program would satisfy it, so that it counts only once enough hidden tests pass. */
  readonly mustQualify: boolean;
  share(found: Found, criterion: Criterion, assignment: Assignment): Share;
  /** What a person should look at before trusting the mark. It holds no text that running code produced. */
  doubts?(found: Found, assignment: Assignment): string[];
  /** Signs that marks were got for nothing. They are doubts that go in the `notes` column too. */
  flags?(found: Found): string[];
}

/** What a criterion is worth, exactly, after any rescaling. */
export function worthOf(criterion: Criterion, { scheme, total }: Assignment): Exact {
  if (criterion.marks === criterion.weight) return Exact.of(criterion.weight);
  return Exact.of(criterion.weight)
    .times(total)
    .over(Exact.sum(scheme.map(({ weight }) => weight)));
}

export function passing(tests: readonly TestResult[]): number {
  return tests.filter(({ verdict }) => verdict.kind === 'passed').length;
}

/** Waived tests count once another of their row passes or, if it has no other, once any other at all does. */
function showsWork(row: readonly TestResult[], all: readonly TestResult[], policy: Policy): boolean {
  if (policy.waived === undefined) return true;
  const telling = new Set(tellingTests(all, policy));
  const own = row.filter((test) => telling.has(test));
  return passing(own.length > 0 ? own : [...telling]) > 0;
}

function testsShare(criterion: Criterion, all: readonly TestResult[], policy: Policy): Share {
  const tests = selectedTests(criterion, all);
  const voidings = tests.map((test) => voidingOf(test, policy.voided)?.marks);
  const fair = tests.filter((_, index) => voidings[index] === undefined);
  const given = voidings.filter((marks) => marks === 'given').length;
  const shared = voidings.filter((marks) => marks === 'shared').length;
  if (fair.length + given === 0) throw new Error(`No hidden test was run for "${criterion.id}".`);
  const held = showsWork(fair, all, policy) ? 0 : passing(fair);
  const clauses = [
    `${passing(fair)} of ${count(fair.length, 'test')} passed`,
    held > 0 && 'no marks yet, since the starter passes the same',
    given > 0 && `${count(given, 'voided test')} given to everybody`,
    shared > 0 && `${count(shared, 'voided test')} left out`,
  ];
  return {
    earned: passing(fair) - held + given,
    of: fair.length + given,
    because: clauses.filter(Boolean).join(', with '),
  };
}

function findingsShare({ stopped }: Findings, faults: number, forZero: number, because: string): Share {
  if (stopped)
    return { earned: 0, of: forZero, because: 'The code was too large or too deeply nested to check' };
  return {
    earned: Math.max(0, forZero - faults),
    of: forZero,
    because: `${because}, and each costs 1/${forZero}`,
  };
}

function lintShare(lint: Findings): Share {
  const byRule = new Map<string, number>();
  for (const { rule } of lint.findings)
    byRule.set(rule, Math.min(mostFaultsPerRule, (byRule.get(rule) ?? 0) + 1));
  const counted = [...byRule.values()].reduce((sum, faults) => sum + faults, 0);
  const limited =
    counted < lint.findings.length ? `, of which ${counted} count (at most ${mostFaultsPerRule} a rule)` : '';
  return findingsShare(lint, counted, lintFaultsForZero, count(lint.findings.length, 'fault') + limited);
}

function boughtTimeFlags(tests: readonly TestResult[]): string[] {
  const padded = tests.filter(({ boughtTime }) => boughtTime).length;
  if (padded === 0) return [];
  return [
    `In ${count(padded, 'test')} that passed, the code sent far more data or calls than the solution does, which raises the time limit. Check that it was not to buy time.`,
  ];
}

/** A test that was stopped, or that uses the student's own exports, is no guess. */
function wrongTests({ invalidTests }: MutantHunt): number {
  return invalidTests.filter(
    ({ reason }) => reason === 'fails-on-reference' || reason === 'fails-on-alternative',
  ).length;
}

function mutantsShare(hunt: MutantHunt, criterion: Criterion, { materials }: Assignment): Share {
  const mutants = hunt.mutants.filter(({ name }) => selectsMutant(criterion, name));
  const caught = mutants.filter(({ caughtBy }) => caughtBy !== undefined).length;
  const free = materials.freeInvalidTests ?? Infinity;
  const cancelled = Math.min(caught, Math.max(0, wrongTests(hunt) - free));
  const cost = `, less ${cancelled} for ${count(wrongTests(hunt), 'test')} failing on a correct solution (${free} may at no cost)`;
  const because = `Own tests caught ${caught} of ${count(mutants.length, 'faulty solution')}${cancelled > 0 ? cost : ''}`;
  return { earned: caught - cancelled, of: mutants.length, because };
}

function guessingFlags(hunt: MutantHunt): string[] {
  const wrong = wrongTests(hunt);
  const isSpread = wrong >= manyWrongTests && hunt.mutants.some(({ caughtBy }) => caughtBy);
  if (!isSpread && hunt.guesses === undefined) return [];
  return [
    `The own tests may be guessing answers: ${count(wrong, 'test')} failed on a correct solution, beside those that caught faults. Check that those were earned.`,
  ];
}

export const formulas: { readonly [Kind in MarkedKind]: Formula<EvidenceOf<Kind>> } = {
  tests: {
    name: 'Hidden tests',
    description: 'The marks are shared equally among its hidden tests.',
    mustQualify: false,
    share: (tests, criterion, { policy }) => testsShare(criterion, tests, policy),
    flags: boughtTimeFlags,
    doubts: (tests) => sandboxDoubts(tests, 'hidden test'),
  },
  types: {
    name: 'Types',
    description: `Each type error in your code costs 1/${typeErrorsForZero} of the marks.`,
    mustQualify: true,
    share: (types) =>
      findingsShare(
        types,
        types.findings.length,
        typeErrorsForZero,
        count(types.findings.length, 'type error'),
      ),
    doubts: ({ stopped }) => (stopped ? ['The type checker could not finish, so it gave no marks.'] : []),
  },
  lint: {
    name: 'Style',
    description: `Each fault in your code costs 1/${lintFaultsForZero} of the marks. At most ${mostFaultsPerRule} count for any one rule.`,
    mustQualify: true,
    share: lintShare,
    doubts: ({ stopped }) => (stopped ? ['The linter could not finish, so it gave no marks.'] : []),
  },
  coverage: {
    name: 'Coverage',
    description: 'The share of your statements and branches that your own passing tests run.',
    mustQualify: true,
    share: ({ statements, branches }) => ({
      earned: statements.covered + branches.covered,
      of: Math.max(1, statements.total + branches.total),
      because: `Own tests ran ${statements.covered} of ${count(statements.total, 'statement')} and ${branches.covered} of ${count(branches.total, 'branch', 'branches')}`,
    }),
    doubts: ({ tests }) => sandboxDoubts(tests, 'own test'),
  },
  mutants: {
    name: 'Faults caught',
    description: 'The share of our faulty solutions that your own tests catch.',
    mustQualify: false,
    share: mutantsShare,
    flags: guessingFlags,
    doubts: ({ invalidTests }) =>
      lackDoubts(
        invalidTests.map(({ lacks }) => lacks),
        'own test',
      ),
  },
  structure: {
    name: 'Structure',
    description: 'All of the marks if the rule is met, and none if it is not.',
    mustQualify: true,
    share(results, criterion) {
      const rules = results.filter(({ id }) => selectsRule(criterion, id));
      const met = rules.filter((rule) => rule.met).length;
      return { earned: met, of: rules.length, because: `${met} of ${count(rules.length, 'rule')} met` };
    },
  },
};

export const markedKinds = Object.keys(formulas) as MarkedKind[];

/** The formula of a kind that is known only when the program runs. */
export function formulaOf(kind: MarkedKind): Formula<EvidenceOf<MarkedKind>> {
  return formulas[kind];
}
