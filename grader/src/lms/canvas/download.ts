import type { Item } from '../../intake/archives/tree';
import {
  contentsOf,
  groupParsed,
  type HandIn,
  type LayoutContext,
  type Parsed,
  type Reading,
} from '../../intake/layouts/hand-in';

export interface CanvasName {
  /** The sortable name or the group's, in lower case with only its word characters. Empty when anonymous. */
  readonly name: string;
  readonly user: string;
  readonly late: boolean;
  readonly anonymous: boolean;
  /** Absent for a text or URL entry. */
  readonly attachment?: string;
  readonly file: string;
}

const ENTRY = String.raw`(?:(?:question_\d+_)?(?<attachment>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?anon_(?<user>[A-Za-z0-9]+)_${ENTRY}`, 's');
const QUIZ = /^(?<name>\D*)(?<user>\d+)_question_\d+_(?<attachment>\d+)_(?<file>.+)$/s;
const FROM_USER = new RegExp(String.raw`^_(?<user>\d+)_${ENTRY}`, 's');

/** `<name>[_LATE]_<user id>_<attachment id>_<file name>` */
export function parseCanvasName(
  text: string,
  isKnown: (id: string) => boolean = () => false,
): CanvasName | undefined {
  const anonymous = ANONYMOUS.exec(text)?.groups;
  if (anonymous !== undefined)
    return { ...entryOf(anonymous), name: '', late: Boolean(anonymous.late), anonymous: true };

  // A group called team_7, or a file called 2026_notes.ts, gives more than one way to split the name.
  const splits = [...text.matchAll(/_(?=\d+_)/g)].flatMap(({ index }) => {
    const groups = FROM_USER.exec(text.slice(index))?.groups;
    if (groups === undefined) return [];
    const name = text.slice(0, index).replace(/_(LATE|late)$/, '');
    return [{ ...entryOf(groups), name, late: name.length < index, anonymous: false }];
  });
  const quiz = QUIZ.exec(text)?.groups;
  if (quiz !== undefined)
    splits.unshift({ ...entryOf(quiz), name: quiz.name.replace(/_$/, ''), late: false, anonymous: false });
  const [first, second] = splits;
  const endsGroupName =
    second !== undefined &&
    second.user === first.attachment &&
    first.user.length <= 2 &&
    second.user.length > 2 &&
    (second.attachment ?? second.user).length >= second.user.length;
  return splits.find(({ user }) => isKnown(user)) ?? (endsGroupName ? second : first);
}

function entryOf(groups: Record<string, string>): Pick<CanvasName, 'user' | 'attachment' | 'file'> {
  return { user: groups.user, attachment: groups.attachment, file: groups.file ?? groups.page };
}

export function readCanvas(items: readonly Item[], { isKnown }: LayoutContext): Reading {
  const parse = (item: Item): CanvasName | undefined =>
    item.kind === 'folder' ? undefined : parseCanvasName(item.name, isKnown);
  const { groups, strays } = groupParsed(items, parse, ({ user }) => user);
  return { handIns: groups.map(handInOf), strays };
}

function handInOf(entries: readonly Parsed<CanvasName>[]): HandIn {
  const { user, name, anonymous } = entries[0].parts;
  return {
    id: user,
    name,
    anonymous,
    aliases: anonymous ? [`anon_${user}`] : [],
    flaggedLate: entries.some(({ parts }) => parts.late),
    attempts: [
      {
        items: entries.flatMap(({ item, parts }) => contentsOf(item, parts.file)),
        lmsName: carrierOf(entries),
      },
    ],
  };
}

/** Canvas shows feedback under the name of the attachment that it answers, so a text file is the best to answer. */
function carrierOf(entries: readonly Parsed<CanvasName>[]): string | undefined {
  const attachments = entries
    .filter(({ parts }) => parts.attachment !== undefined)
    .map(({ item }) => item.name);
  const preferences = [/\.(md|txt)$/i, /\.ts$/i, /\.zip$/i, /gz$/i, /./];
  return preferences.flatMap((kind) => attachments.filter((name) => kind.test(name)))[0];
}
