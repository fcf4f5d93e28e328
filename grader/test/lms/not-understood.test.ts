import fc from 'fast-check';
import { parseTime } from '../../src/basics/dates';
import { parseNumber } from '../../src/basics/numbers';
import { parseBrightspaceName } from '../../src/lms/brightspace/download';
import { parseMetadata } from '../../src/lms/gradescope/metadata';
import { ada, work } from '../intake/ada';
import { layouts } from '../intake/invented-class';
import { assignment, roundTrip } from './round-trip';

const student = { ...ada, id: '101' };
const minute = fc
  .integer({ min: Date.UTC(2020, 0) / 60_000, max: Date.UTC(2035, 0) / 60_000 })
  .map((n) => n * 60_000);
const locale = fc.constantFrom('en-GB', 'en-US', 'de', 'fr', 'es', 'nl', 'it', 'pt-PT', 'pt-BR');

test('a date as Intl writes it, in each language, is read as itself', () => {
  const property = fc.property(
    minute,
    locale,
    fc.constantFrom('full', 'long'),
    (time, language, dateStyle) => {
      const text = new Date(time).toLocaleString(language, {
        dateStyle,
        timeStyle: 'short',
        timeZone: 'UTC',
      });
      expect([text, parseTime(text, { zone: 'UTC' })]).toMatchObject([text, { time }]);
    },
  );
  fc.assert(property, { seed: 11, numRuns: 400 });
});

test('a date in any other language is read rightly or refused', () => {
  const other = fc.constantFrom(
    'sv',
    'fi',
    'pl',
    'cs',
    'ca',
    'tr',
    'hu',
    'ro',
    'da',
    'ja',
    'ru',
    'hr',
    'lt',
    'id',
  );
  const property = fc.property(
    minute,
    other,
    fc.constantFrom('full', 'long', 'medium'),
    (time, language, dateStyle) => {
      const text = new Date(time).toLocaleString(language, {
        dateStyle,
        timeStyle: 'short',
        timeZone: 'UTC',
      });
      const parsed = parseTime(text, { zone: 'UTC' });
      expect([text, parsed.ok ? parsed.time : time]).toEqual([text, time]);
    },
  );
  fc.assert(property, { seed: 12, numRuns: 600 });
});

test.each([
  ['2026-03-09 12:00 (EST)', Date.UTC(2026, 2, 9, 17)],
  ['2026-03-09 12:00 MEZ', Date.UTC(2026, 2, 9, 11)],
  ['2026-03-09 12:00 +25:00', undefined],
  ['9 jui 2026 12:00', undefined],
])('no part of %s is passed over', (text, time) => {
  const parsed = parseTime(text, { zone: 'UTC' });
  expect(parsed.ok ? parsed.time : undefined).toBe(time);
});

test('a number with two decimals, as Intl writes it in each language, is read as itself', () => {
  const property = fc.property(
    fc.nat(1e9),
    fc.oneof(locale, fc.constant('de-CH')),
    (hundredths, language) => {
      expect(parseNumber((hundredths / 100).toLocaleString(language, { minimumFractionDigits: 2 }))).toBe(
        hundredths / 100,
      );
    },
  );
  fc.assert(property, { seed: 13, numRuns: 400 });
});

test("Brightspace's name gives its student whatever stands before their name, and in whatever language its date is", () => {
  const property = fc.property(
    fc.constantFrom('', 'N0000001 - ', 'Team 1 - ', 'Class of 2026 - '),
    fc.constantFrom(' - ', '- '),
    minute,
    fc.oneof(locale, fc.constantFrom('fi', 'ja', 'sv')),
    fc.constantFrom(undefined, 'work.zip', 'notes - 9 May 2026 1000.md'),
    (label, dash, time, language, file) => {
      const date = new Date(time).toLocaleString(language, {
        dateStyle: 'long',
        timeStyle: 'short',
        timeZone: 'UTC',
      });
      const name = `350001-46000 - ${label}Ada Smith-Jones${dash}${date.replace(':', '')}${file ? ` - ${file}` : ''}`;
      const parsed = parseBrightspaceName(name)!;
      expect(parsed).toMatchObject({ user: '350001', name: `${label}Ada Smith-Jones`, file });
      const read = parseTime(parsed.time, { zone: 'UTC' });
      expect([name, read.ok ? read.time : time]).toEqual([name, time]);
    },
  );
  fc.assert(property, { seed: 14, numRuns: 400 });
});

