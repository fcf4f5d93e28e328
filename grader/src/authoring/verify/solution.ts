import { someOf } from '../../basics/words';
import type { Evidence, Findings } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
import { type Criterion, selectsMutant } from '../../course/scheme';
import { markEvidence } from '../../marking/mark-student';
import { failed, quoted, reasonFor } from './proof';

function whyNotFull(criterion: Criterion, { types, lint, coverage, mutants }: Evidence): string {
  const listed = (result: Findings | undefined): string =>
    someOf((result?.findings ?? []).map(({ file, line, message }) => `${file}:${line} (${message})`));
  if (criterion.kind === 'types') return `See ${listed(types)}.`;
  if (criterion.kind === 'lint') return `See ${listed(lint)}.`;
  if (criterion.kind === 'coverage') {
    if (!coverage?.tests.some(({ given }) => !given)) return 'It has no tests of its own. Add some in test/.';
    const gaps = Object.entries(coverage.uncovered).flatMap(([file, lines]) =>
      lines.map((line) => `${file}:${line}`),
    );
    return `Its own tests never run ${someOf(gaps, 8)}.`;
  }
  if (criterion.kind !== 'mutants') return 'Grade the solution, and read its feedback.';
  const missed = (mutants?.mutants ?? []).filter(
    ({ name, caughtBy }) => !caughtBy && selectsMutant(criterion, name),
  );
  const invalid = (mutants?.invalidTests ?? []).map((test) => `${quoted(test)} (${test.reason})`);
  const leftOut = invalid.length > 0 ? ` These were left out: ${someOf(invalid)}.` : '';
  return `Its own tests do not catch ${someOf(
    missed.map(({ name }) => name),
    8,
  )}.${leftOut}`;
}

/** Where the solution falls short of every automatic mark, apart from the hidden tests. */
export function solutionFaults(assignment: Assignment, evidence: Evidence): string[] {
  const { id, scheme } = assignment;
  const { criteria } = markEvidence(assignment, evidence);
  const unearned = scheme
    .filter(({ kind }) => !['tests', 'structure', 'manual'].includes(kind))
    .filter((criterion) => !criteria.find((mark) => mark.id === criterion.id)?.full)
    .map(
      (row) => `solution/${id}: the solution does not earn all of "${row.id}". ${whyNotFull(row, evidence)}`,
    );
  const broken = (evidence.structure ?? [])
    .filter(({ met }) => !met)
    .map(({ id: rule, summary, findings }) => {
      const places =
        findings.length > 0 ? ` See ${someOf(findings.map(({ file, line }) => `${file}:${line}`))}.` : '';
      return `solution/${id}: the solution breaks the structure rule "${rule}". ${summary}${places}`;
    });
  const failing = (evidence.coverage?.tests ?? []).filter(failed).map((test) => {
    const top = test.file in assignment.materials.solution ? 'solution' : 'starter';
    const what = test.titles.length > 0 ? `${quoted(test)} fails` : 'this file does not load';
    return `${top}/${id}/${test.file}: ${what} on the solution: ${reasonFor(test.verdict)}`;
  });
  return [...failing, ...unearned, ...broken];
}
