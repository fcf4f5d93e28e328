import type { Evidence } from '../checks/evidence';
import type { Assignment } from '../course/assignment';
import type { Override } from '../course/overrides';
import type { Criterion } from '../course/scheme';
import { automaticMarks } from './automatic';
import { Exact } from './exact';
import { worthOf } from './formulas';
import { commentsOn } from './comments';
import { givenMarks, typedMarks, type Given, type Scalings } from './given-marks';
import { settle, type Column, type Rows, type Settled } from './manual';
import type { CriterionMark } from './mark';

export interface Sources extends Rows, Scalings {
  readonly evidence?: Evidence;
  readonly overrides: readonly (Pick<Override, 'criterion' | 'marks' | 'reason'> & Partial<Override>)[];
}

export interface Score {
  readonly criterion: Criterion;
  readonly worth: Exact;
  /** After any override and before the interview. Tiers go by this. */
  readonly set?: Exact;
  /** After the interview. Absent while anything is outstanding. */
  readonly kept?: Exact;
  /** The worksheet's columns that it waits for. */
  readonly unsettled: readonly { readonly column: string; readonly state: Settled & { kind: Unsettled } }[];
  readonly commentDoubts: readonly string[];
  readonly shown: CriterionMark;
}

type Unsettled = Exclude<Settled['kind'], 'given'>;

const whyNoMark: Record<Unsettled, string> = {
  blank: 'Not marked yet',
  invalid: 'Marked, but the entry must be corrected before it counts',
  stale: 'Marked before the work changed, so it must be marked again',
  conflict: 'Marked, but different marks were given, and one must be agreed',
};

/** The steps of a criterion's working that stand in for an outstanding interview. */
export const interviewToCome: Record<Unsettled, string> = {
  blank: 'The interview has not been marked yet',
  invalid: "The interview's entry must be corrected before it counts",
  stale: 'The interview was marked before the work changed, so it must be marked again',
  conflict: 'The interview was given different marks, so one must be agreed',
};

function manualColumn(criterion: Criterion, assignment: Assignment): Column {
  return { name: criterion.id, most: worthOf(criterion, assignment).rounded(), isInterview: false };
}

function interviewColumn(name: string): Column {
  return { name, most: 100, isInterview: true };
}

/** Every column that a person fills in. */
export function sheetColumns(assignment: Assignment): Column[] {
  const manual = assignment.scheme.filter(({ kind }) => kind === 'manual');
  const parts = assignment.policy.interview.map(({ column }) => interviewColumn(column));
  return [...manual.map((criterion) => manualColumn(criterion, assignment)), ...parts];
}

/** One criterion's marks, then any scaling of its marker, then any override, then the interview's share. */
export function scoreCriterion(criterion: Criterion, assignment: Assignment, sources: Sources): Score {
  const worth = worthOf(criterion, assignment);
  const override = sources.overrides.find((each) => each.criterion === criterion.id);
  const working: string[] = [];
  const unsettled: Score['unsettled'][number][] = [];

  let earned: Exact | undefined;
  let given: Given | undefined;
  if (criterion.kind === 'manual') {
    const state = settle(manualColumn(criterion, assignment), sources);
    if (state.kind === 'given') {
      given = givenMarks(manualColumn(criterion, assignment), state, worth, sources);
      earned = given.marks;
      working.push(...given.working);
    } else if (override === undefined) unsettled.push({ column: criterion.id, state });
  } else if (sources.evidence !== undefined) {
    const { marks, step } = automaticMarks(criterion, assignment, sources.evidence);
    earned = marks;
    working.push(step);
  }

  const set = override === undefined ? earned : typedMarks(override.marks, worth);
  if (override !== undefined) working.push(`Set by the instructor (${override.reason}): ${set?.stated()}`);
  if (set === undefined) working.push(whyNoMark[unsettled[0]?.state.kind ?? 'blank']);

  let kept = set;
  const part = assignment.policy.interview.find(({ criteria }) => criteria.includes(criterion.id));
  if (part !== undefined) {
    const state = settle(interviewColumn(part.column), sources);
    kept = state.kind === 'given' ? set?.times(state.value).over(100) : undefined;
    if (state.kind !== 'given') {
      unsettled.push({ column: part.column, state });
      working.push(interviewToCome[state.kind]);
    } else if (kept !== undefined) {
      const outcome = state.absent ? 'Absent from the interview' : `The interview keeps ${state.value}%`;
      working.push(`${outcome}: ${set} × ${state.value}/100 = ${kept.stated()}`);
    }
  }

  const { id, title, kind } = criterion;
  const comments = commentsOn(id, kind === 'manual' ? [manualColumn(criterion, assignment)] : [], sources);
  const shown: CriterionMark = {
    id,
    title,
    kind,
    working,
    outOf: worth.rounded(),
    earned: earned?.roundedUnder(worth),
    overridden: override && set?.roundedUnder(worth),
    marks: (kept ?? set)?.roundedUnder(worth),
    exact: (kept ?? set)?.toString(),
    full: earned !== undefined && !earned.isLessThan(worth),
    items: given?.items,
    comment: comments.sent.join('\n\n') || undefined,
    unsentComments: comments.unsent.length > 0 ? comments.unsent : undefined,
  };
  return { criterion, worth, set, kept, unsettled, commentDoubts: comments.doubts, shown };
}
