import path from 'node:path';
import type { Assignment } from '../course/assignment';
import { safeFileName } from '../course/file-name';
import { InputError } from '../course/input-error';
import { compareText } from '../course/words';
import { chooseAttempt, readAttempt } from './attempts';
import type { Attempt, HandIn } from './layouts/hand-in';
import { openDownload, type Download } from './open-download';
import { readWork } from './read-work';
import { openReplacements } from './replacements';
import { matchRoster, type Match } from './roster/match-roster';
import { readRoster } from './roster/read-roster';
import type { Roster } from './roster/roster';
import type { Layout, Submission, Work } from './submission';
import { expectedBy } from './work/expected';
import { listed } from './work/file-names';

export interface IntakeOptions {
  readonly roster?: string;
  readonly replacements?: string;
  /** Given, the last attempt that was on time is used instead of the latest. */
  readonly isOnTime?: (student: Pick<Submission, 'id' | 'aliases'>, submittedAt: number) => boolean;
}

export interface Intake {
  readonly layout: Layout;
  /** Sorted by id. */
  readonly submissions: readonly Submission[];
  readonly roster?: Roster;
  /** About the download as a whole. */
  readonly warnings: readonly string[];
}

type Identity = Omit<Submission, keyof Work>;

const NOTHING: Work = { state: 'missing', files: {}, documents: [], notes: [], attention: [] };

/** Reads a whole class. One student's bad archive is their own `unreadable`; only the instructor's mistakes throw. */
export async function readClass(
  submissionsPath: string,
  assignment: Assignment,
  options: IntakeOptions = {},
): Promise<Intake> {
  const { timezone: zone, dateOrder: order, namePattern } = assignment.policy;
  const roster = options.roster === undefined ? undefined : readRoster(options.roster, { zone, order });
  const replacements =
    options.replacements === undefined ? new Map<string, HandIn>() : openReplacements(options.replacements);
  const ids = new Set(roster?.students.map(({ id }) => id));
  const download = await openDownload(
    submissionsPath,
    { zone, isKnown: (id) => ids.has(id) },
    patternOf(namePattern),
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
  const expected = expectedBy(assignment);
  const unused = new Set(replacements.keys());
  const read = new Map<Attempt['items'], Work>();
  const submissions: Submission[] = [];

  for (const match of matches) {
    const { handIn, enrolled } = match;
    const student = identify(match, download.layout, ids);
    const isOnTime = options.isOnTime?.bind(undefined, student);
    const attempt = handIn && chooseAttempt(handIn, isOnTime);
    const names = [
      student.id,
      safeFileName(student.id),
      ...student.aliases,
      student.group ?? '',
      handIn?.id ?? '',
    ];
    // An LMS's own number for one student can be another's id on the roster.
    const replacement = names
      .filter((name) => name === student.id || !ids.has(name))
      .map((name) => replacements.get(name))
      .find(Boolean);
    let work = NOTHING;
    if (replacement !== undefined) {
      unused.delete(replacement.id);
      work = await readWork(replacement.attempts[0].items, expected);
      const source = `${path.basename(path.resolve(options.replacements ?? ''))}/${replacement.id}`;
      work = { ...work, notes: [`Used the replacement in ${source}.`, ...work.notes] };
    } else if (handIn !== undefined && attempt !== undefined) {
      work = read.get(attempt.items) ?? (await readAttempt(handIn, attempt, expected, zone));
      if (student.group !== undefined) read.set(attempt.items, work);
    }
    // A `submitted_at` column is the instructor's own word, so it outranks the download.
    const stated =
      roster?.table.column('submitted_at') !== undefined && enrolled?.row.get('submitted_at')
        ? enrolled.submittedAt
        : undefined;
    const submittedAt =
      work.state === 'missing' ? undefined : (stated ?? attempt?.submittedAt ?? enrolled?.submittedAt);
    const missesOnTime =
      submittedAt !== undefined &&
      isOnTime?.(submittedAt) === false &&
      handIn?.absentAttempts?.some(isOnTime);
    submissions.push({
      ...student,
      ...work,
      submittedAt,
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
  if (unused.size > 0)
    warnings.push(`These replacements match no student, and were not used: ${listed(unused)}.`);
  return {
    layout: download.layout,
    submissions: submissions.sort((a, b) => compareText(a.id, b.id)),
    roster,
    warnings,
  };
}

function patternOf(source: string | undefined): RegExp | undefined {
  if (source === undefined) return undefined;
  if (source.includes('(?<id>')) return new RegExp(source);
  throw new InputError('namePattern in assignment.yaml needs a group called id, such as (?<id>\\d+).');
}

function matchAll(
  { handIns, layout, warnings }: Download,
  roster: Roster | undefined,
): { matches: Match[]; warnings: string[] } {
  const alone = handIns.map((handIn) => ({ handIn, attention: [] }));
  if (roster === undefined) return { matches: alone, warnings: [...warnings] };
  const matches = matchRoster(handIns, layout, roster);
  if (matches.some(({ handIn, enrolled }) => handIn && enrolled)) return { matches, warnings: [...warnings] };
  if (handIns.some(({ anonymous }) => anonymous)) {
    return {
      matches: alone,
      warnings: [
        ...warnings,
        'The download is anonymous, so the roster cannot say whose work is whose, or who is missing.',
      ],
    };
  }
  const examples = `The download has ${handIns[0].id}, and the roster has ${roster.students[0].id}.`;
  return {
    matches,
    warnings: [...warnings, `No work matches the roster. Are they of the same assignment? ${examples}`],
  };
}

/** @param taken The ids in use, which this adds to. */
function identify({ handIn, enrolled, group }: Match, layout: Layout, taken: Set<string>): Identity {
  let id = enrolled?.id ?? handIn?.id ?? '';
  if (enrolled === undefined) {
    for (let copy = 2; taken.has(id); copy++) id = `${handIn?.id}-${copy}`;
    taken.add(id);
  }
  // A group's id is no one member's, and an LMS's number could be mistaken for another student's id.
  const own =
    group === undefined && handIn !== undefined
      ? [handIn.id, ...(handIn.aliases ?? [])].filter((alias) => !taken.has(alias))
      : [];
  return {
    id,
    name: enrolled?.name || (group === undefined ? (handIn?.name ?? '') : ''),
    aliases: [...new Set([...(enrolled?.aliases ?? []), ...own])],
    group:
      group ?? (handIn?.group && layout === 'moodle' ? (enrolled?.group ?? handIn.group) : handIn?.group),
    section: enrolled?.section,
    marker: enrolled?.marker,
    rosterLine: enrolled?.row.line,
    flaggedLate: handIn?.flaggedLate ?? enrolled?.flaggedLate,
  };
}
