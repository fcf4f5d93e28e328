import type { TimeOptions } from '../../basics/dates';
import type { Row, Table } from '../../basics/table';
import type { HandIn } from '../../intake/layouts/hand-in';
import { mostlyNamed } from '../../intake/layouts/layout';
import { enrolledIn, hasColumns, idIn } from '../../intake/roster/columns';
import { groupKey } from '../../intake/roster/match-roster';
import type { Enrolled } from '../../intake/roster/roster';
import type { Lms } from '../shared/lms';
import { parseCanvasName, readCanvas } from './download';
import { canvasFeedback, canvasGrades } from './upload';

export const canvas: Lms = {
  name: 'canvas',
  download: {
    name: 'canvas',
    recognises: (items) => mostlyNamed(items, ({ kind, name }) => kind !== 'folder' && parseCanvasName(name)),
    read: readCanvas,
    ownNumbers: { listedIn: ['canvas'], matchByName: false, nameDoubts },
  },
  rosters: [
    {
      kind: 'canvas',
      recognises: (headers) => hasColumns(headers, ['Student', 'LastName'], ['ID'], ['Section']),
      read: readExport,
      fill: canvasGrades,
    },
  ],
  rosterTitle: "Canvas's gradebook export",
  feedback: canvasFeedback,
};

function readExport(table: Table, times: TimeOptions): Enrolled[] {
  // Above the students are the posting policy and Points Possible, in the instructor's language. Only the second has a label.
  const labelled = table.rows.find(({ cells }) => cells[0] !== '');
  const isHead = (row: Row): boolean =>
    row.line <= (labelled?.line ?? 0) &&
    ['ID', 'SIS User ID', 'SIS Login ID', 'Section'].every((name) => !row.get(name));
  return table.rows
    .filter((row) => !isHead(row))
    .map((row) => {
      const student = enrolledIn(table, row, idIn(table, row, ['ID']), times);
      return { ...student, optional: /^(Student, Test|Test Student)$/i.test(student.name) };
    });
}

/** Canvas lists a group's work under the group's name and one member's id, and does not say who else is in it. */
function nameDoubts({ name }: HandIn, nameOnRoster: string, rosterKind: string): string[] {
  const letters = (text: string): string => [...groupKey(text)].sort().join('');
  if (rosterKind !== 'canvas' || letters(name) === letters(nameOnRoster)) return [];
  return [
    `Canvas has this work under the name ${name}. If that is a group, add a Group column to the roster.`,
  ];
}
