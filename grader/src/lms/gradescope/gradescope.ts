import { byIdColumns, hasColumns } from '../../intake/roster/columns';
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
      read: byIdColumns('SID', 'Email'),
    },
  ],
};
