import type { Evidence, TestResult } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
import type { Files } from '../../basics/files';
import { count } from '../../basics/words';
import { fullTitle, voidingOf } from '../../marking/voided';
import { criterionDetails } from '../feedback/criterion-details';
import { failureDetails, safeOutcome } from '../feedback/failure';
import { blocksView } from './blocks-view';
import { lineLink } from './code-view';
import { html, type Content } from './html';
import { callsBlocks, causesView } from './mistakes-view';
import { badge } from './page';

/** The hidden tests that did not pass, in full, and what the other checks found that no line of code shows. For staff only. */
export function failuresView(assignment: Assignment, evidence: Evidence, files: Files): Content {
  const { policy, scheme, materials } = assignment;
  const tests = evidence.tests ?? [];
  const failed = tests.filter(({ verdict }) => verdict.kind !== 'passed');
  const failureView = (test: TestResult, index: number): Content => {
    const { verdict } = test;
    if (verdict.kind === 'passed') return false;
    return html`<details ${index === 0 && 'open'}>
      <summary>
        ${fullTitle(test)}: <span class="lost">${safeOutcome({ ...verdict, at: undefined })}</span>
        ${verdict.at && lineLink(files, verdict.at)}
        ${voidingOf(test, policy.voided) && badge('plain', 'voided')}
      </summary>
      ${blocksView([...failureDetails(test), ...callsBlocks(evidence, test)])}
    </details>`;
  };
  const view = { full: true, voided: policy.voided, mutants: materials.mutants };
  const others = scheme
    .filter(({ kind }) => !['tests', 'types', 'lint'].includes(kind))
    .map((criterion) => ({ title: criterion.title, blocks: criterionDetails(criterion, evidence, view) }))
    .filter(({ blocks }) => blocks.length > 0);
  return html`<p class="faint">
      ${tests.length - failed.length} of ${count(tests.length, 'hidden test')} passed.
    </p>
    ${causesView(assignment, evidence, files)} ${failed.map(failureView)}
    ${others.map(
      ({ title, blocks }) =>
        html`<h3>${title}</h3>
          ${blocksView(blocks)}`,
    )}`;
}
