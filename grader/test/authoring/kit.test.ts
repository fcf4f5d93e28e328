import { buildHandout } from '../../src/authoring/handout/build-handout';
import { withMarking } from '../../src/authoring/marking-section';
import { loadEachWay, verifyAssignment } from '../../src/authoring/verify/verify';
import { kitFolder, listAssignments } from '../../src/course/course-folder';
import { loadAssignment } from '../../src/checks/load-assignment';
import { openExaminer } from '../../src/runner/open-examiner';

const ids = listAssignments(kitFolder);
const everyWay = ids
  .flatMap((id) => loadEachWay(kitFolder, id, true))
  .map((assignment) => [[assignment.id, ...assignment.variants].join(' + '), assignment] as const);

let examiner;
beforeAll(async () => (examiner = await openExaminer({ jobs: 2 })));
afterAll(() => examiner.close());

test('the kit has six assignments, and Code Crusher has seven variants', () => {
  expect([ids.length, everyWay.length]).toEqual([6, 6 + 7 + 1]);
});

test.each(ids)('the spec of %s is current (if not: npm run specs)', (id) => {
  const assignment = loadAssignment(kitFolder, id);
  expect(assignment.spec).toContain('| **Total** |');
  expect(assignment.spec).toBe(withMarking(assignment.spec, assignment));
});

test.each(everyWay)('%s is sound', async (_name, assignment) => {
  const { faults, advice } = await verifyAssignment(examiner, assignment);
  expect({ faults, advice }).toEqual({ faults: [], advice: [] });
});

test.each(everyWay)('%s makes a handout, with no leak and no marker left', (_name, assignment) => {
  const students = [...buildHandout(assignment)].filter(([file]) => !file.startsWith('.playmark/'));
  expect(students.map(([file]) => file)).toContain('ui/game.ts');
  expect(students.filter(([, bytes]) => bytes.includes('playmark:')).map(([file]) => file)).toEqual([]);
});
