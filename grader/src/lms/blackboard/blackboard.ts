import { mostlyNamed } from '../../intake/layouts/layout';
import { byIdColumns, hasColumns } from '../../intake/roster/columns';
import type { Lms } from '../shared/lms';
import { parseBlackboardName, readBlackboard } from './download';
import { blackboardGrades } from './upload';

export const blackboard: Lms = {
  name: 'blackboard',
  download: {
    name: 'blackboard',
    recognises: (items) => mostlyNamed(items, ({ name }) => parseBlackboardName(name)),
    read: readBlackboard,
  },
  rosters: [
    {
      kind: 'blackboard',
      recognises: (headers) => hasColumns(headers, ['Username'], ['Last Name'], ['First Name']),
      read: byIdColumns('Username'),
      fill: blackboardGrades,
    },
  ],
  rosterTitle: "Blackboard's gradebook download",
};
