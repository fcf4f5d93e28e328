import type { Assignment } from '../course/assignment';
import { InputError } from '../basics/input-error';
import { compareText } from '../basics/words';
import { chooseAttempt, readAttempt, undecidedAttempts } from './attempts';
import { PLAIN_ONLY, type Formats } from './formats';
import type { Attempt } from './layouts/hand-in';
import { withNamesakes } from './namesakes';
import { openDownload } from './open-download';
import { Replacements } from './replacements';
import { identify, matchAll } from './roster/identify';
import { readRoster } from './roster/read-roster';
import type { Enrolled, Roster } from './roster/roster';
import type { Submission, Work } from './submission';
import type { Timed } from './times';
import { expectedBy } from './work/expected';

export interface IntakeOptions {
  /** Without them, only plain folders and a plain roster are read. */
  readonly formats?: Formats;
  readonly roster?: string;
  readonly replacements?: string;
  /** Given, the last attempt that was on time is used instead of the latest. */
  readonly isOnTime?: (student: Pick<Submission, 'id' | 'aliases'>, submittedAt: number) => boolean;
}

export interface Intake {
  /** The name of the download's layout, or `folder`. */
  readonly layout: string;
  /** Sorted by id. */
  readonly submissions: readonly Submission[];
  readonly roster?: Roster;
  /** About the download as a whole. */
  readonly warnings: readonly string[];
}

const NOTHING: Work = { state: 'missing', files: {}, documents: [], notes: [], attention: [] };

/** Reads a whole class. One student's bad archive is their own `unreadable`; only the instructor's mistakes throw. */
export async function readClass(
  submissionsPath: string,
  assignment: Assignment,
  options: IntakeOptions = {},
): Promise<Intake> {
  const { timezone: zone, dateOrder: order, namePattern } = assignment.policy;
  const { layouts, rosters } = options.formats ?? PLAIN_ONLY;
  const roster =
    options.roster === undefined ? undefined : readRoster(options.roster, { zone, order }, rosters);
  const replacements = new Replacements(options.replacements);
  const ids = new Set(roster?.students.map(({ id }) => id));
  const expected = expectedBy(assignment);
  const download = await openDownload(
    submissionsPath,
    layouts,
    { zone, order, isKnown: (id) => ids.has(id) },
    patternOf(namePattern),
    expected.layout?.homes,
  );
  if (download.handIns.length === 0) {
    const leftOut = download.warnings.map((warning) => ` ${warning}`).join('');
    throw InputError.at(
      submissionsPath,
      undefined,
      `it holds no submissions. Each student needs a folder or an archive.${leftOut}`,
    );
  }
  const { matches, warnings } = matchAll(download, roster);
  const groupWork = new Map<Attempt['items'], Work>();
  const submissions: Submission[] = [];

  for (const match of matches) {
    const { handIn, enrolled } = match;
    const student = identify(match, ids);
    const isOnTime = options.isOnTime?.bind(undefined, student);
    const attempt = handIn && chooseAttempt(handIn, isOnTime);
    // An LMS's own number for one student can be another's id on the roster.
    const otherNames = [...student.aliases, student.group ?? '', handIn?.id ?? ''].filter(
      (name) => !ids.has(name),
    );
    let work = (await replacements.read([student.id, ...otherNames], expected)) ?? NOTHING;
    if (work === NOTHING && handIn !== undefined && attempt !== undefined) {
      work =
        undecidedAttempts(handIn, isOnTime !== undefined) ??
        groupWork.get(attempt.items) ??
        (await readAttempt(handIn, attempt, expected, zone));
      if (student.group !== undefined) groupWork.set(attempt.items, work);
    }
    const { submittedAt, timeFault }: Timed = work === NOTHING ? {} : timeOf(enrolled, attempt);
    const missesOnTime =
      submittedAt !== undefined &&
      isOnTime?.(submittedAt) === false &&
      handIn?.absentAttempts?.some(isOnTime);
    submissions.push({
      ...student,
      ...work,
      submittedAt,
      timeFault,
      lmsName: attempt?.lmsName,
      attention: [
        ...match.attention,
        ...(handIn?.attention ?? []),
        ...(handIn === undefined ? [] : (enrolled?.attention ?? [])),
        ...(missesOnTime ? ['An earlier attempt was on time, but its files are not in the download.'] : []),
        ...work.attention,
      ],
    });
  }
  return {
    layout: download.layout,
    submissions: withNamesakes(submissions, download.strays).sort((a, b) => compareText(a.id, b.id)),
    roster,
    warnings: [...warnings, ...dueDateWarnings(roster, assignment), ...replacements.warnings()],
  };
}

function patternOf(source: string | undefined): RegExp | undefined {
  if (source === undefined) return undefined;
  if (source.includes('(?<id>')) return new RegExp(source);
  throw new InputError('namePattern in assignment.yaml needs a group called id, such as (?<id>\\d+).');
}

/** A `submitted_at` column is the instructor's own word, so it outranks the download. */
function timeOf(enrolled: Enrolled | undefined, attempt: Attempt | undefined): Timed {
  const sources = enrolled?.row.get('submitted_at') ? [enrolled, attempt] : [attempt, enrolled];
  const known = sources.find((source) => source?.submittedAt !== undefined && source.timeFault === undefined);
  return known
    ? { submittedAt: known.submittedAt }
    : { timeFault: attempt?.timeFault ?? enrolled?.timeFault };
}

function dueDateWarnings(roster: Roster | undefined, { policy: { deadline } }: Assignment): string[] {
  if (roster === undefined || deadline === undefined || roster.students.length === 1) return [];
  const isExtended = ({ ownDueDate: due }: Enrolled): boolean =>
    due !== undefined && 'until' in due && due.until > deadline;
  if (!roster.students.every(isExtended)) return [];
  return [
    'The roster gives everybody a due date after the deadline in assignment.yaml, so they all have extensions. Check the deadline and its time zone.',
  ];
}
