import type { Assignment } from '../course/assignment';
import type { Criterion } from '../course/scheme';
import { Exact } from './exact';

/** This many type errors cost all of a `types` criterion. */
export const typeErrorsForZero = 5;
/** This many faults cost all of a `lint` criterion. */
export const lintFaultsForZero = 20;
/** One habit, repeated all through a file, counts no more than this. */
export const mostFaultsPerRule = 5;

/** The kinds that an empty program would satisfy, so they count only once enough hidden tests pass. */
export const qualifyingKinds: readonly string[] = ['types', 'lint', 'coverage', 'structure'];

/** What a criterion is worth, exactly, after any rescaling. */
export function worthOf(criterion: Criterion, { scheme, total }: Assignment): Exact {
  if (criterion.marks === criterion.weight) return Exact.of(criterion.weight);
  return Exact.of(criterion.weight)
    .times(total)
    .over(Exact.sum(scheme.map(({ weight }) => weight)));
}

/** How a criterion is marked, in a sentence for the spec. */
export function describeFormula(criterion: Criterion): string {
  switch (criterion.kind) {
    case 'tests':
      return 'The marks are shared equally among its hidden tests.';
    case 'types':
      return `Each type error in src/ costs 1/${typeErrorsForZero} of the marks.`;
    case 'lint':
      return `Each fault in src/ costs 1/${lintFaultsForZero} of the marks. At most ${mostFaultsPerRule} count for any one rule.`;
    case 'coverage':
      return 'The share of your statements and branches that your own passing tests run.';
    case 'mutants':
      return 'The share of our faulty solutions that your own tests catch.';
    case 'structure':
      return 'All of the marks if the rule is met, and none if it is not.';
    case 'manual':
      return 'Marked by a person.';
  }
}