/** Each place where an LMS gives a time, with a text there that is a day late, and the place as a message names it. */
const places: [string, string, (text: string) => Parameters<typeof roundTrip>, string][] = [
  [
    "Moodle's worksheet",
    'Tuesday, 17 March 2026, 9:00 AM',
    (text) => [
      layouts.moodle.download([student]),
      `Identifier,Status,Last modified (submission)\nParticipant 101,,"${text}"`,
    ],
    'roster.csv:2',
  ],
  [
    "Brightspace's names",
    'Mar 17, 2026 900 AM',
    (text) => [layouts.brightspace.download([student], text)],
    '101-46770',
  ],
  [
    "Gradescope's export",
    '2026-03-17 09:00:00.000000000 Z',
    (text) => [
      {
        'submission_metadata.yml': `s_1:\n  :submitters:\n  - :sid: 101\n  :created_at: ${text}\n`,
        's_1/w.zip': work,
      },
    ],
    'submission_metadata.yml:4',
  ],
  [
    "GitHub Classroom's grades",
    '2026-03-17 09:00:00 UTC',
    (text) => [
      { 'cw-ada.zip': work },
      `roster_identifier,github_username,submission_timestamp\n101,ada,"${text}"`,
    ],
    'roster.csv:2',
  ],
];

test.each(places)(
  'a time in %s that is damaged never makes late work on time',
  async (_, text, inputsWith, place) => {
    expect((await roundTrip(...inputsWith(text))).marks).toMatchObject([{ mark: 95 }]);
    // The year is left whole, since it is what marks out a date in a name.
    const at = fc.nat(text.length - 1).filter((index) => Math.abs(index - text.indexOf('2026') - 1.5) > 3);
    const property = fc.asyncProperty(at, fc.constantFrom('q', 'ж', 'zz'), async (index, noise) => {
      const { marks } = await roundTrip(...inputsWith(text.slice(0, index) + noise + text.slice(index + 1)));
      expect(marks).toMatchObject([{ status: 'pending', attention: [expect.stringContaining(place)] }]);
    });
    await fc.assert(property, { seed: 15, numRuns: 15 });
  },
);

test.each([
  ['2026-03-16-11-00-00', 'XYZT', '.txt:3'],
  ['2026-03-16-11-00-00', 'CST', '.txt:3'],
  ['2026-13-16-11-00-00', 'GMT', '2026-13-16'],
])("Blackboard's %s %s holds the student, until submitted_at gives the time", async (stamp, zone, place) => {
  const download = layouts.blackboard.download([student], stamp, zone);
  expect((await roundTrip(download)).marks).toMatchObject([
    { status: 'pending', attention: [expect.stringContaining(place)] },
  ]);
  expect((await roundTrip(download, 'student_id,submitted_at\n101,2026-03-17 09:00')).marks).toMatchObject([
    { mark: 95 },
  ]);
});

test("an offset in Blackboard's receipt counts", async () => {
  const { marks } = await roundTrip(
    layouts.blackboard.download([student], '2026-03-16-19-00-00', 'GMT+08:00'),
  );
  expect(marks).toMatchObject([{ mark: 100 }]);
});

test('no attempt is chosen while the time of one cannot be read', async () => {
  const { marks } = await roundTrip({
    ...layouts.brightspace.download([student]),
    ...layouts.brightspace.download([student], '10 maaliskuuta 2026 900'),
  });
  expect(marks).toMatchObject([
    { status: 'unreadable', attention: expect.arrayContaining([expect.stringContaining('maaliskuuta')]) },
  ]);
});

test.each([
  { created_at: 'soon' },
  { assignment: { due_date: 'soon' } },
  { users: [{ assignment: { due_date: 'soon' } }] },
])("Gradescope's autograder gives no score for the metadata %j", (metadata) => {
  expect(() => parseMetadata(JSON.stringify(metadata), 'm.json', assignment.policy)).toThrow(
    /m\.json: .*"soon"/,
  );
});
