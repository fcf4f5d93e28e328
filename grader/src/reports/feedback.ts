import { slipKey } from '../../../starter/shared/slips/slip';
import type { Files } from '../basics/files';
import { count, listOf } from '../basics/words';
import type { Evidence, TestResult } from '../checks/evidence';
import { withFittingFindings } from '../checks/shared/slips/fitting-findings';
import type { Assignment } from '../course/assignment';
import type { FeedbackLevel } from '../course/policy';
import { selectedTests, type Criterion } from '../course/scheme';
import type { CriterionMark, Mark, Status } from '../marking/mark';
import { voidingOf } from '../marking/voided';
import type { StudentResult } from '../store/class-result';
import { list, paragraph, section, type Block, type Page } from './blocks';
import { arithmeticBlocks, isAdjusted } from './feedback/arithmetic';
import { causeBlocks, groupByCause, isBehind, isBlocked } from './feedback/known-causes';
import { criterionDetails, syntaxBlocks } from './feedback/criterion-details';
import { exampleBlocks } from './feedback/examples';
import { fittingHints } from './feedback/fitting-hints';
import {
  adjustmentText,
  appealBlocks,
  commentBlocks,
  itemTexts,
  lineCommentBlocks,
} from './feedback/markers-words';
import { soFarBlocks } from './feedback/so-far';
import { slipsSaidAtStart, startHereBlocks, tracingsOf, type Tracing } from './feedback/start-here';

/** As much of a student's result as their feedback needs. */
export type FeedbackSubject = Pick<StudentResult, 'id' | 'name' | 'mark' | 'evidence'> &
  Partial<Pick<StudentResult, 'remarks'>> & {
    /** The work that was marked, to quote beside comments. */
    readonly files?: Files;
  };

/** What the level lets a student see of the evidence. */
interface Visible {
  readonly evidence: Evidence;
  /** The hidden tests that count. */
  readonly counted: readonly TestResult[];
  readonly failed: readonly TestResult[];
  readonly tracings: ReadonlyMap<TestResult, Tracing>;
  readonly full: boolean;
}

const withoutMark: Record<Exclude<Status, 'graded'>, string> = {
  pending: 'No mark yet: part of the marking is still to be done.',
  missing: 'No mark: nothing was handed in.',
  unreadable: 'No mark yet: what was handed in could not be read. Please contact your instructor.',
  error: 'No mark yet: the grader failed. That is no fault of yours, and costs you nothing.',
};

export function headline(mark: Mark, total: number): string {
  if (mark.status !== 'graded') return withoutMark[mark.status];
  return `Mark: ${mark.mark} out of ${total}${mark.grade === undefined ? '' : ` (${mark.grade})`}`;
}

function visibleOf(assignment: Assignment, evidence: Evidence, full: boolean): Visible {
  const counted = (evidence.tests ?? []).filter((test) => !voidingOf(test, assignment.policy.voided));
  const failed = counted.filter(({ verdict }) => verdict.kind !== 'passed');
  const slips = failed.flatMap(({ slip }) => slip ?? []);
  const tracings = tracingsOf(assignment, evidence);
  return { evidence: withFittingFindings(evidence, slips), counted, failed, tracings, full };
}

function wentWrong(assignment: Assignment, { evidence, failed, full }: Visible): Block[] {
  const { scheme } = assignment;
  const { tests = [], syntax } = evidence;
  const said = slipsSaidAtStart(assignment, evidence);
  return groupByCause(failed.filter(({ slip }) => !slip || !said.has(slipKey(slip)))).flatMap((group) =>
    causeBlocks(group, { scheme, tests, syntax, full }),
  );
}

function wentWell({ criteria }: Mark, visible: Visible | undefined): Block[] {
  const passed = visible ? visible.counted.length - visible.failed.length : 0;
  const titles = criteria
    .filter(({ marks, outOf }) => outOf > 0 && marks === outOf)
    .map(({ title }) => title);
  const tally = `Your code passed ${passed} of ${count(visible?.counted.length ?? 0, 'hidden test')}.`;
  return [
    ...(passed > 0 ? [paragraph(tally)] : []),
    ...(titles.length > 0 ? [paragraph(`Full marks for: ${titles.join('; ')}.`)] : []),
  ];
}

