import type { Item } from '../../intake/archives/tree';
import {
  byTime,
  contentsOf,
  groupBy,
  groupParsed,
  timeIn,
  type HandIn,
  type LayoutContext,
  type Parsed,
  type Reading,
} from '../../intake/layouts/hand-in';

export interface BrightspaceName {
  readonly user: string;
  readonly folder: string;
  readonly name: string;
  /** Such as `Mar 9, 2026 9:19 PM`. */
  readonly time: string;
  /** Only where the download is flat. */
  readonly file?: string;
  /** All but the file. */
  readonly prefix: string;
}

const MONTH = String.raw`[a-z]{3,9}\.?`;
const NAME = new RegExp(
  String.raw`^(?<prefix>(?<user>\d+)-(?<folder>\d+) - (?<name>.+?) - (?<date>${MONTH} \d{1,2}|\d{1,2} ${MONTH}),? (?<year>\d{4}) ` +
    String.raw`(?<hour>\d{1,2})[:_]?(?<minute>\d\d)(?:\s?(?<half>[AP])M)?)(?: - (?<file>.+))?$`,
  'is',
);

/** `<user id>-<folder id> - <name> - Mar 9, 2026 919 PM[ - <file name>]` */
export function parseBrightspaceName(text: string): BrightspaceName | undefined {
  const groups = NAME.exec(text)?.groups;
  if (groups === undefined) return undefined;
  const { user, folder, name, file, prefix, date, year, hour, minute, half } = groups;
  return {
    user,
    folder,
    name,
    file,
    prefix,
    time: `${date}, ${year} ${hour}:${minute}${half ? ` ${half}M` : ''}`,
  };
}

export function readBrightspace(items: readonly Item[], { zone }: LayoutContext): Reading {
  const { groups, strays } = groupParsed(
    items,
    (item) => parseBrightspaceName(item.name),
    ({ user }) => user,
  );
  return {
    handIns: groups.map((entries) => handInOf(entries, zone)),
    strays: strays.filter(({ name }) => name.toLowerCase() !== 'index.html'),
  };
}

function handInOf(entries: readonly Parsed<BrightspaceName>[], zone: string): HandIn {
  const attempts = [...groupBy(entries, ({ parts }) => parts.prefix)].map(([lmsName, own]) => ({
    lmsName,
    submittedAt: timeIn(own[0].parts.time, zone),
    items: own.flatMap(({ item, parts }) => contentsOf(item, parts.file)),
  }));
  return { id: entries[0].parts.user, name: entries[0].parts.name, attempts: attempts.sort(byTime) };
}
