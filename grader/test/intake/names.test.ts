import fc from 'fast-check';
import { parseBlackboardName } from '../../src/lms/blackboard/download';
import { parseReceipt } from '../../src/lms/blackboard/receipt';
import { parseBrightspaceName } from '../../src/lms/brightspace/download';
import { parseCanvasName } from '../../src/lms/canvas/download';
import { readTime } from '../../src/intake/times';
import { parseMoodleName } from '../../src/lms/moodle/download';

const settings = { seed: 6, numRuns: 200 };
const madeOf = (...parts: string[]) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 6 }).map((some) => some.join(''));
const id = fc.integer({ min: 100, max: 99_999_999 }).map(String);
const person = madeOf('Ada', ' Seán', '-', "O'B", '李', ' - ', '7');
const file = madeOf(
  'game',
  '_',
  '2026_',
  ' - ',
  '-1',
  '.ts',
  'LATE',
  '_attempt_',
  '_assignsubmission_file',
  'é',
);
const time = fc
  .integer({ min: Date.UTC(2020, 0) / 60_000, max: Date.UTC(2035, 0) / 60_000 })
  .map((minutes) => new Date(minutes * 60_000));

test("Canvas's names give back the user, the flag and the file", () => {
  const property = fc.property(
    madeOf('okafor', 'seán', '李', '7', '_x'),
    fc.boolean(),
    id,
    id,
    file,
    (name, late, user, attachment, own) => {
      const parsed = parseCanvasName(`${name}${late ? '_LATE' : ''}_${user}_${attachment}_${own}`);
      expect(parsed).toEqual({ name, late, user, attachment, file: own, anonymous: false });
    },
  );
  fc.assert(property, settings);
});

test('the roster settles a Canvas name that splits in two ways', () => {
  expect(parseCanvasName('team_2026_48213_9917345_a.ts', (known) => known === '48213')).toMatchObject({
    name: 'team_2026',
    file: 'a.ts',
  });
});

test("Moodle's names give back the participant and the file", () => {
  const property = fc.property(person, id, fc.option(file, { nil: undefined }), (name, participant, own) => {
    const parsed = parseMoodleName(`${name}_${participant}_assignsubmission_file_${own ?? ''}`);
    expect(parsed).toEqual({ name, id: participant, plugin: 'file', file: own });
  });
  fc.assert(property, settings);
});

test("Blackboard's names give back the stamp and the file", () => {
  const property = fc.property(
    madeOf('CW', '_', ' 1', 'attempt', 's99'),
    time,
    file,
    (titleAndUser, when, own) => {
      const stamp = when.toISOString().slice(0, 19).replace(/[T:]/g, '-');
      expect(parseBlackboardName(`${titleAndUser}_attempt_${stamp}_${own}`)).toEqual({
        titleAndUser,
        stamp,
        file: own,
      });
    },
  );
  fc.assert(property, settings);
});

test("Brightspace's names give back the user, the time and the file", () => {
  const format = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
  const property = fc.property(
    id,
    person,
    time,
    fc.constantFrom('', ':'),
    file,
    (user, name, when, colon, own) => {
      const clock = `${when.getUTCHours() % 12 || 12}${colon}${when.toISOString().slice(14, 16)} ${when.getUTCHours() < 12 ? 'AM' : 'PM'}`;
      const parsed = parseBrightspaceName(
        `${user}-46770 - ${name} - ${format.format(when)} ${clock} - ${own}`,
      )!;
      expect(parsed).toMatchObject({ user, name, file: own });
      expect(readTime(parsed.time, { zone: 'UTC' }, '')).toEqual({ submittedAt: when.getTime() });
    },
  );
  fc.assert(property, settings);
});

test('no text makes a parser throw', () => {
  const parsers = [parseCanvasName, parseMoodleName, parseBlackboardName, parseBrightspaceName, parseReceipt];
  const property = fc.property(
    fc.oneof(fc.string({ unit: 'binary' }), madeOf('_', '1', 'anon', '\n', '(', ')', ': ')),
    (text) => {
      for (const parse of parsers) expect(() => parse(text)).not.toThrow();
    },
  );
  fc.assert(property, settings);
});
