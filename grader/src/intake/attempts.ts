import { formatTime } from '../basics/dates';
import { rolesOf } from '../course/file-roles';
import type { Attempt, HandIn } from './layouts/hand-in';
import { readWork } from './read-work';
import type { Work } from './submission';
import type { Expected } from './work/expected';
import { everyFile, listed } from './work/file-names';

/** The latest or, given `isOnTime`, the last that was on time if any was. */
export function chooseAttempt({ attempts }: HandIn, isOnTime?: (time: number) => boolean): Attempt {
  const onTime = attempts.findLast(({ submittedAt }) => submittedAt !== undefined && isOnTime?.(submittedAt));
  return onTime ?? attempts[attempts.length - 1];
}

/** Among several attempts, a time that cannot be read leaves it unknown which one counts. No work is marked then. */
export function undecidedAttempts({ attempts }: HandIn, needsExactTimes: boolean): Work | undefined {
  const fault = attempts.find(
    ({ timeFault, submittedAt }) => timeFault !== undefined && (needsExactTimes || submittedAt === undefined),
  )?.timeFault;
  if (attempts.length === 1 || fault === undefined) return undefined;
  return {
    state: 'unreadable',
    reason: `It is not clear which of the ${attempts.length} attempts counts.`,
    files: {},
    documents: [],
    notes: [],
    attention: [`Correct this time, or put the attempt that counts in --replacements. ${fault}`],
  };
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
  const when = chosen.submittedAt === undefined ? '' : `, of ${formatTime(chosen.submittedAt, zone)}`;
  const notes = [`Used attempt ${attempts.indexOf(chosen) + 1} of ${attempts.length}${when}.`, ...work.notes];
  const attention = [...work.attention];
  const otherWork = [...(work.otherWork ?? [])];

  // A student who sends again may send only what changed. Whether two attempts belong together is for a person.
  const has = new Set(partsOf(work, expected));
  for (const [index, attempt] of attempts.entries()) {
    if (attempt === chosen) continue;
    const names = attempt.items.map(({ name }) => name);
    notes.push(`Attempt ${index + 1} was not marked${names.length > 0 ? `: ${everyFile(names)}` : ''}.`);
    const other = await readWork(attempt.items, expected);
    const dropped = partsOf(other, expected).filter((part) => !has.has(part));
    const stubs = other.state === 'received' && dropped.length === 0 ? (work.stubs ?? []) : [];
    dropped.push(...stubs.filter((name) => !other.stubs?.includes(name)).map((name) => `code for ${name}`));
    if (dropped.length > 0)
      attention.push(`Attempt ${index + 1} has ${listed(dropped)}, which the attempt that was used lacks.`);
    else if (addsAnything(other, work, expected)) otherWork.push(`attempt ${index + 1}`);
  }
  return { ...work, notes, attention, otherWork };
}

/** What the work has of all that is asked for. */
function partsOf({ files, documents }: Work, { sources, starter, layout }: Expected): string[] {
  const { isTestFile } = rolesOf(layout?.shape);
  const hasOwnTests = Object.keys(files).some((path) => isTestFile(path) && files[path] !== starter?.[path]);
  return [
    ...sources.filter((path) => Object.hasOwn(files, path)),
    ...documents.map(({ name }) => name),
    ...(hasOwnTests ? ["tests of the student's own"] : []),
  ];
}

/** Whether an attempt may hold work that is not in the one that was marked. */
function addsAnything(other: Work, marked: Work, { starter }: Expected): boolean {
  const isNew = ([path, text]: [string, string]): boolean =>
    text !== marked.files[path] && text !== starter?.[path];
  return (
    other.state !== 'received' || other.otherWork !== undefined || Object.entries(other.files).some(isNew)
  );
}
