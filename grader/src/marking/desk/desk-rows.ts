import type { LineComment, RubricUse, SheetRow } from '../../course/sheets';
import { Exact } from '../exact';
import { subjectOf, type Entry, type Judgement } from './entry';
import type { Rubric } from './rubric';

/** Where a row came from, in messages. */
export const THE_DESK = 'the desk';

/** One marker's judgements of one piece of work, less those that they have since replaced or taken back. */
export type Standing = readonly Entry<Judgement>[];

function isTakenBack(act: Judgement): boolean {
  if (act.kind === 'value') return act.value === null;
  return act.kind === 'item' ? !act.applied : act.text === '';
}

/** One student's judgements, by who made them and of which work. */
export function standingJudgements(judgements: readonly Entry<Judgement>[]): Standing[] {
  const groups = new Map<string, Map<string, Entry<Judgement>>>();
  for (const act of judgements) {
    const key = JSON.stringify([act.by, act.role, act.fingerprint]);
    groups.set(key, (groups.get(key) ?? new Map()).set(subjectOf(act), act));
  }
  return [...groups.values()]
    .map((group) => [...group.values()].filter((act) => !isTakenBack(act)))
    .filter((standing) => standing.length > 0);
}

function rubricUse(rubric: Rubric, applied: readonly string[], typed: string | undefined): RubricUse {
  const gone = applied.find((id) => !rubric.items.some((item) => item.id === id));
  return {
    start: typed === undefined ? rubric.start : Number(typed),
    items: rubric.items.filter(({ id }) => applied.includes(id)),
    fault:
      gone && `the item "${gone}" was applied, and the rubric no longer has it. Put it back, or take it off.`,
  };
}

/** A start that is too high is left as it is, to be refused as any such mark is. */
function totalOf({ start, items }: RubricUse, most: number): number {
  if (start > most) return start;
  return Exact.sum([start, ...items.map(({ marks }) => marks)])
    .atLeast(0)
    .atMost(most)
    .rounded();
}

/** A share under 1% needs its sign, or it would be taken for a mistyped fraction. */
function cellFor(value: number | 'absent' | null, isInterview: boolean): string {
  return isInterview && typeof value === 'number' ? `${value}%` : String(value);
}

/** The judgements as the row that a worksheet would hold, so that marking treats both alike. */
export function deskRow(standing: Standing, rubrics: ReadonlyMap<string, Rubric>): SheetRow {
  const [cells, comments] = [new Map<string, string>(), new Map<string, string>()];
  const applied = new Map<string, string[]>();
  const lineComments: LineComment[] = [];
  const say = (about: string, text: string): unknown =>
    comments.set(about, comments.has(about) ? `${comments.get(about)}\n\n${text}` : text);
  for (const act of standing) {
    if (act.kind === 'value') cells.set(act.criterion, cellFor(act.value, !rubrics.has(act.criterion)));
    else if (act.kind === 'item')
      applied.set(act.criterion, [...(applied.get(act.criterion) ?? []), act.item]);
    else if (act.kind === 'comment') say(act.criterion, act.text);
    else if (act.place === undefined) say('', act.text);
    else lineComments.push({ ...act.place, text: act.text });
  }
  const uses = new Map<string, RubricUse>();
  for (const [criterion, items] of applied) {
    const rubric = rubrics.get(criterion);
    if (rubric === undefined) continue;
    const use = rubricUse(rubric, items, cells.get(criterion));
    uses.set(criterion, use);
    cells.set(criterion, String(totalOf(use, rubric.most)));
  }
  const [{ student, by: marker, role, fingerprint }] = standing;
  return {
    file: THE_DESK,
    line: 0,
    student,
    marker,
    role,
    fingerprint,
    cells,
    comments,
    rubric: uses,
    lineComments,
  };
}
