import { gradeScales } from './bands';
import { isTimeZone, parseTime } from '../basics/dates';
import type { Band, InterviewPart, Policy, Tier } from './policy';
import type { Criterion } from './scheme';
import { readCap, refuseRepeats } from './setting-values';
import { inMarks, type Settings } from './settings';
import { didYouMean } from '../basics/suggest';

function readDeadline({ value, fault }: Settings): Pick<Policy, 'deadline' | 'timezone'> {
  const { deadline, timezone, dateOrder: order } = value;
  if (timezone !== undefined && !isTimeZone(timezone)) {
    const remedy = didYouMean(timezone, Intl.supportedValuesOf('timeZone')) || ' Use one like Europe/London.';
    throw fault(['timezone'], `there is no time zone called "${timezone}".${remedy}`);
  }
  if (deadline === undefined) return { timezone: timezone ?? 'UTC' };
  const parsed = parseTime(deadline, { zone: timezone ?? 'UTC', order });
  if (!parsed.ok) throw fault(['deadline'], `the deadline ${parsed.reason}`);
  if (!parsed.hasClock) throw fault(['deadline'], 'the deadline needs a time of day, like 2027-03-12 12:00.');
  const zone = timezone ?? parsed.ownZone;
  if (zone === undefined) {
    throw fault(
      ['deadline'],
      'a deadline needs the course\'s time zone. Add a line like "timezone: Europe/London".',
    );
  }
  return { deadline: parsed.time, timezone: zone };
}

function readBands(settings: Settings): { bands: readonly Band[]; passMark?: number } {
  const { bands = [], passMark } = settings.value;
  if (typeof bands === 'string')
    return { ...gradeScales[bands], ...(passMark !== undefined && { passMark }) };
  refuseRepeats(
    settings,
    'bands',
    bands.map((band) => band.from),
  );
  if (bands.length > 0 && !bands.some((band) => band.from === 0)) {
    throw settings.fault(['bands'], 'the lowest marks have no grade. Add a band with "from: 0".');
  }
  return { bands: bands.toSorted((a, b) => b.from - a.from), passMark };
}

function readTiers(settings: Settings, total: number): Tier[] {
  refuseRepeats(
    settings,
    'tiers',
    settings.value.tiers.map((tier) => tier.id),
  );
  const tiers = settings.value.tiers.map((tier, index) => ({
    ...tier,
    title: tier.title ?? tier.id,
    ceiling: readCap(settings, ['tiers', index, 'ceiling'], tier.ceiling, total),
  }));
  tiers.forEach((tier, index) => {
    if (index > 0 && tier.ceiling < tiers[index - 1].ceiling) {
      throw settings.fault(
        ['tiers', index],
        `"${tier.id}" has a lower ceiling than the tier before it. List the lowest first.`,
      );
    }
  });
  return tiers;
}

function readInterview(
  settings: Settings,
  scheme: readonly Criterion[],
  allIds: readonly string[],
): InterviewPart[] {
  const { interview } = settings.value;
  const ids = scheme.map((criterion) => criterion.id);
  if (interview === false) return [];
  if (interview === true || interview === 'all') return [{ column: 'interview', criteria: ids }];
  if (interview === 'each') return ids.map((id) => ({ column: `interview_${id}`, criteria: [id] }));
  const seen = new Set<string>();
  const parts = Object.entries(interview).map(([part, criteria]) => {
    criteria.forEach((id, index) => {
      const refuse = (message: string): Error => settings.fault(['interview', part, index], message);
      if (!allIds.includes(id)) throw refuse(`scheme.csv has no criterion "${id}".${didYouMean(id, allIds)}`);
      if (seen.has(id)) throw refuse(`"${id}" is in two parts of the interview. Keep it in one.`);
      seen.add(id);
    });
    return { column: `interview_${part}`, criteria: criteria.filter((id) => ids.includes(id)) };
  });
  return parts.filter((part) => part.criteria.length > 0);
}

function readGradescope(
  { value: { gradescope }, fault }: Settings,
  allIds: readonly string[],
): Policy['gradescope'] {
  if (gradescope === undefined) return undefined;
  const unknown = Object.keys(gradescope.criteria).find((id) => !allIds.includes(id));
  if (unknown !== undefined) {
    throw fault(
      ['gradescope', 'criteria', unknown],
      `the scheme has no criterion "${unknown}".${didYouMean(unknown, allIds)}`,
    );
  }
  return { visibility: gradescope.visibility, criteria: Object.entries(gradescope.criteria) };
}

function readNamePattern({ value, fault }: Settings): string | undefined {
  try {
    if (value.namePattern !== undefined) new RegExp(value.namePattern, 'u');
    return value.namePattern;
  } catch (error) {
    throw fault(['namePattern'], `${(error as Error).message}.`);
  }
}

/** @param allIds The ids of every row of the scheme, even those that a variant switches off. */
export function readPolicy(
  settings: Settings,
  scheme: readonly Criterion[],
  total: number,
  allIds: readonly string[],
): Policy {
  const { value } = settings;
  const { late, sitting } = value;
  refuseRepeats(settings, 'markers', value.markers);
  return {
    ...readDeadline(settings),
    dateOrder: value.dateOrder,
    late: late && { ...late, marksPerDay: inMarks(late.marksPerDay, total) },
    attempt: value.attempt,
    ...readBands(settings),
    tiers: readTiers(settings, total),
    feedback: value.feedback,
    appeal: value.appeal,
    qualifyAt: value.qualifyAt,
    interview: readInterview(settings, scheme, allIds),
    markers: value.markers,
    anonymous: value.anonymous,
    moderation: value.moderation,
    voided: value.voided.map((voided, index) => ({ ...voided, line: settings.lineOf(['voided', index]) })),
    waived: value.waived.length > 0 ? value.waived : undefined,
    sitting: {
      name: sitting.name,
      cap: sitting.cap === undefined ? undefined : readCap(settings, ['sitting', 'cap'], sitting.cap, total),
    },
    similarity: value.similarity,
    namePattern: readNamePattern(settings),
    gradescope: readGradescope(settings, allIds),
  };
}
