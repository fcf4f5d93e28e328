import type { Download } from '../open-download';
import type { Submission, Work } from '../submission';
import { groupKey, matchRoster, type Match } from './match-roster';
import type { Roster } from './roster';

export type Identity = Omit<Submission, keyof Work>;

/** Everybody in the download or on the roster, and any doubt about whether the two belong together. */
export function matchAll(
  download: Download,
  roster: Roster | undefined,
): { matches: Match[]; warnings: string[] } {
  const { handIns, warnings } = download;
  const alone = handIns.map((handIn) => ({ handIn, attention: [] }));
  if (roster === undefined) return { matches: alone, warnings: [...warnings] };
  const matches = matchRoster(download, roster);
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

/** A download drops punctuation from a group's name, so the roster's spelling is the better. */
function spelling(inDownload: string | undefined, onRoster = ''): string | undefined {
  return inDownload && groupKey(inDownload) === groupKey(onRoster) ? onRoster : inDownload;
}

/** @param taken The ids in use, which this adds to. */
export function identify({ handIn, enrolled, group }: Match, taken: Set<string>): Identity {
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
    group: group ?? spelling(handIn?.group, enrolled?.group),
    section: enrolled?.section,
    marker: enrolled?.marker,
    ownDueDate: enrolled?.ownDueDate,
    rosterLine: enrolled?.row.line,
    flaggedLate: handIn?.flaggedLate ?? enrolled?.flaggedLate,
  };
}
