import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../../course/assignment';
import { kitFolder, listAssignments } from '../../course/course-folder';
import { isFolder, listTree } from '../../basics/folders';
import { debug } from '../../basics/debug';
import { safeFileName } from '../../basics/file-name';
import { InputError } from '../../basics/input-error';
import { loadAssignment } from '../../checks/load-assignment';
import { isCode, isConfiguration, rolesOf } from '../../course/file-roles';
import { requireCourse } from '../../course/read-assignment';
import { downloadName } from '../../intake/download-name';
import { tellAssignment } from '../../intake/tell-assignment';
import { LMS_FORMATS } from '../../lms/list';
import { isWithin, shownPath } from '../../basics/paths';
import { courseFolder } from '../folders';
import type { CheckedOptions } from './grade-options';

/** What is marked, against what, and where the reports go. */
export interface GradingTarget {
  readonly assignment: Assignment;
  readonly submissions: string;
  readonly out: string;
}

function sampleClass(course: string): string {
  const sample = path.join(course, 'data', 'sample-class');
  if (existsSync(sample)) return sample;
  throw new InputError('This course has no data/sample-class. Say what to mark: playmark grade SUBMISSIONS');
}

function tell(course: string, submissions: string): Promise<string> {
  const choices = listAssignments(course).map((id) => {
    // The assignments are not loaded, since a fault in another must not stop this one.
    const code = listTree(path.join(course, 'starter', id)).filter(
      (file) => isCode(file) && !isConfiguration(file),
    );
    const { isSource } = rolesOf();
    return {
      id,
      sources: code.some(isSource)
        ? code.filter(isSource)
        : code.filter((file) => !/\.(test|spec)\./.test(file)),
    };
  });
  return tellAssignment(submissions, choices, LMS_FORMATS);
}

export async function chooseTarget(options: CheckedOptions): Promise<GradingTarget> {
  const course = courseFolder(options.course);
  const reports = path.resolve('reports');
  requireCourse(course);
  const submissions = options.submissions ?? sampleClass(course);
  for (const place of [submissions, ...(options.archive ?? [])]) {
    if (!existsSync(place))
      throw InputError.at(shownPath(place), undefined, 'there is no such folder or file.');
  }
  const assignment = loadAssignment(course, options.assignment ?? (await tell(course, submissions)));
  if (options.submissions === undefined && course === kitFolder && assignment.id !== 'othello') {
    throw new InputError(
      `The sample class is of othello. Say what to mark: playmark grade SUBMISSIONS --assignment ${assignment.id}`,
    );
  }
  const out =
    options.out ?? path.join(reports, safeFileName(`${assignment.id}-${downloadName(submissions)}`));
  if (isWithin(submissions, out)) {
    const why =
      'this is inside the submissions, where it would be taken for a student. Choose another folder with --out.';
    throw InputError.at(shownPath(out), undefined, why);
  }
  if (existsSync(out) && !isFolder(out))
    throw InputError.at(shownPath(out), undefined, 'this is a file. Choose another folder with --out.');
  debug(`grading ${submissions} against ${assignment.id} of ${course}, into ${out}`);
  return { assignment, submissions, out };
}
