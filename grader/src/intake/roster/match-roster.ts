import { groupBy, type HandIn } from '../layouts/hand-in';
import type { OwnNumbers } from '../layouts/layout';
import type { Download } from '../open-download';
import type { Enrolled, Roster } from './roster';

/** A student on the roster, their work, or both. */
export interface Match {
  readonly enrolled?: Enrolled;
  readonly handIn?: HandIn;
  /** Set when the work was handed in under a group's name. */
  readonly group?: string;
  readonly attention: readonly string[];
}

type Index = Map<string, Enrolled[]>;

/** An LMS drops punctuation from names in its downloads, and a roster may put the surname first. */
function nameKey(name: string): string {
  const words = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[_,]/g, ' ')
    .replace(/[^\p{L}\p{N}\s]/gu, '');
  return words.split(/\s+/).filter(Boolean).sort().join(' ');
}

export function groupKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A spreadsheet drops the leading zeros of an id that is all digits. */
function withoutZeros(id: string): string {
  return id.replace(/^0+(?=\d+$)/, '');
}

/** The ids agree, but the names may say otherwise. */
function nameDoubts(handIn: HandIn, enrolled: Enrolled, kind: string, ownNumbers?: OwnNumbers): string[] {
  const { name } = handIn;
  if (ownNumbers === undefined || name === '' || enrolled.name === '') return [];
  if (ownNumbers.nameDoubts !== undefined) return ownNumbers.nameDoubts(handIn, enrolled.name, kind);
  const onRoster = nameKey(enrolled.name).split(' ');
  const onWork = nameKey(name).split(' ');
  if (onWork.some((word) => onRoster.includes(word))) return [];
  return [`The download has this id under another name, ${name}. Check that the work is theirs.`];
}

/** A label that is neither an id nor a part of the student's name may be a group's, whose other members would be `missing`. */
function labelDoubts({ label, aliases = [] }: HandIn, enrolled: Enrolled): string[] {
  if (label === undefined || aliases.includes(label)) return [];
  const known = nameKey([enrolled.name, enrolled.id, ...enrolled.aliases].join(' ')).split(' ');
  if (
    nameKey(label)
      .split(' ')
      .every((word) => known.includes(word))
  )
    return [];
  return [
    `The download has this work under "${label}". If that is a group, add a Group column to the roster.`,
  ];
}

function indexBy(students: readonly Enrolled[], keysOf: (student: Enrolled) => readonly string[]): Index {
  const pairs = students.flatMap((student) =>
    [...new Set(keysOf(student))].filter(Boolean).map((key) => ({ key, student })),
  );
  return new Map(
    [...groupBy(pairs, ({ key }) => key)].map(([key, own]) => [key, own.map(({ student }) => student)]),
  );
}

