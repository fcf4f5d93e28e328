import { formatTime } from '../basics/dates';
import type { Attempt, HandIn } from './layouts/hand-in';
import { readWork } from './read-work';
import type { Work } from './submission';
import type { Expected } from './work/expected';
import { listed } from './work/file-names';

/** The latest or, given `isOnTime`, the last that was on time if any was. */
export function chooseAttempt({ attempts }: HandIn, isOnTime?: (time: number) => boolean): Attempt {
  const onTime = attempts.findLast(({ submittedAt }) => submittedAt !== undefined && isOnTime?.(submittedAt));
  return onTime ?? attempts[attempts.length - 1];
}

/** Reads one attempt, and says how it stands to the others. */
export async function readAttempt(
  { attempts }: HandIn,
  chosen: Attempt,
  expected: Expected,
  zone: string,
): Promise<Work> {
  const work = await readWork(chosen.items, expected);
  if (attempts.length === 1) return work;
  const index = attempts.indexOf(chosen);
  const when = chosen.submittedAt === undefined ? '' : `, of ${formatTime(chosen.submittedAt, zone)}`;
  const notes = [`Used attempt ${index + 1} of ${attempts.length}${when}.`, ...work.notes];

  // A student who sends again may send only what changed. Whether the two attempts belong together is for a person.
  const has = ({ files, documents }: Work, name: string): boolean =>
    Object.hasOwn(files, name) || documents.some((one) => one.name === name);
  const lacking = [...expected.sources, ...(expected.documents ?? [])].filter((name) => !has(work, name));
  if (index === 0 || lacking.length === 0) return { ...work, notes };
  const earlier = await readWork(attempts[index - 1].items, expected);
  const dropped = lacking.filter((name) => has(earlier, name));
  const attention =
    dropped.length > 0
      ? [`Attempt ${index} has ${listed(dropped)}, which the attempt that was used lacks.`]
      : [];
  return { ...work, notes, attention: [...work.attention, ...attention] };
}
