import type { Item } from '../../intake/archives/tree';
import {
  byTime,
  contentsOf,
  groupBy,
  groupParsed,
  type HandIn,
  type LayoutContext,
  type Parsed,
  type Reading,
} from '../../intake/layouts/hand-in';
import { readTime } from '../../intake/times';

export interface BrightspaceName {
  readonly user: string;
  readonly folder: string;
  /** Some sites put an id before the student's name, and group work has the group's name there. */
  readonly name: string;
  /** Such as `Mar 9, 2026 9:19 PM`. */
  readonly time: string;
  /** Only where the download is flat. */
  readonly file?: string;
  /** All but the file. */
  readonly prefix: string;
}

/** The date is found by its year, and not by its form, so that one which cannot be read still marks out its student. */
const IN_DATE = String.raw`(?:(?! ?- ).)`;
const DATE = String.raw`(?=[\p{L}\d])${IN_DATE}{0,30}?(?<!\d)20\d\d(?=\D)(?=${IN_DATE}{0,20}\d)${IN_DATE}{1,30}`;
const NAME = new RegExp(
  String.raw`^(?<prefix>(?<user>\d+)-(?<folder>\d+) - (?<name>.+?) ?- (?<date>${DATE}))(?: ?- (?<file>.+))?$`,
  'su',
);
/** A file's name cannot hold a colon, so it is dropped or replaced. */
const CLOCK = /(?<=\d,?\s)(\d{1,2})(?:[:_.]|\s?h\s?)?(\d\d)(?=(?:\s?[AP]\.?M\.?)?$)/i;

/** `<user id>-<folder id> - [<id or group> - ]<name> - Mar 9, 2026 919 PM[ - <file name>]` */
export function parseBrightspaceName(text: string): BrightspaceName | undefined {
  const groups = NAME.exec(text)?.groups;
  if (groups === undefined) return undefined;
  const { user, folder, name, file, prefix, date } = groups;
  return { user, folder, name, file, prefix, time: date.replace(CLOCK, '$1:$2') };
}

export function readBrightspace(items: readonly Item[], context: LayoutContext): Reading {
  const { groups, strays } = groupParsed(
    items,
    (item) => parseBrightspaceName(item.name),
    ({ user }) => user,
  );
  return {
    handIns: groups.map((entries) => handInOf(entries, context)),
    strays: strays.filter(({ name }) => name.toLowerCase() !== 'index.html'),
  };
}

function handInOf(entries: readonly Parsed<BrightspaceName>[], { zone, order }: LayoutContext): HandIn {
  const attempts = [...groupBy(entries, ({ parts }) => parts.prefix)].map(([lmsName, own]) => ({
    lmsName,
    ...readTime(own[0].parts.time, { zone, order }, own[0].item.name),
    items: own.flatMap(({ item, parts }) => contentsOf(item, parts.file)),
  }));
  const { user, name } = entries[0].parts;
  const [, label, person = name] = /^(.+) - (.+)$/s.exec(name) ?? [];
  const aliases = /^\S*\d{4}\S*$/.test(label ?? '') ? [label] : [];
  return { id: user, name: person, label, aliases, attempts: attempts.sort(byTime) };
}
