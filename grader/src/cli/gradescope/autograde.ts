import { readFileSync } from 'node:fs';
import path from 'node:path';
import { listAssignments } from '../../course/course-folder';
import { isFile } from '../../basics/folders';
import { loadAssignment } from '../../checks/load-assignment';
import { writeAtomically } from '../../basics/write-file';
import { gradeOne } from '../../app/grading/grade-one';
import { terminalSafe } from '../../basics/terminal-text';
import { progressView } from '../progress-view';
import { gradescopeResults, type GradescopeResults } from '../../lms/gradescope/gradescope-results';
import { parseMetadata } from '../../lms/gradescope/metadata';

/**
 * Marks the one submission in Gradescope's layout under `root`.
 * @returns The exit status.
 */
export async function autograde(root: string): Promise<number> {
  let results: GradescopeResults;
  try {
    const course = path.join(root, 'source', 'course');
    const assignment = loadAssignment(course, listAssignments(course)[0]);
    const file = path.join(root, 'submission_metadata.json');
    const student = await gradeOne(assignment, {
      ...parseMetadata(isFile(file) ? readFileSync(file, 'utf8') : '{}', file, assignment.policy),
      folder: path.join(root, 'submission'),
      onProgress: progressView(process.stdout),
    });
    for (const line of student.mark.attention) console.log(terminalSafe(line));
    results = gradescopeResults(assignment, student);
  } catch (error) {
    console.error(error);
    results = gradescopeResults(undefined, undefined);
  }
  writeAtomically(path.join(root, 'results', 'results.json'), JSON.stringify(results, undefined, 2));
  return results.score === undefined ? 1 : 0;
}
