import type { TimeOptions } from '../../basics/dates';
import type { Table } from '../../basics/table';
import { byIdColumns, hasColumns } from '../../intake/roster/columns';
import type { Enrolled } from '../../intake/roster/roster';
import type { Lms } from '../shared/lms';
import { METADATA, readGradescope } from './download';

/** It imports no marks. They get there by running Playmark as its autograder. */
export const gradescope: Lms = {
  name: 'gradescope',
  download: {
    name: 'gradescope',
    recognises: (items) => items.some(({ name }) => name === METADATA),
    read: readGradescope,
  },
  rosters: [
    {
      kind: 'gradescope',
      recognises: (headers) => hasColumns(headers, ['SID'], ['Email']),
      read: readScores,
    },
  ],
};

/** The export has no due dates. An extension shows only in that Gradescope does not count the work as late. */
function readScores(table: Table, times: TimeOptions): Enrolled[] {
  const students = byIdColumns('SID', 'Email')(table, times);
  return students.map((student) => {
    const lateness = student.row.get('Lateness (H:M:S)');
    return { ...student, flaggedLate: lateness === '' ? undefined : !/^0+(:0+)*$/.test(lateness) };
  });
}
