import type { Item } from '../../intake/archives/tree';
import {
  contentsOf,
  groupBy,
  groupParsed,
  type HandIn,
  type Parsed,
  type Reading,
} from '../../intake/layouts/hand-in';
import { LANGUAGES } from './languages';

export interface MoodleName {
  readonly name: string;
  /** A participant's id or, from Moodle 4.1, a group's. Absent for the students who are in no group. */
  readonly id?: string;
  readonly plugin: string;
  /** Only where the download is flat. */
  readonly file?: string;
}

const NAME = /^(?<name>.*?)(?:_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z0-9]+)(?:_(?<file>.*))?$/s;

/** What stands for a name in anonymous marking. A file's name cannot hold a slash. */
const ANONYMOUS = new Set(LANGUAGES.map(({ participant }) => participant.replace('/', '')));

/** `<name>_<participant id>_assignsubmission_<plugin>[_<file name>]` */
export function parseMoodleName(text: string): MoodleName | undefined {
  const groups = NAME.exec(text)?.groups;
  return (
    groups && { name: groups.name, id: groups.id, plugin: groups.plugin, file: groups.file || undefined }
  );
}

export function readMoodle(items: readonly Item[]): Reading {
  const { groups, strays } = groupParsed(
    items,
    (item) => parseMoodleName(item.name),
    ({ id, name }) => `${id}_${name}`,
  );
  return { handIns: withOlderGroups(groups.map(handInOf)), strays };
}

function handInOf(entries: readonly Parsed<MoodleName>[]): HandIn {
  const { id, name } = entries[0].parts;
  return {
    id: id ?? name,
    name: ANONYMOUS.has(name) ? '' : name,
    attention:
      id === undefined
        ? ['Moodle pooled the work of students who are in no group, without saying whose it is.']
        : [],
    attempts: [{ lmsName: id, items: entries.flatMap(({ item, parts }) => contentsOf(item, parts.file)) }],
  };
}

/** Before 4.1, each member had a copy of the group's files, under `<group>-<member>`. */
function withOlderGroups(handIns: readonly HandIn[]): HandIn[] {
  const prefixOf = ({ name }: HandIn): string => name.slice(0, Math.max(0, name.indexOf('-')));
  const keyOf = (handIn: HandIn): string =>
    JSON.stringify([
      prefixOf(handIn),
      handIn.attempts[0].items.map((item) => [item.name, item.kind === 'file' && item.size]),
    ]);
  const sharers = groupBy(handIns, keyOf);
  return handIns.map((handIn) => {
    const group = prefixOf(handIn);
    const member = handIn.name.slice(group.length + 1);
    const isShared = group !== '' && member.includes(' ') && (sharers.get(keyOf(handIn))?.length ?? 0) > 1;
    return isShared ? { ...handIn, group, name: member } : handIn;
  });
}
