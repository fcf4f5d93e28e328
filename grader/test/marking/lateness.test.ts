import path from 'node:path';
import { Settings } from 'luxon';
import { readExtensions } from '../../src/course/extensions';
import type { Timing } from '../../src/marking/lateness';
import { markStudent } from '../../src/marking/mark-student';
import { tinyAssignment } from '../course/tiny-course';
import { scratchFolder } from '../support/scratch';
import { evidenceOf } from './facts';

function course(deadline = '2027-03-12 12:00', zone = 'Europe/London', more = '') {
  const assignment = tinyAssignment(
    `deadline: ${deadline}\ntimezone: ${zone}\nlate: { marksPerDay: 5, zeroAfterDays: 6, longestExtensionDays: 6, ${more} }`,
  );
  const marked = (timing: Timing) =>
    markStudent(assignment, {
      evidence: evidenceOf({ add: 'y', shout: 'y' }),
      rows: [],
      overrides: [],
      ...timing,
    });
  const extensions = (text: string) =>
    readExtensions(path.join(scratchFolder({ 'e.csv': text }), 'e.csv'), assignment.policy, 'e.csv');
  return {
    marked,
    extensions,
    at: (time: string, timing: Timing = {}) => marked({ submittedAt: Date.parse(time), ...timing }).mark,
  };
}

describe.each(['UTC', 'Pacific/Auckland', 'America/Los_Angeles'])('on a machine in %s', (machineZone) => {
  beforeAll(() => (Settings.defaultZone = machineZone));
  afterAll(() => (Settings.defaultZone = 'system'));

  test("the deadline's own second is on time, and a part of a day counts as one", () => {
    const { at } = course();
    const times = [
      '12T12:00:00.999',
      '12T12:00:01',
      '13T12:00:00',
      '13T12:00:01',
      '18T12:00:00',
      '18T12:00:01',
    ];
    expect(times.map((time) => at(`2027-03-${time}Z`))).toEqual([100, 95, 95, 90, 70, 0]);
  });

  test('a change of the clocks neither costs nor gives a day', () => {
    expect(course('2026-10-31 20:00', 'America/New_York').at('2026-11-01T19:30-05:00')).toBe(95);
    expect(course('2027-03-27 12:00').at('2027-03-28T12:30+01:00')).toBe(90);
  });
});

test('a grace period forgives what is within it, and no more', () => {
  const { at } = course(undefined, undefined, 'graceMinutes: 15');
  expect(['12T12:15:00', '12T12:15:01', '13T12:10:00'].map((time) => at(`2027-03-${time}Z`))).toEqual([
    100, 95, 90,
  ]);
});

test('late days count from the extended deadline, however it is written', () => {
  const { at, extensions } = course();
  const granted = extensions(
    'Student ID;Days;Until;Waive;Reason\na;2\nb;;14/03/2027\nc;;14 March 2027 12:00\nd;;;yes;Ill\ne;waive\n',
  );
  expect(granted.map((extension) => at('2027-03-14T12:00:01Z', { extension }))).toEqual([
    95, 95, 95, 100, 100,
  ]);
});

test.each([
  ['a,7,', 'e.csv:2: the longest extension is 6 days'],
  ['a,,2027-03-18 12:01', 'e.csv:2: the longest extension is 6 days'],
  ['a,1.5,', 'e.csv:2: days must be a whole number'],
  ['a,,', 'e.csv:2: give just one of'],
  ['a,,2026-03-14', 'is before the deadline'],
  ['a,,03/04/2027', 'could be day first or month first'],
])('an extension of %j is refused with its line', (row, message) => {
  expect(() => course().extensions(`student_id,days,until\n${row}\n`)).toThrow(message);
});

test('work that is late by an unknown amount is pending, unless that is waived', () => {
  const { marked } = course();
  expect(marked({ flaggedLate: true })).toMatchObject({
    status: 'pending',
    raw: 100,
    latePenalty: undefined,
    mark: undefined,
  });
  expect(marked({ flaggedLate: true, extension: { until: 'waived', reason: '' } }).mark).toBe(100);
  expect(marked({ flaggedLate: false }).mark).toBe(100);
});

test('the penalty comes after the ceiling, and stops at 0', () => {
  const resit = tinyAssignment(
    'deadline: 2027-03-12 12:00\ntimezone: UTC\nlate: { marksPerDay: 5 }\nsitting: { name: resit, cap: 40 }',
  );
  const at = (time: string) =>
    markStudent(resit, {
      evidence: evidenceOf({ add: 'y', shout: 'y' }),
      rows: [],
      overrides: [],
      submittedAt: Date.parse(time),
    }).mark;
  expect([at('2027-03-13T00:00Z'), at('2027-04-13T00:00Z')]).toEqual([35, 0]);
});
