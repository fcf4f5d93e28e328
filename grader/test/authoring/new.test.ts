import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { buildHandout } from '../../src/authoring/handout/build-handout';
import { updateSpec } from '../../src/authoring/marking-section';
import { newAssignment } from '../../src/authoring/new-assignment';
import { kitFolder, listAssignments } from '../../src/course/course-folder';
import { loadAssignment } from '../../src/checks/load-assignment';
import { playmark } from '../support/playmark';
import { scratchFolder } from '../support/scratch';
import { append, SETTINGS, smallCourse, SPEC, swap } from './small-course';

test('a new assignment in a new course verifies at once, with no advice', async () => {
  const cwd = scratchFolder();
  expect((await playmark(['new', 'connect-four', '--course', 'my course'], { cwd })).status).toBe(0);
  expect(await playmark(['verify', 'connect-four', '--course', 'my course'], { cwd })).toEqual({
    status: 0,
    stdout: 'connect-four is sound: 8 hidden tests, 2 mutants and 1 alternative.\n',
    stderr: '',
  });
});

test('it joins an existing course, and never writes over an assignment', () => {
  const course = smallCourse({ [SPEC]: 'Mine' });
  newAssignment(course, 'second');
  expect(() => newAssignment(course, 'xo')).toThrow(/already exists/);
  expect(listAssignments(course)).toEqual(['second', 'xo']);
  expect(readFileSync(path.join(course, SPEC), 'utf8')).toBe('Mine');
});

test.each(['../up', 'a/b', 'Two Words', 'shared', 'con', '', '__proto__'])('%j is refused as an id', (id) => {
  const course = path.join(scratchFolder(), 'course');
  expect(() => newAssignment(course, id)).toThrow(/cannot be an id|reserved/);
  expect(existsSync(course)).toBe(false);
});

test.each(listAssignments(kitFolder))('a copy of %s under a new name is whole, with its data', (from) => {
  const course = scratchFolder();
  newAssignment(course, 'mine', from);
  const [copy, original] = [loadAssignment(course, 'mine'), loadAssignment(kitFolder, from)];
  expect(Object.values(copy.materials.suites).join('\n')).not.toContain(`solution/${from}/`);
  expect(copy.materials.mutants).toEqual(original.materials.mutants);
  expect([...buildHandout(copy).keys()]).toEqual([...buildHandout(original).keys()]);
});

describe("a spec's section on marking", () => {
  test('follows the scheme and the settings, and leaves the rest alone', () => {
    const course = smallCourse({
      [SPEC]: append('The end, for $& and $1.'),
      [SETTINGS]: append('deadline: 2027-03-12 12:00\ntimezone: Europe/London\nlimits: { cpuSeconds: 3 }'),
      'specs/xo/scheme.csv': swap('Places a mark,tests,30', 'Places | marks,tests,20'),
    });
    expect(updateSpec(loadAssignment(course, 'xo'))).toBe('updated.');
    const assignment = loadAssignment(course, 'xo');
    expect(assignment.spec).toContain('| Places \\| marks | Hidden tests | 20 |');
    expect(assignment.spec).toMatch(
      /\*\*90\*\*[^]*3 seconds[^]*2027-03-12 12:00 \(Europe\/London\)[^]*for \$& and \$1/,
    );
    expect(updateSpec(assignment)).toBe('up to date.');
  });

  test('must be closed', () => {
    const assignment = loadAssignment(smallCourse({ [SPEC]: swap('<!-- /generated -->', '') }), 'xo');
    expect(() => updateSpec(assignment)).toThrow(/README.md:\d+: add a line/);
  });
});