/** What the evidence shows of one criterion, after the hints for it. */
function adviceBlocks(
  assignment: Assignment,
  criterion: Criterion,
  shown: CriterionMark,
  visible: Visible,
): Block[] {
  const { evidence, failed, tracings, full } = visible;
  const { policy, materials } = assignment;
  const details = criterionDetails(criterion, evidence, {
    full,
    voided: policy.voided,
    mutants: materials.mutants,
    leavesOut: isBlocked,
    isElsewhere: (test) => tracings.get(test)?.isElsewhere === true,
  });
  if (shown.full || shown.earned === undefined) return details;
  const tests = selectedTests(criterion, evidence.tests ?? []);
  const unexplained = tests.filter(
    (test) =>
      failed.includes(test) &&
      !isBlocked(test) &&
      (!test.slip || test.slip.isSuspect) &&
      !tracings.get(test)?.needsNoHint,
  );
  const causes = [...new Set(tests.flatMap((test) => tracings.get(test)?.cause ?? []))].sort((a, b) => a - b);
  const which =
    causes.length > 0 ? `${causes.length > 1 ? 'causes' : 'cause'} ${listOf(causes.map(String))} under ` : '';
  const pointer = tests.some((test) => tracings.has(test)) ? [paragraph(`See ${which}Start here.`)] : [];
  const hasFault = criterion.kind === 'manual' || details.length > 0;
  const hints =
    criterion.kind === 'tests'
      ? fittingHints(criterion, assignment.hints, unexplained, tests.length)
      : [hasFault ? (criterion.hint ?? []) : []].flat();
  return [...pointer, ...hints.map((hint) => paragraph(`Hint: ${hint}`)), ...details];
}

function criterionBlocks(
  assignment: Assignment,
  shown: CriterionMark,
  visible: Visible | undefined,
  files: Files,
): Block[] {
  const criterion = assignment.scheme.find(({ id }) => id === shown.id);
  if (criterion === undefined) return [];
  const level = criterion.levels.find(({ from }) => from <= (shown.overridden ?? shown.earned ?? -1));
  return section(
    `${criterion.title}: ${shown.marks === undefined ? 'to come' : `${shown.marks} of ${shown.outOf}`}`,
    [
      ...(level ? [paragraph(`Work at this level: ${level.description}`)] : []),
      ...list(itemTexts(shown)),
      ...commentBlocks(shown.comment, files),
      ...(visible ? adviceBlocks(assignment, criterion, shown, visible) : []),
    ],
  );
}

/** What a student reads. Below `full`, it holds nothing that their code produced while it saw hidden inputs. */
export function feedbackFor(
  assignment: Assignment,
  student: FeedbackSubject,
  level: FeedbackLevel = assignment.policy.feedback,
): Page {
  const { mark, evidence, remarks = [], files = {} } = student;
  const adjustment = adjustmentText(mark);
  const visible =
    evidence && level !== 'marks' ? visibleOf(assignment, evidence, level === 'full') : undefined;
  const syntax = (evidence?.syntax ?? []).filter(
    (fault) => !visible?.failed.some((test) => isBehind(fault, test)),
  );
  return {
    title: `${assignment.title}: feedback for ${student.name || student.id}`,
    blocks: [
      { kind: 'paragraph', strong: true, text: headline(mark, assignment.total) },
      ...soFarBlocks(mark),
      ...(isAdjusted(mark)
        ? [
            paragraph(
              `The criteria add up to ${mark.raw}. The end of this page shows how that became your mark.`,
            ),
          ]
        : []),
      ...(adjustment === undefined ? [] : [paragraph(adjustment)]),
      ...section('Start here', visible ? startHereBlocks(assignment, visible.evidence) : []),
      ...section('What went wrong', visible ? wentWrong(assignment, visible) : []),
      ...exampleBlocks(level === 'examples' ? (evidence?.examples?.found ?? []) : []),
      ...section('What went well', wentWell(mark, visible)),
      ...section(
        'From your marker',
        mark.comments.flatMap((text) => commentBlocks(text, files)),
      ),
      ...section('Comments on your code', lineCommentBlocks(mark, files)),
      ...section('What you handed in', [...list(remarks), ...syntaxBlocks({ syntax })]),
      ...mark.criteria.flatMap((shown) => criterionBlocks(assignment, shown, visible, files)),
      ...arithmeticBlocks(mark),
      ...appealBlocks(assignment),
    ],
  };
}
