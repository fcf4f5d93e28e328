import { columnKey } from '../../basics/table';
import type { RosterKind } from './roster';

interface Format {
  readonly kind: RosterKind;
  /** The columns that tell it from the others. Each inner list is one column's names. */
  readonly telltale: readonly (readonly string[])[];
  /** The first of these that a row fills in is its id. */
  readonly id: readonly string[];
}

const PLAIN_ID = ['student_id', 'id', 'student number', 'student no', 'sid', 'username', 'login'];

/** The more particular come first. */
export const FORMATS: readonly Format[] = [
  { kind: 'canvas', telltale: [['Student', 'LastName'], ['ID'], ['Section']], id: ['ID'] },
  {
    kind: 'brightspace',
    telltale: [['End-of-Line Indicator', 'OrgDefinedId']],
    id: ['OrgDefinedId', 'Username'],
  },
  {
    kind: 'classroom',
    telltale: [['identifier', 'roster_identifier'], ['github_username']],
    id: ['identifier', 'roster_identifier', 'github_username'],
  },
  {
    kind: 'moodle-worksheet',
    telltale: [['Identifier'], ['Grade', 'Status', 'Full name']],
    id: ['Identifier'],
  },
  { kind: 'blackboard', telltale: [['Username'], ['Last Name'], ['First Name']], id: ['Username'] },
  {
    kind: 'moodle-gradebook',
    telltale: [['First name'], ['ID number'], ['Email address']],
    id: ['ID number', 'Email address'],
  },
  { kind: 'gradescope', telltale: [['SID'], ['Email']], id: ['SID', 'Email'] },
  { kind: 'plain', telltale: [PLAIN_ID], id: PLAIN_ID },
];

/** Columns that also identify a student, in any kind of roster. */
export const ALIAS_COLUMNS = [
  'student_id',
  'SIS User ID',
  'SIS Login ID',
  'Username',
  'ID number',
  'Email',
  'Email address',
  'github_username',
  'student_repository_name',
  'lms_id',
];

export function formatOf(headers: readonly string[]): Format | undefined {
  const keys = new Set(headers.map(columnKey));
  // Blackboard has a Student ID column too, so a plain roster is told by its underscore and its lack of a mark's column.
  const isPlain =
    headers.some((header) => /^student_id$/i.test(header)) &&
    !headers.some((header) => /\|\d+$/.test(header));
  if (isPlain) return FORMATS.at(-1);
  return FORMATS.find(({ telltale }) =>
    telltale.every((names) => names.some((name) => keys.has(columnKey(name)))),
  );
}
