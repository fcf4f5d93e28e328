import type { Evidence } from '../checks/evidence';
import { formatTime } from '../basics/dates';
import { selectsMutant, selectedTests, type Criterion } from '../course/scheme';
import { linesText } from '../marking/comments';
import { signed } from '../marking/given-marks';
import { fullTitle, voidingOf } from '../marking/voided';
import type { Block, Page } from './blocks';
import { standingText } from '../store/changes';
import type { StudentResult } from '../store/class-result';
import { headline } from './feedback';
import { criterionDetails, syntaxBlocks } from './feedback/criterion-details';
import { failureDetails, safeOutcome } from './feedback/failure';
import type { Release } from '../store/releases';
import type { ResultsHead } from '../store/results-file';
import { unsentText } from './unsent-comment';

function section(title: string, sentences: readonly string[]): Block[] {
  const lines = sentences.map((text): Block => ({ kind: 'paragraph', text }));
  return lines.length === 0 ? [] : [{ kind: 'heading', level: 2, text: title }, ...lines];
}

function evidenceBlocks(criterion: Criterion, evidence: Evidence, { assignment }: ResultsHead): Block[] {
  const { voided } = assignment.policy;
  if (criterion.kind === 'tests') {
    return selectedTests(criterion, evidence.tests ?? []).flatMap((test): Block[] => {
      const voiding = voidingOf(test, voided);
      if (voiding) return [{ kind: 'paragraph', text: `void  ${fullTitle(test)}: ${voiding.reason}` }];
      if (test.verdict.kind === 'passed') return [{ kind: 'paragraph', text: `pass  ${fullTitle(test)}` }];
      return [
        { kind: 'paragraph', text: `FAIL  ${fullTitle(test)}: ${safeOutcome(test.verdict)}` },
        ...failureDetails(test),
      ];
    });
  }
  const caught = (evidence.mutants?.mutants ?? []).flatMap(({ name, caughtBy }): Block[] =>
    caughtBy && selectsMutant(criterion, name)
      ? [{ kind: 'paragraph', text: `caught  ${name}, by ${fullTitle(caughtBy)}` }]
      : [],
  );
  return [...caught, ...criterionDetails(criterion, evidence, { full: true, voided, mutants: [] })];
}

/** For the instructor: the evidence, and each step from it to the grade. It shows hidden inputs. */
export function explanationOf(student: StudentResult, head: ResultsHead, releases: readonly Release[]): Page {
  const { mark, evidence, fingerprints, submittedAt } = student;
  const { title, total, scheme, policy } = head.assignment;
  const criteria = mark.criteria.flatMap((shown): Block[] => {
    const criterion = scheme.find(({ id }) => id === shown.id);
    return [
      {
        kind: 'heading',
        level: 2,
        text: `${shown.id}: ${shown.title} (${shown.kind}, out of ${shown.outOf})`,
      },
      ...(criterion && evidence ? evidenceBlocks(criterion, evidence, head) : []),
      ...(shown.items ?? []).map(({ text, marks }): Block => ({
        kind: 'paragraph',
        text: `${signed(marks)}  ${text}`,
      })),
      ...(shown.comment === undefined ? [] : [{ kind: 'quote', text: shown.comment } as const]),
      ...(shown.unsentComments ?? []).map((each): Block => ({ kind: 'quote', text: unsentText(each) })),
      ...shown.working.map((text): Block => ({ kind: 'paragraph', text: `→ ${text}` })),
    ];
  });
  const tiers = mark.tiers.map(
    (tier) =>
      `${tier.title}: ${tier.earned} of ${tier.outOf}, and ${tier.needed} fulfils it: ${tier.fulfilled ? '' : 'not '}fulfilled`,
  );
  const sent = releases.flatMap(({ name, students }) =>
    students.filter(({ id }) => id === student.id).map((standing) => `${name}: ${standingText(standing)}`),
  );
  return {
    title: `${title}: ${student.name ? `${student.name} (${student.id})` : student.id}`,
    blocks: [
      ...section('The work', [
        `Fingerprints: work ${fingerprints.work}, suites ${fingerprints.suites}, settings ${fingerprints.settings}`,
        ...(submittedAt === undefined ? [] : [`Handed in ${formatTime(submittedAt, policy.timezone)}`]),
        ...(student.marker === undefined ? [] : [`First marker: ${student.marker}`]),
        ...student.remarks,
      ]),
      ...(evidence ? syntaxBlocks(evidence) : []),
      ...criteria,
      ...section('Comments', [
        ...mark.comments,
        ...(mark.lineComments ?? []).map((each) => `${linesText(each)}: ${each.text}`),
        ...(mark.unsentComments ?? []).map(unsentText),
      ]),
      ...section('Tiers and ceilings', [
        ...tiers,
        ...mark.caps.map((cap) => `At most ${cap.marks}, ${cap.reason}. ${cap.liftedBy ?? ''}`),
      ]),
      ...section('Lateness', mark.lateness === undefined ? [] : [mark.lateness]),
      ...section('Released', sent),
      ...section('Needs attention', mark.attention),
      ...section('Arithmetic', mark.working),
      {
        kind: 'heading',
        level: 2,
        text: mark.status === 'graded' ? headline(mark, total) : `No mark: ${mark.status}`,
      },
    ],
  };
}
