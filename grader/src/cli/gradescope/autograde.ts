import { readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Assignment } from '../../course/assignment';
import { listAssignments } from '../../course/course-folder';
import { isFile } from '../../basics/folders';
import { loadAssignment } from '../../checks/load-assignment';
import { writeAtomically } from '../../basics/write-file';
import { gradeOne, type OneSubmission } from '../../app/grading/grade-one';
import { InputError } from '../../basics/input-error';
import { parseTime } from '../../basics/dates';
import { terminalSafe } from '../../basics/terminal-text';
import { progressView } from '../progress-view';
import { gradescopeResults, type GradescopeResults } from '../../lms/gradescope/gradescope-results';

const dueDate = z.object({ due_date: z.string().nullish() }).nullish();
const metadataShape = z.object({
  created_at: z.string().nullish(),
  assignment: dueDate,
  users: z.array(z.object({ name: z.string().nullish(), assignment: dueDate })).nullish(),
});

/**
 * Marks the one submission in Gradescope's layout under `root`.
 * @returns The exit status.
 */
export async function autograde(root: string): Promise<number> {
  let results: GradescopeResults;
  try {
    const course = path.join(root, 'source', 'course');
    const assignment = loadAssignment(course, listAssignments(course)[0]);
    const student = await gradeOne(assignment, {
      ...readMetadata(root, assignment),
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

function readMetadata(root: string, { policy }: Assignment): Omit<OneSubmission, 'folder'> {
  const file = path.join(root, 'submission_metadata.json');
  const metadata = metadataShape.parse(isFile(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
  const users = metadata.users ?? [];
  // All of the deadline's second is on time, so the fraction goes.
  const created = metadata.created_at ? parseTime(metadata.created_at.replace(/\.\d+/, ''), { zone: policy.timezone }) : undefined;
  if (created?.ok === false) throw InputError.at(file, undefined, created.reason);

  // A student with an extension has a due date of their own.
  const until = users.reduce(
    (latest, user) => Math.max(latest, Date.parse(user.assignment?.due_date ?? '') || 0),
    0,
  );
  const isExtended =
    until > Date.parse(metadata.assignment?.due_date ?? '') && until > (policy.deadline ?? Infinity);
  return {
    name: users.map(({ name }) => name).join(', '),
    submittedAt: created?.time,
    extension: isExtended ? { until, reason: 'Granted in Gradescope' } : undefined,
  };
}
