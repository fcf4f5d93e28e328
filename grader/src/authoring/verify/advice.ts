import { someOf } from '../../basics/words';
import type { Evidence, TestName } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
import { rolesOf } from '../../course/file-roles';
import { fitsTest, hintsFile } from '../../course/hints';
import { selectedTests } from '../../course/scheme';
import { withMarking } from '../marking-section';
import { quoted } from './proof';
import { forgeableLibraries } from '../../checks/tests/forgeable-libraries';

/** Hints that no student could be shown. */
export function unusedHints({ id, scheme, hints = [] }: Assignment, tests: readonly TestName[]): string[] {
  return hints.flatMap((hint) => {
    const row = scheme.find((criterion) => criterion.id === hint.criterion);
    if (!row || selectedTests(row, tests).some(({ titles }) => fitsTest(hint, titles))) return [];
    return `${hintsFile(id)}:${hint.line}: no hidden test of "${row.id}" has "${hint.tests}" in its title.`;
  });
}

/** What is absent or untidy. None of it makes a mark wrong. */
export function adviceFor(assignment: Assignment, onStarter: Evidence, onSolution: Evidence): string[] {
  const { id, spec, scheme, materials } = assignment;
  const { mutants, alternatives, starter, shape } = materials;
  const noHint = scheme.filter(({ kind, hint }) => kind === 'tests' && !hint).map((row) => row.id);
  const mute = materials.checks.includes('mutants')
    ? mutants.filter(({ hint }) => !hint).map(({ name }) => name)
    : [];
  const untidy = [onStarter.types, onStarter.lint].flatMap((result) => result?.findings ?? []);
  const invalid = (onSolution.mutants?.invalidTests ?? []).map((test) => `${quoted(test)} (${test.reason})`);
  return [
    ...forgeableLibraries(materials).map(({ text }) => text),
    spec === '' && !shape.adopted && `specs/${id}/README.md: there is no spec.`,
    withMarking(spec, assignment).trim() !== spec.trim() &&
      `specs/${id}/README.md: the section on marking is out of date. Run the specs command.`,
    noHint.length > 0 && `${assignment.schemeFile}: there is no hint for ${someOf(noHint)}.`,
    !Object.keys(starter).some(rolesOf(shape).isTestFile) &&
      `starter/${id}${shape.adopted ? '' : '/test'}: there are no public tests, so check can tell students little.`,
    mutants.length === 0 &&
      `grader/suites/${id}/mutants: there are no mutants to show that the suites catch mistakes.`,
    mute.length > 0 && `grader/suites/${id}/mutants: there is no hint for ${someOf(mute)}.`,
    alternatives.length === 0 &&
      `grader/suites/${id}/alternatives: there is no alternative to show that the suites accept other right answers.`,
    invalid.length > 0 &&
      `solution/${id}/test: these would not count if a student wrote them: ${someOf(invalid)}.`,
    ...unusedHints(assignment, onSolution.tests ?? []),
    ...untidy
      .slice(0, 5)
      .map(
        ({ file, line, message }) =>
          `starter/${id}/${file}:${line}: students start with this fault: ${message}`,
      ),
  ].filter((remark) => remark !== false);
}
