import { count } from '../../basics/words';
import { Exact } from '../../marking/exact';
import type { Mark } from '../../marking/mark';
import { interviewToCome } from '../../marking/score-criterion';
import type { Block } from '../blocks';

function sum(marks: readonly number[]): number {
  return Exact.sum(marks.map((each) => Exact.of(each))).rounded();
}

/** The marks of the criteria that have any yet. */
export function soFar({ criteria }: Pick<Mark, 'criteria'>): number {
  return sum(criteria.map(({ marks }) => marks ?? 0));
}

export function isInterviewToCome(step: string): boolean {
  return Object.values(interviewToCome).includes(step);
}

/** A pending student's subtotal, with whatever could still lower it. */
export function soFarBlocks({ status, criteria, caps, latePenalty }: Mark): Block[] {
  if (status !== 'pending' || criteria.length === 0) return [];
  const given = criteria.filter(({ marks }) => marks !== undefined);
  const possible = sum(given.map(({ outOf }) => outOf));
  const toCome = sum(criteria.filter(({ marks }) => marks === undefined).map(({ outOf }) => outOf));
  const rest = toCome > 0 ? `, with ${count(toCome, 'mark')} still to be given` : '';
  const sentences = [`${soFar({ criteria })} of ${possible} so far${rest}.`];
  const interview = criteria.flatMap(({ working }) => working).find(isInterviewToCome);
  if (interview !== undefined) sentences.push(`${interview}, and it can lower these marks.`);
  if (caps.length > 0 || latePenalty !== 0) sentences.push('This is before any ceiling or late penalty.');
  return [{ kind: 'paragraph', text: sentences.join(' ') }];
}
