import { courseFolder } from '../app/folders';
import { shownPath } from '../basics/paths';
import { loadAssignment } from '../checks/load-assignment';
import { openExaminer } from '../runner/open-examiner';
import { openStarter } from '../student/course-project';
import { type Attempt, runHiddenTests } from '../student/learning/study-alone';

/** Runs the hidden tests on the work in `starter/<id>/`. */
export async function hiddenAttempt(id: string, courseOption: string | undefined): Promise<Attempt> {
  const course = courseFolder(courseOption);
  const [assignment, project] = [loadAssignment(course, id), openStarter(course, id, shownPath)];
  const examiner = await openExaminer({ jobs: 1 });
  try {
    return await runHiddenTests(examiner, assignment, project);
  } finally {
    await examiner.close();
  }
}
