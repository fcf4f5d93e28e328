import { mostlyNamed } from '../../intake/layouts/layout';
import { byIdColumns, hasColumns } from '../../intake/roster/columns';
import type { Lms } from '../shared/lms';
import { parseMoodleName, readMoodle } from './download';
import { moodleFeedback, moodleGradebook, moodleWorksheet } from './upload';
import { readWorksheet } from './worksheet';

export const moodle: Lms = {
  name: 'moodle',
  download: {
    name: 'moodle',
    recognises: (items) => mostlyNamed(items, ({ name }) => parseMoodleName(name)),
    read: readMoodle,
    ownNumbers: { listedIn: ['moodle-worksheet'], matchByName: true },
  },
  rosters: [
    {
      kind: 'moodle-worksheet',
      recognises: (headers) => hasColumns(headers, ['Identifier'], ['Grade', 'Status', 'Full name']),
      read: readWorksheet,
      fill: moodleWorksheet,
      addressesFeedback: true,
    },
    {
      kind: 'moodle-gradebook',
      recognises: (headers) => hasColumns(headers, ['First name'], ['ID number'], ['Email address']),
      read: byIdColumns('ID number', 'Email address'),
      fill: moodleGradebook,
    },
  ],
  rosterTitle: "Moodle's grading worksheet",
  feedback: moodleFeedback,
};
