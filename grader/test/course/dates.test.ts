import fc from 'fast-check';
import { dateOrderOf, formatTime, parseTime, type TimeOptions } from '../../src/basics/dates';

function read(text: string, options: Partial<TimeOptions> = {}) {
  const parsed = parseTime(text, { zone: 'Europe/London', ...options });
  return parsed.ok ? new Date(parsed.time).toISOString() : parsed.reason;
}

test.each([
  '2027-06-14 14:30',
  '2027-06-14T14:30:00',
  '2027-06-14T13:30:00.000Z',
  '20270614T133000Z',
  '2027-06-14 09:30:00 -0400',
  '2027-06-14 13:30:00.000000000 Z',
  '2027-06-14T19:00+05:30',
  '2027/6/14 14:30',
  '14/06/2027 14:30',
  '14.06.2027 14:30',
  '14-Jun-27 14:30',
  '6/14/27 2:30 PM',
  '6/14/2027, 2:30:00\u202fpm',
  'Monday, 14 June 2027, 2:30 PM',
  "Monday, 14 June 2027 14:30:00 o'clock BST",
  'Monday, June 14, 2027 9:30:00 AM EDT',
  'Jun 14th, 2027 at 2:30 p.m.',
  'Mon, 14 Jun 2027 13:30:00 GMT',
  'Mon Jun 14 13:30:00 UTC 2027',
  '14:30 14 June 2027',
  '2027-06-14 15:30 Europe/Paris',
])('%s is understood', (text) => expect(read(text)).toBe('2027-06-14T13:30:00.000Z'));

test('12 AM is midnight, and 12 PM is noon', () => {
  expect(read('2027-01-14 12:05 AM')).toBe('2027-01-14T00:05:00.000Z');
  expect(read('2027-01-14 12pm')).toBe('2027-01-14T12:00:00.000Z');
});

test('a date that could be day first or month first is refused, unless the order is known', () => {
  expect(read('01/02/2027 10:00')).toContain('could be day first or month first');
  expect(read('01/02/2027 10:00', { order: 'day-first' })).toBe('2027-02-01T10:00:00.000Z');
  expect(read('01/02/2027 10:00', { order: dateOrderOf(['01/02/2027', '1/13/2027']) })).toBe(
    '2027-01-02T10:00:00.000Z',
  );
  expect(dateOrderOf(['13/1/2027', '1/13/2027'])).toBeUndefined();
});

test('an abbreviation that names several zones counts only in its own', () => {
  expect(read('2027-01-14 10:00 CST', { zone: 'America/Chicago' })).toBe('2027-01-14T16:00:00.000Z');
  expect(read('2027-01-14 10:00 CST')).toContain('time zone that is not known');
});

test('the hour that happens twice is read as the first', () => {
  expect(read('2026-10-25 01:30')).toBe('2026-10-25T00:30:00.000Z');
});

test.each([
  '2027-02-30 10:00',
  '2027-01-14 25:00',
  '2027-01-14 13:00 PM',
  'next week',
  '',
  '46000.5',
  '14 June',
])('%j is refused', (text) => expect(parseTime(text, { zone: 'UTC' }).ok).toBe(false));

test('a time that Playmark prints is read back as itself', () => {
  const zones = fc.constantFrom('Europe/London', 'America/New_York', 'Australia/Lord_Howe', 'Asia/Kathmandu');
  fc.assert(
    fc.property(fc.integer({ min: 1.7e9, max: 2e9 }), zones, (seconds, zone) => {
      const text = formatTime(seconds * 1000, zone);
      const parsed = parseTime(text, { zone });
      expect(parsed.ok && formatTime(parsed.time, zone)).toBe(text);
    }),
    { seed: 3 },
  );
});
