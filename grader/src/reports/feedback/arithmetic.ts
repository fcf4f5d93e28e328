import type { Mark } from '../../marking/mark';
import { list, paragraph, section, type Block } from '../blocks';
import { isInterviewToCome } from './so-far';

function marksTable({ criteria }: Mark): Block[] {
  const rows = criteria.map(({ title, marks, outOf }) => [title, String(marks ?? 'to come'), String(outOf)]);
  return rows.length === 0 ? [] : [{ kind: 'table', header: ['Criterion', 'Marks', 'Out of'], rows }];
}

function criteriaWorking({ criteria }: Mark): string[] {
  return criteria.flatMap(({ title, kind, full, working }) => {
    // The top of the page says this once, for every criterion.
    const steps = working.filter((step) => !isInterviewToCome(step));
    return full && steps.length === 1 && kind !== 'manual' ? [] : `${title}: ${steps.join('. ')}.`;
  });
}

export function ceilingBlocks({ caps, tiers }: Mark): Block[] {
  const sentences = caps.map(
    ({ marks, reason, liftedBy }) => `At most ${marks}, ${reason}. ${liftedBy ?? ''}`,
  );
  const rows = tiers.map(({ title, earned, outOf, needed, ceiling }, index) =>
    [title, `${earned} of ${outOf}`, index < tiers.length - 1 ? needed : '', ceiling].map(String),
  );
  const table: Block = { kind: 'table', header: ['Tier', 'Marks', 'Needed for the next', 'Ceiling'], rows };
  return [...sentences.map(paragraph), ...(rows.length > 0 ? [table] : [])];
}

/** Whether an adjustment, a ceiling, a penalty or rounding stands between the criteria's sum and the mark. */
export function isAdjusted(mark: Mark): boolean {
  return mark.status === 'graded' && (mark.mark !== mark.raw || mark.adjustment !== undefined);
}

/** Every step from the criteria to the mark. */
export function arithmeticBlocks(mark: Mark): Block[] {
  const steps = [
    ...(mark.lateness === undefined ? [] : [mark.lateness]),
    ...(isAdjusted(mark) ? mark.working : []),
  ];
  return [
    ...section('How the marks add up', [...marksTable(mark), ...list(criteriaWorking(mark))]),
    ...section('Ceiling', ceilingBlocks(mark)),
    ...section('From the criteria to the mark', list(steps)),
  ];
}
