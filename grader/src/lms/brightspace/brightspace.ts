import type { TimeOptions } from '../../basics/dates';
import type { Table } from '../../basics/table';
import { mostlyNamed } from '../../intake/layouts/layout';
import { enrolledIn, hasColumns, idIn } from '../../intake/roster/columns';
import type { Enrolled } from '../../intake/roster/roster';
import type { Lms } from '../shared/lms';
import { parseBrightspaceName, readBrightspace } from './download';
import { brightspaceFeedback, brightspaceGrades } from './upload';

export const brightspace: Lms = {
  name: 'brightspace',
  download: {
    name: 'brightspace',
    recognises: (items) => mostlyNamed(items, ({ name }) => parseBrightspaceName(name)),
    read: readBrightspace,
    ownNumbers: { listedIn: [], matchByName: true },
  },
  rosters: [
    {
      kind: 'brightspace',
      recognises: (headers) => hasColumns(headers, ['End-of-Line Indicator', 'OrgDefinedId']),
      read: readExport,
      fill: brightspaceGrades,
    },
  ],
  rosterTitle: "Brightspace's grade export",
  feedback: brightspaceFeedback,
};

function readExport(table: Table, times: TimeOptions): Enrolled[] {
  return table.rows.map((row) => {
    const student = enrolledIn(
      table,
      row,
      idIn(table, row, ['OrgDefinedId', 'Username'], withoutHash),
      times,
    );
    return { ...student, aliases: student.aliases.map(withoutHash) };
  });
}

function withoutHash(cell: string): string {
  return cell.replace(/^#/, '');
}
