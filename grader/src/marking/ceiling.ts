import type { Assignment } from '../course/assignment';
import type { Tier } from '../course/policy';
import { listOf } from '../basics/words';
import { Exact } from './exact';
import type { Cap, TierProgress } from './mark';
import type { Score, Sources } from './score-criterion';

interface TierState extends TierProgress {
  readonly attempted: boolean;
}

function progressIn(tier: Tier, scores: readonly Score[]): TierState {
  const own = scores.filter(({ criterion }) => criterion.tier === tier.id);
  const earned = Exact.sum(own.map(({ set }) => set ?? 0));
  const outOf = Exact.sum(own.map(({ worth }) => worth));
  const needed = outOf.times(tier.fulfilledAt);
  return {
    id: tier.id,
    title: tier.title,
    ceiling: tier.ceiling,
    earned: earned.roundedUnder(earned.isLessThan(needed) ? needed : outOf),
    outOf: outOf.rounded(),
    needed: needed.rounded(),
    fulfilled: !earned.isLessThan(needed),
    attempted: Exact.zero.isLessThan(earned),
  };
}

/** A tier lifts the ceiling only when it is attempted and every tier below it is fulfilled. */
function tierCap(tiers: readonly TierState[]): Cap[] {
  if (tiers.length === 0) return [];
  const reached = tiers.findLastIndex(
    (tier, index) =>
      index === 0 || (tier.attempted && tiers.slice(0, index).every((lower) => lower.fulfilled)),
  );
  const cap: Cap = {
    source: 'tier',
    marks: tiers[reached].ceiling,
    reason: `the ceiling of the ${tiers[reached].title} tier`,
  };
  const next = tiers.findIndex((tier) => tier.ceiling > cap.marks);
  if (next < 0) return [cap];
  const wanted = tiers
    .slice(0, next)
    .filter((tier) => !tier.fulfilled)
    .map(
      (tier) =>
        `${tier.needed} of the ${tier.outOf} marks in the ${tier.title} tier (this work has ${tier.earned})`,
    );
  const orMore = tiers.slice(next + 1).some((tier) => tier.attempted) ? ' or more' : '';
  if (!tiers[next].attempted) wanted.push(`some marks in the ${tiers[next].title} tier`);
  return [
    { ...cap, liftedBy: `With ${listOf(wanted)}, it would have risen to ${tiers[next].ceiling}${orMore}.` },
  ];
}

function structureCaps({ materials }: Assignment, { evidence }: Sources): Cap[] {
  return materials.structure.flatMap(({ id, cap }): Cap[] => {
    if (cap === undefined || evidence === undefined) return [];
    const result = evidence.structure?.find((each) => each.id === id);
    if (result === undefined) throw new Error(`The structure check gave no evidence for the rule "${id}".`);
    const reason = `the cap for breaking the rule "${id}"`;
    return result.met
      ? []
      : [
          {
            source: 'structure',
            marks: cap,
            reason,
            liftedBy: `Meeting the rule would have lifted it. ${result.summary}`,
          },
        ];
  });
}

/** Every limit on the mark that is under the total, lowest first. */
export function ceilingsFor(
  assignment: Assignment,
  scores: readonly Score[],
  sources: Sources,
): { tiers: TierProgress[]; caps: Cap[] } {
  const { tiers, sitting } = assignment.policy;
  const progress = tiers.map((tier) => progressIn(tier, scores));
  const override = sources.overrides.find(({ criterion }) => criterion === 'ceiling');
  const caps: Cap[] = override
    ? [{ source: 'override', marks: override.marks, reason: 'the ceiling that the instructor set' }]
    : [...tierCap(progress), ...structureCaps(assignment, sources)];
  if (sitting.cap !== undefined)
    caps.push({ source: 'sitting', marks: sitting.cap, reason: `the cap on the ${sitting.name} sitting` });
  return {
    tiers: progress.map(({ attempted, ...tier }) => tier),
    caps: caps.filter((cap) => cap.marks < assignment.total).sort((a, b) => a.marks - b.marks),
  };
}
