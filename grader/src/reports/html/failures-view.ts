import type { Evidence, Finding, TestResult } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
import { selectedTests, type Criterion } from '../../course/scheme';
import type { Files } from '../../basics/files';
import { count } from '../../basics/words';
import { fullTitle, voidingOf } from '../../marking/voided';
import { criterionDetails, syntaxBlocks } from '../feedback/criterion-details';
import { failureDetails, safeOutcome } from '../feedback/failure';
import { blocksView } from './blocks-view';
import { lineLink } from './code-view';
import { html, type Content } from './html';
import { callsBlocks, causesView } from './mistakes-view';
import { badge, list } from './page';

const MOST_FINDINGS = 50;

/** The id of what `failuresView` says of a criterion. */
export function criterionAnchor({ scheme }: Assignment, id: string): string {
  return `criterion${scheme.findIndex((criterion) => criterion.id === id)}`;
}

function findingsView(findings: readonly Finding[], files: Files): Content {
  const items: Content[] = findings
    .slice(0, MOST_FINDINGS)
    .map(
      (finding) =>
        html`${lineLink(files, finding)}: ${finding.message} <span class="faint">(${finding.rule})</span>`,
    );
  if (findings.length > MOST_FINDINGS) items.push(`… and ${findings.length - MOST_FINDINGS} more`);
  return list(items);
}

/** What each criterion's check found, by the criterion's id, with the failed tests in full. Those with nothing are left out. */
function foundByCriterion(assignment: Assignment, evidence: Evidence, files: Files): Map<string, Content> {
  const { policy, scheme, materials } = assignment;
  const failureView = (test: TestResult): Content => {
    const { verdict } = test;
    if (verdict.kind === 'passed') return false;
    return html`<details>
      <summary>
        ${fullTitle(test)}: <span class="lost">${safeOutcome({ ...verdict, at: undefined })}</span>
        ${voidingOf(test, policy.voided) && badge('plain', 'voided')}
      </summary>
      ${verdict.at && html`<p>At ${lineLink(files, verdict.at)}</p>`}
      ${blocksView([...failureDetails(test), ...callsBlocks(evidence, test)])}
    </details>`;
  };
  const failed = (evidence.tests ?? []).filter(({ verdict }) => verdict.kind !== 'passed');
  const unclaimed = new Set(failed);
  const viewOf = (criterion: Criterion): Content => {
    if (criterion.kind === 'types' || criterion.kind === 'lint')
      return findingsView(evidence[criterion.kind]?.findings ?? [], files);
    if (criterion.kind !== 'tests') {
      const view = { full: true, voided: policy.voided, mutants: materials.mutants };
      const blocks = criterionDetails(criterion, evidence, view);
      return blocks.length > 0 && blocksView(blocks);
    }
    const own = selectedTests(criterion, evidence.tests ?? []).filter(
      ({ verdict }) => verdict.kind !== 'passed',
    );
    for (const test of own) unclaimed.delete(test);
    return own.length > 0 && own.map(failureView);
  };
  const found = scheme.map((criterion): [string, Content] => [criterion.id, viewOf(criterion)]);
  found.push(['', unclaimed.size > 0 && [...unclaimed].map(failureView)]);
  return new Map(found.filter(([, view]) => view !== false));
}

/** The causes of failure, and then what went wrong under each criterion. It shows hidden inputs, so it is for staff only. */
export function failuresView(
  assignment: Assignment,
  evidence: Evidence,
  files: Files,
): { view: Content; criteria: ReadonlySet<string> } {
  const { tests = [] } = evidence;
  const passed = tests.filter(({ verdict }) => verdict.kind === 'passed');
  const found = foundByCriterion(assignment, evidence, files);
  const titleOf = (id: string): string =>
    assignment.scheme.find((criterion) => criterion.id === id)?.title ?? 'Tests that earn no marks';
  const view = html`<p class="faint">${passed.length} of ${count(tests.length, 'hidden test')} passed.</p>
    ${causesView(assignment, evidence, files)} ${blocksView(syntaxBlocks(evidence))}
    ${[...found].map(
      ([id, part]) =>
        html`<h3 id="${criterionAnchor(assignment, id)}">${titleOf(id)}</h3>
          ${part}`,
    )}`;
  return { view, criteria: new Set(found.keys()) };
}
