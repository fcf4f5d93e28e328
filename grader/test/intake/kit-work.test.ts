import { buildHandout } from '../../src/authoring/handout/build-handout';
import { loadAssignment } from '../../src/checks/load-assignment';
import { kitFolder, listAssignments } from '../../src/course/course-folder';
import { passedOverIn } from '../../src/course/passed-over';
import { readWorkAt } from '../../src/intake/read-work';
import { expectedBy } from '../../src/intake/work/expected';
import { scratchFolder } from '../support/scratch';

test("a helper that an unfinished student's tests import is not taken for work that was missed", async () => {
  const assignment = loadAssignment(kitFolder, 'othello');
  const { starter, solution } = assignment.materials;
  const files = { ...solution, 'src/othello.ts': starter['src/othello.ts'] };
  const otherWork = async (more: Record<string, string>) =>
    (await readWorkAt(scratchFolder({ ...files, ...more }), expectedBy(assignment))).otherWork;
  expect(await otherWork({})).toBeUndefined();
  expect(await otherWork({ 'test/spare.ts': 'export const play = () => 1;\n' })).toEqual(['test/spare.ts']);
});

test.each(listAssignments(kitFolder))(
  "%s's own handout and right answers need nobody's attention",
  async (id) => {
    const assignment = loadAssignment(kitFolder, id);
    const expected = expectedBy(assignment);
    const { solution, alternatives } = assignment.materials;
    expect(passedOverIn(assignment)).toEqual([]);
    const handout = [...buildHandout(assignment)].filter(([path]) => !path.startsWith('.playmark/'));
    const untouched = await readWorkAt(scratchFolder(Object.fromEntries(handout)), expected);
    expect(untouched.notes.filter((note) => !note.startsWith('There is no '))).toEqual([]);
    expect(untouched).toMatchObject({ attention: [], otherWork: undefined });
    expect(untouched.stubs).toHaveLength(expected.tasks!.length);
    for (const files of [{}, ...alternatives.map((alternative) => alternative.files)]) {
      const work = await readWorkAt(scratchFolder({ ...solution, ...files }), { ...expected, documents: [] });
      expect(work).toMatchObject({ notes: [], attention: [], stubs: undefined });
    }
  },
);
