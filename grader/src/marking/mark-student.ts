import type { Evidence } from '../checks/evidence';
import type { Assignment } from '../course/assignment';
import type { Band } from '../course/policy';
import { listOf } from '../basics/words';
import { ceilingsFor } from './ceiling';
import { Exact } from './exact';
import { signed } from './given-marks';
import { latenessOf, type Timing } from './lateness';
import { commentsOn, lineCommentsOn } from './comments';
import type { Adjustment, Mark, Status } from './mark';
import { evidenceDoubts, evidenceNotes } from './notes';
import { scoreCriterion, sheetColumns, type Sources } from './score-criterion';

/** All that one student's mark depends on, beside the assignment. */
export interface Case extends Sources, Timing {
  readonly adjustment?: Adjustment;
  /** Where the desk and a table disagree about an override or an extension. There is no mark until they agree. */
  readonly disputes?: readonly string[];
}

export function percentageOf(marks: number, total: number): Exact {
  return Exact.of(marks).times(100).over(total);
}

function bandFor(mark: number, { policy, total }: Assignment): Band | undefined {
  const percentage = percentageOf(mark, total);
  return policy.bands.find((band) => !percentage.isLessThan(band.from));
}

/** The mark of a student who has no evidence. It is never a zero. */
export function unmarked(status: Exclude<Status, 'graded'>, attention: readonly string[] = []): Mark {
  return {
    status,
    criteria: [],
    tiers: [],
    caps: [],
    working: [],
    comments: [],
    notes: [],
    awaiting: [],
    attention,
  };
}

function finalSteps(
  assignment: Assignment,
  raw: Exact,
  ceiling: number,
  penalty: Exact,
): Pick<Mark, 'mark' | 'grade' | 'working'> {
  const exact = raw.atMost(ceiling).minus(penalty).atLeast(0);
  const mark = exact.roundedUnder(assignment.total);
  const working = [`Mark: max(0, min(${raw}, ${ceiling}) - ${penalty}) = ${exact}`];
  if (String(mark) !== exact.toString()) {
    working.push(
      `Rounded to two decimals${mark === exact.rounded() ? '' : ', but not up to full marks'}: ${mark}`,
    );
  }
  const band = bandFor(mark, assignment);
  if (band)
    working.push(`${mark} out of ${assignment.total} is in the band from ${band.from}%: grade ${band.grade}`);
  return { mark, grade: band?.grade, working };
}

/**
 * Criteria, overrides and the interview give `raw`; then come any adjustment, the ceiling, the late penalty and the grade.
 * It throws if the evidence lacks something that the scheme needs, since that is the grader's fault.
 */
export function markStudent(assignment: Assignment, facts: Case): Mark {
  const { evidence, overrides, adjustment, disputes = [] } = facts;
  const scores = assignment.scheme.map((criterion) => scoreCriterion(criterion, assignment, facts));
  const unsettled = scores.flatMap((score) => score.unsettled);
  const awaiting = [
    ...new Set(unsettled.filter(({ state }) => state.kind === 'blank').map(({ column }) => column)),
  ];
  const problems = new Set(unsettled.flatMap(({ state }) => ('problem' in state ? state.problem : [])));

  const kept = scores.flatMap((score) => score.kept ?? []);
  const raw = kept.length === scores.length ? Exact.sum(kept) : undefined;
  const adjusted = adjustment ? raw?.plus(adjustment.marks).atLeast(0).atMost(assignment.total) : raw;
  const { tiers, caps: found } = ceilingsFor(assignment, scores, facts);
  const tiersAreKnown = scores.every(
    ({ criterion, set }) => criterion.tier === undefined || set !== undefined,
  );
  const caps = found.filter(({ source }) => tiersAreKnown || source !== 'tier');
  const ceiling = caps[0]?.marks ?? assignment.total;
  const { penalty, account, attention } = latenessOf(assignment, facts);
  const final =
    disputes.length > 0
      ? undefined
      : adjusted && penalty && finalSteps(assignment, adjusted, ceiling, penalty);

  const comments = commentsOn(
    '',
    sheetColumns(assignment).filter(({ isInterview }) => !isInterview),
    facts,
  );
  const onLines = lineCommentsOn(facts);
  const commentDoubts = [
    ...scores.flatMap((score) => score.commentDoubts),
    ...comments.doubts,
    ...onLines.doubts,
  ];

  const sentences = (...texts: (string | false | undefined)[]): string[] =>
    texts.filter((text) => typeof text === 'string');
  return {
    status: final ? 'graded' : 'pending',
    criteria: scores.map(({ shown }) => shown),
    raw: raw?.roundedUnder(assignment.total),
    adjustment,
    ceiling: tiersAreKnown ? Exact.of(ceiling).rounded() : undefined,
    latePenalty: penalty?.rounded(),
    mark: final?.mark,
    grade: final?.grade,
    tiers,
    caps,
    lateness: account,
    working: sentences(
      raw && `Raw: ${kept.join(' + ')} = ${raw.stated()}`,
      adjustment &&
        adjusted &&
        `Adjusted by the instructor (${adjustment.reason}): ${raw} ${signed(adjustment.marks, ' ')} gives ${adjusted.stated()}`,
      tiersAreKnown && `Ceiling: ${ceiling}, ${caps[0]?.reason ?? 'the total of the scheme'}`,
      penalty && `Late penalty: ${penalty}`,
      ...(final?.working ?? []),
    ),
    comments: comments.sent,
    lineComments: onLines.sent.length > 0 ? onLines.sent : undefined,
    unsentComments: comments.unsent.length > 0 ? comments.unsent : undefined,
    notes: sentences(
      ...(evidence ? evidenceNotes(evidence) : []),
      ...overrides.map(
        ({ criterion, marks, reason }) => `Override: ${criterion} set to ${marks} (${reason}).`,
      ),
      adjustment && `Adjustment: ${signed(adjustment.marks)} (${adjustment.reason}).`,
      adjusted !== undefined &&
        Exact.of(ceiling).isLessThan(adjusted) &&
        `Held to ${ceiling}, ${caps[0].reason}.`,
      account,
      awaiting.length > 0 && `Awaiting ${listOf(awaiting)}.`,
    ),
    awaiting,
    attention: sentences(
      ...problems,
      ...disputes,
      ...commentDoubts,
      attention,
      ...(evidence ? evidenceDoubts(evidence, assignment) : []),
    ),
  };
}

/** The mark from the evidence alone: on time, and with nothing from a marker. */
export function markEvidence(assignment: Assignment, evidence: Evidence): Mark {
  return markStudent(assignment, { evidence, rows: [], overrides: [] });
}
