import type { Assignment } from '../course/assignment';
import type { FeedbackLevel } from '../course/policy';
import type { Criterion } from '../course/scheme';
import type { CriterionMark, Mark, Status } from '../marking/mark';
import { interviewToCome } from '../marking/score-criterion';
import type { Block, Page } from './blocks';
import type { StudentResult } from '../store/class-result';
import { criterionDetails, syntaxBlocks } from './feedback/criterion-details';
import { soFarBlocks } from './feedback/so-far';

/** As much of a student's result as their feedback needs. */
export type FeedbackSubject = Pick<StudentResult, 'id' | 'name' | 'mark' | 'evidence'> &
  Partial<Pick<StudentResult, 'remarks'>>;

const withoutMark: Record<Exclude<Status, 'graded'>, string> = {
  pending: 'No mark yet: part of the marking is still to be done.',
  missing: 'No mark: nothing was handed in.',
  unreadable: 'No mark yet: what was handed in could not be read. Please contact your instructor.',
  error: 'No mark yet: the grader failed. That is no fault of yours, and costs you nothing.',
};

function paragraph(text: string): Block {
  return { kind: 'paragraph', text };
}

function section(title: string, blocks: readonly Block[]): Block[] {
  return blocks.length === 0 ? [] : [{ kind: 'heading', level: 2, text: title }, ...blocks];
}

function list(items: readonly string[]): Block[] {
  return items.length === 0 ? [] : [{ kind: 'list', items }];
}

export function headline(mark: Mark, total: number): string {
  if (mark.status !== 'graded') return withoutMark[mark.status];
  return `Mark: ${mark.mark} out of ${total}${mark.grade === undefined ? '' : ` (${mark.grade})`}`;
}

function marksTable({ criteria }: Mark): Block[] {
  const rows = criteria.map(({ title, marks, outOf }) => [title, String(marks ?? 'to come'), String(outOf)]);
  return rows.length === 0 ? [] : [{ kind: 'table', header: ['Criterion', 'Marks', 'Out of'], rows }];
}

function ceilingBlocks({ caps, tiers }: Mark): Block[] {
  const sentences = caps.map(
    ({ marks, reason, liftedBy }) => `At most ${marks}, ${reason}. ${liftedBy ?? ''}`,
  );
  const rows = tiers.map(({ title, earned, outOf, needed, ceiling }, index) =>
    [title, `${earned} of ${outOf}`, index < tiers.length - 1 ? needed : '', ceiling].map(String),
  );
  const table: Block = { kind: 'table', header: ['Tier', 'Marks', 'Needed for the next', 'Ceiling'], rows };
  return [...sentences.map(paragraph), ...(rows.length > 0 ? [table] : [])];
}

function criterionBlocks(
  criterion: Criterion,
  shown: CriterionMark,
  details: readonly Block[],
  hints: boolean,
): Block[] {
  // The top of the page says this once, for every criterion.
  const working = shown.working.filter((step) => step !== interviewToCome);
  const isPlain = shown.full && working.length === 1 && criterion.kind !== 'manual';
  if (isPlain && details.length === 0 && shown.comment === undefined) return [];
  const level = criterion.levels.find(({ from }) => from <= (shown.overridden ?? shown.earned ?? -1));
  const needsHint = hints && criterion.hint !== undefined && shown.earned !== undefined && !shown.full;
  return section(
    `${criterion.title}: ${shown.marks === undefined ? 'to come' : `${shown.marks} of ${shown.outOf}`}`,
    [
      paragraph(`${working.join('. ')}.`),
      ...(level ? [paragraph(`Work at this level: ${level.description}`)] : []),
      ...(shown.comment === undefined ? [] : [{ kind: 'quote', text: shown.comment } as const]),
      ...(needsHint ? [paragraph(`Hint: ${criterion.hint}`)] : []),
      ...details,
    ],
  );
}

/** What a student reads. Below `full`, it holds nothing that their code produced while it saw hidden inputs. */
export function feedbackFor(
  assignment: Assignment,
  student: FeedbackSubject,
  level: FeedbackLevel = assignment.policy.feedback,
): Page {
  const { mark, evidence, remarks = [] } = student;
  const shownEvidence = level === 'marks' ? undefined : evidence;
  const view = {
    full: level === 'full',
    voided: assignment.policy.voided,
    mutants: assignment.materials.mutants,
  };
  const criteria = mark.criteria.flatMap((shown) => {
    const criterion = assignment.scheme.find(({ id }) => id === shown.id);
    if (criterion === undefined) return [];
    const details = shownEvidence ? criterionDetails(criterion, shownEvidence, view) : [];
    return criterionBlocks(criterion, shown, details, level !== 'marks');
  });
  const isAdjusted = mark.status === 'graded' && mark.mark !== mark.raw;
  const steps = [
    ...(mark.lateness === undefined ? [] : [mark.lateness]),
    ...(isAdjusted ? mark.working : []),
  ];
  return {
    title: `${assignment.title}: feedback for ${student.name || student.id}`,
    blocks: [
      { kind: 'paragraph', strong: true, text: headline(mark, assignment.total) },
      ...soFarBlocks(mark),
      ...marksTable(mark),
      ...section(
        'From your marker',
        mark.comments.map((text) => ({ kind: 'quote', text })),
      ),
      ...section('Ceiling', ceilingBlocks(mark)),
      ...section('From the criteria to the mark', list(steps)),
      ...section('What you handed in', [...list(remarks), ...(evidence ? syntaxBlocks(evidence) : [])]),
      ...criteria,
    ],
  };
}
