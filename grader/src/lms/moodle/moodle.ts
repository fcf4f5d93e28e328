import { mostlyNamed } from '../../intake/layouts/layout';
import type { Lms } from '../shared/lms';
import { parseMoodleName, readMoodle } from './download';
import { gradebookLanguage, moodleGradebook, readGradebook } from './gradebook';
import { moodleFeedback, moodleWorksheet } from './upload';
import { readWorksheet, refuseOtherLanguage, worksheetLanguage } from './worksheet';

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
      recognises: (headers) => worksheetLanguage(headers) !== undefined,
      refusal: refuseOtherLanguage,
      read: readWorksheet,
      fill: moodleWorksheet,
      addressesFeedback: true,
    },
    {
      kind: 'moodle-gradebook',
      recognises: (headers) => gradebookLanguage(headers) !== undefined,
      read: readGradebook,
      fill: moodleGradebook,
    },
  ],
  rosterTitle: "Moodle's grading worksheet",
  feedback: moodleFeedback,
};
