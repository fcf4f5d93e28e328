import path from 'node:path';
import { adoptProject } from '../../src/authoring/adopt/adopt-project';
import { verifyAssignment } from '../../src/authoring/verify/verify';
import { loadAssignment } from '../../src/checks/load-assignment';
import { gradeWarm, real } from '../grade/class-of';
import { scratchFolder } from '../support/scratch';

/** Adopts `project/` and `starter/` of a folder into its `course/`, on the shared examiner. */
export function adoptIn(folder: string, more: object = {}) {
  const [project, starter, course] = ['project', 'starter', 'course'].map((name) => path.join(folder, name));
  return adoptProject({ project, starter, course, id: 'lab', ...more }, { examiner: real });
}

export async function faultsIn(folder: string) {
  return (await verifyAssignment(real, loadAssignment(path.join(folder, 'course'), 'lab'))).faults;
}

/** Grades its `class/`, and gives each student's mark. */
export async function marksIn(folder: string) {
  const { result } = await gradeWarm({
    course: path.join(folder, 'course'),
    submissions: path.join(folder, 'class'),
    out: path.join(scratchFolder(), 'out'),
  });
  return Object.fromEntries(result.students.map(({ id, mark }) => [id, mark]));
}
