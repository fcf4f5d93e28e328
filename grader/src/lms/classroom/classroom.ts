import { byIdColumns, hasColumns } from '../../intake/roster/columns';
import type { Lms } from '../shared/lms';

/** GitHub Classroom. Its download is a plain folder of clones, and it takes nothing back. */
export const classroom: Lms = {
  name: 'classroom',
  rosters: [
    {
      kind: 'classroom',
      recognises: (headers) => hasColumns(headers, ['identifier', 'roster_identifier'], ['github_username']),
      read: byIdColumns('identifier', 'roster_identifier', 'github_username'),
    },
  ],
};
