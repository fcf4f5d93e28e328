import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../../course/assignment';
import { installedPackages } from '../../course/install-packages';
import { listAssignments } from '../../course/course-folder';
import { isFile } from '../../basics/folders';
import { loadAssignment } from '../../checks/load-assignment';
import { writeAtomically } from '../../basics/write-file';
import { gradeOne } from '../../app/grading/grade-one';
import { terminalSafe } from '../../basics/terminal-text';
import { progressView } from '../progress-view';
import { gradescopeResults, type GradescopeResults } from '../../lms/gradescope/gradescope-results';
import { parseMetadata } from '../../lms/gradescope/metadata';

function assignmentIn(source: string): Assignment {
  const course = path.join(source, 'course');
  return loadAssignment(course, listAssignments(course)[0]);
}

/** Installs the course's packages, as Gradescope builds its image. */
export function installFor(source: string): void {
  installedPackages(assignmentIn(source).materials);
}

/**
 * Marks the one submission in Gradescope's layout under `root`.
 * @returns The exit status.
 */
export async function autograde(root: string): Promise<number> {
  let results: GradescopeResults;
  try {
    const assignment = assignmentIn(path.join(root, 'source'));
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
