import type { Assignment } from '../../course/assignment';
import type { Criterion, RubricItem } from '../../course/scheme';
import { worthOf } from '../formulas';
import type { ClassRule } from './entry';

export type ItemRule = Extract<ClassRule, { kind: 'rubric-item' }>;

/** One manual criterion's items, as the course and the desk have them together. */
export interface Rubric {
  readonly most: number;
  /** What the items are added to, if the marker chooses no level and types no mark. */
  readonly start: number;
  readonly items: readonly RubricItem[];
}

/** Whichever of the course and the desk changed an item last has its way. */
function itemsOf({ id, items: inCourse = [] }: Criterion, rules: readonly ItemRule[]): RubricItem[] {
  const items = new Map(inCourse.map((item) => [item.id, item]));
  for (const rule of rules.filter(({ criterion }) => criterion === id)) {
    const now = inCourse.find((item) => item.id === rule.item);
    if (now?.text === rule.inCourse?.text && now?.marks === rule.inCourse?.marks)
      items.set(rule.item, { id: rule.item, text: rule.text, marks: rule.marks });
  }
  return [...items.values()];
}

/** Only the course's items decide the start, so that an item added while marking moves nobody's mark. */
function startsFromNothing({ items = [] }: Criterion): boolean {
  return items.some(({ marks }) => marks > 0) && items.every(({ marks }) => marks >= 0);
}

/** By criterion. */
export function rubricsOf(assignment: Assignment, rules: readonly ItemRule[]): Map<string, Rubric> {
  return new Map(
    assignment.scheme
      .filter(({ kind }) => kind === 'manual')
      .map((criterion) => {
        const most = worthOf(criterion, assignment).rounded();
        const start = startsFromNothing(criterion) ? 0 : most;
        return [criterion.id, { most, start, items: itemsOf(criterion, rules) }];
      }),
  );
}
