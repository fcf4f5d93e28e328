import type { Evidence, Findings, TestResult } from '../checks/evidence';
import type { Assignment } from '../course/assignment';
import type { Policy } from '../course/policy';
import { selectsMutant, selectsRule, selectsTest, type Criterion } from '../course/scheme';
import { count } from '../basics/words';
import { Exact } from './exact';
import {
  lintFaultsForZero,
  mostFaultsPerRule,
  qualifyingKinds,
  typeErrorsForZero,
  worthOf,
} from './formulas';
import { voidingOf } from './voided';

/** The part of a criterion that was earned, and a clause that says why. */
interface Share {
  readonly earned: number;
  readonly of: number;
  readonly because: string;
}

/** Evidence that lacks a check is the grader's fault, so it must not be read as a zero. */
function present<T>(part: T | undefined, criterion: Criterion): T {
  if (part === undefined)
    throw new Error(`The ${criterion.kind} check gave no evidence for "${criterion.id}".`);
  return part;
}

function passing(tests: readonly TestResult[]): number {
  return tests.filter(({ verdict }) => verdict.kind === 'passed').length;
}

function testsShare(criterion: Criterion, all: readonly TestResult[], policy: Policy): Share {
  const tests = all.filter(({ titles }) => selectsTest(criterion, titles));
  const voidings = tests.map((test) => voidingOf(test, policy.voided)?.marks);
  const fair = tests.filter((_, index) => voidings[index] === undefined);
  const given = voidings.filter((marks) => marks === 'given').length;
  const shared = voidings.filter((marks) => marks === 'shared').length;
  if (fair.length + given === 0) throw new Error(`No hidden test was run for "${criterion.id}".`);
  const clauses = [
    `${passing(fair)} of ${count(fair.length, 'test')} passed`,
    given > 0 && `${count(given, 'voided test')} given to everybody`,
    shared > 0 && `${count(shared, 'voided test')} left out`,
  ];
  return {
    earned: passing(fair) + given,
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

function shareOf(criterion: Criterion, evidence: Evidence, policy: Policy): Share {
  switch (criterion.kind) {
    case 'tests':
      return testsShare(criterion, present(evidence.tests, criterion), policy);
    case 'types': {
      const types = present(evidence.types, criterion);
      return findingsShare(
        types,
        types.findings.length,
        typeErrorsForZero,
        count(types.findings.length, 'type error'),
      );
    }
    case 'lint':
      return lintShare(present(evidence.lint, criterion));
    case 'coverage': {
      const { statements, branches } = present(evidence.coverage, criterion);
      const because = `Own tests ran ${statements.covered} of ${count(statements.total, 'statement')} and ${branches.covered} of ${count(branches.total, 'branch', 'branches')}`;
      return {
        earned: statements.covered + branches.covered,
        of: Math.max(1, statements.total + branches.total),
        because,
      };
    }
    case 'mutants': {
      const mutants = present(evidence.mutants, criterion).mutants.filter(({ name }) =>
        selectsMutant(criterion, name),
      );
      const caught = mutants.filter(({ caughtBy }) => caughtBy !== undefined).length;
      present(mutants[0], criterion);
      return {
        earned: caught,
        of: mutants.length,
        because: `Own tests caught ${caught} of ${count(mutants.length, 'faulty solution')}`,
      };
    }
    case 'structure': {
      const rules = present(evidence.structure, criterion).filter(({ id }) => selectsRule(criterion, id));
      const met = rules.filter((rule) => rule.met).length;
      present(rules[0], criterion);
      return { earned: met, of: rules.length, because: `${met} of ${count(rules.length, 'rule')} met` };
    }
    case 'manual':
      throw new Error(`"${criterion.id}" is marked by a person.`);
  }
}

/** Why a criterion that an empty program would satisfy does not count yet, if it does not. */
function unqualified(criterion: Criterion, evidence: Evidence, policy: Policy): string | undefined {
  if (!qualifyingKinds.includes(criterion.kind) || policy.qualifyAt === 0) return undefined;
  const fair = present(evidence.tests, criterion).filter(
    (test) => voidingOf(test, policy.voided) === undefined,
  );
  const needed = Exact.of(policy.qualifyAt).times(fair.length);
  if (!Exact.of(passing(fair)).isLessThan(needed)) return undefined;
  return `This counts once ${Exact.of(policy.qualifyAt).times(100)}% of the hidden tests pass, and ${passing(fair)} of ${fair.length} did`;
}

/** The marks that the evidence gives for one criterion, and the arithmetic. */
export function automaticMarks(
  criterion: Criterion,
  assignment: Assignment,
  evidence: Evidence,
): { marks: Exact; step: string } {
  const worth = worthOf(criterion, assignment);
  const share = shareOf(criterion, evidence, assignment.policy);
  const barred = unqualified(criterion, evidence, assignment.policy);
  if (barred !== undefined) return { marks: Exact.zero, step: `${barred}: ${worth} × 0 = 0` };
  const marks = worth.times(share.earned).over(share.of);
  return { marks, step: `${share.because}: ${worth} × ${share.earned}/${share.of} = ${marks.stated()}` };
}