/** Pairs each hand-in with the students that it belongs to. It never guesses between two people. */
export function matchRoster({ handIns, layout, ownNumbers }: Download, { kind, students }: Roster): Match[] {
  const listsOwnNumbers = ownNumbers?.listedIn.includes(kind) ?? false;
  const sharesIds = ownNumbers === undefined || listsOwnNumbers || kind === 'plain';
  const byId = indexBy(students, ({ id }) => [id]);
  const byLabel = indexBy(students, ({ id, aliases }) => [id, ...aliases].map((key) => key.toLowerCase()));
  // Beside an LMS's own number, its export lists student numbers, which are not what its download uses.
  const byAlias: Index = ownNumbers !== undefined && kind !== 'plain' ? new Map() : byLabel;
  const byNumber = indexBy(students, ({ id }) => [withoutZeros(id)]);
  const byGroup = indexBy(students, ({ group }) => [groupKey(group ?? '')]);
  const byName = indexBy(students, ({ name, aliases, id }) =>
    name === '' ? [] : ['', id, ...aliases].map((lead) => nameKey(`${lead} ${name}`)),
  );
  const prefix = layout === 'folder' ? repositoryPrefix(handIns, byAlias, byGroup) : '';

  const owners = new Map<HandIn, readonly Enrolled[]>();
  const groups = new Set<HandIn>();
  const claimed = new Set<Enrolled>();
  const doubts = new Map<HandIn | Enrolled, string>();

  /** One round of matching, among those who are still unmatched. A student whom two hand-ins fit goes to neither. */
  function round(find: (handIn: HandIn) => readonly Enrolled[] | undefined, asGroup = false): void {
    const fits = handIns
      .filter((handIn) => !owners.has(handIn))
      .map((handIn) => ({ handIn, found: (find(handIn) ?? []).filter((student) => !claimed.has(student)) }))
      .filter(({ found }) => found.length > 0);
    const suitors = groupBy(
      fits.flatMap(({ found }) => found),
      (student) => student,
    );
    for (const { handIn, found } of fits) {
      if ((asGroup || found.length === 1) && found.every((student) => suitors.get(student)?.length === 1)) {
        owners.set(handIn, found);
        if (asGroup) groups.add(handIn);
        found.forEach((student) => claimed.add(student));
      } else {
        doubts.set(
          handIn,
          `This work may be that of ${found
            .slice(0, 5)
            .map(({ id }) => id)
            .join(' or ')} on the roster, but the name or id is not theirs alone.`,
        );
        found.forEach((student) => doubts.set(student, `The work handed in as ${handIn.id} may be theirs.`));
      }
    }
  }

  const login = ({ id }: HandIn): string =>
    (id.startsWith(prefix) ? id.slice(prefix.length) : id).toLowerCase();
  const unnumbered = (handIn: HandIn): string => (prefix === '' ? '' : login(handIn).replace(/-\d+$/, ''));
  // A Moodle group's id can equal a participant's, and Canvas gives a group one member's id, so groups go first.
  round(({ group, name }) => (group === undefined ? byGroup.get(groupKey(name)) : undefined), true);
  round(({ label = '' }) => byLabel.get(label.toLowerCase()));
  round(({ label = '' }) => byGroup.get(groupKey(label)), true);
  if (sharesIds) {
    round(({ id }) => byId.get(id));
    round(({ id, aliases = [] }) =>
      [id, ...aliases].map((key) => byAlias.get(key.toLowerCase())).find(Boolean),
    );
    round(({ id }) => byNumber.get(withoutZeros(id)));
    round((handIn) => byAlias.get(login(handIn)));
    round((handIn) => byGroup.get(groupKey(login(handIn))), true);
    round((handIn) => byAlias.get(unnumbered(handIn)));
    round((handIn) => byGroup.get(groupKey(unnumbered(handIn))), true);
  }
  if (ownNumbers?.matchByName && !listsOwnNumbers) {
    round(({ label = '', name }) => byName.get(nameKey(`${label} ${name}`)));
    round(({ name }) => byName.get(nameKey(name)));
  }

  const matches = handIns.flatMap((handIn): Match[] => {
    const own = owners.get(handIn);
    if (own === undefined)
      return [{ handIn, attention: [doubts.get(handIn) ?? 'This work matches nobody on the roster.'] }];
    return own.map((enrolled) => ({
      handIn,
      enrolled,
      group: groups.has(handIn) ? enrolled.group : undefined,
      attention: groups.has(handIn)
        ? []
        : [...nameDoubts(handIn, enrolled, kind, ownNumbers), ...labelDoubts(handIn, enrolled)],
    }));
  });
  const absent = students.filter((student) => !claimed.has(student) && !student.optional);
  return [
    ...matches,
    ...absent.map((enrolled) => ({ enrolled, attention: [doubts.get(enrolled) ?? []].flat() })),
  ];
}

/** GitHub Classroom calls a repository `<assignment>-<login>`, and both parts may hold hyphens. */
function repositoryPrefix(handIns: readonly HandIn[], byAlias: Index, byGroup: Index): string {
  const fitting = handIns
    .filter(({ id }) => !byAlias.has(id.toLowerCase()))
    .flatMap(({ id }) =>
      [...id.matchAll(/-/g)]
        .filter(
          ({ index }) =>
            byAlias.has(id.slice(index + 1).toLowerCase()) || byGroup.has(groupKey(id.slice(index + 1))),
        )
        .map(({ index }) => id.slice(0, index + 1)),
    );
  const [commonest = ''] = [...groupBy(fitting, (prefix) => prefix)]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([prefix]) => prefix);
  return handIns.filter(({ id }) => id.startsWith(commonest)).length * 2 > handIns.length ? commonest : '';
}
