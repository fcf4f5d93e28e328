import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import type { Assignment } from '../../course/assignment';
import { kitFolder, listAssignments } from '../../course/course-folder';
import { isFile } from '../../basics/folders';
import { csvText } from '../../basics/csv-text';
import { loadAssignment } from '../../checks/load-assignment';
import { writeAtomically } from '../../basics/write-file';
import type { StudentResult } from '../../store/class-result';
import { readResults } from '../../store/results-file';
import { gradescopeResults, type GradescopeResults } from '../../lms/gradescope/gradescope-results';

const STUDENT = 'submission';

const dueDate = z.object({ due_date: z.string().nullish() }).nullish();
const metadataShape = z.object({
  created_at: z.string().nullish(),
  assignment: dueDate,
  users: z.array(z.object({ name: z.string().nullish(), assignment: dueDate })).nullish(),
});

/**
 * Marks the one submission in Gradescope's layout under `root`, by running `playmark grade` on it.
 * @returns The exit status.
 */
export function autograde(root: string): number {
  const scratch = mkdtempSync(path.join(tmpdir(), 'playmark-gradescope-'));
  let results: GradescopeResults;
  try {
    const course = path.join(root, 'source', 'course');
    const assignment = loadAssignment(course, listAssignments(course)[0]);
    results = gradescopeResults(assignment, grade(root, scratch, assignment));
  } catch (error) {
    console.error(error);
    results = gradescopeResults(undefined, undefined);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  writeAtomically(path.join(root, 'results', 'results.json'), JSON.stringify(results, undefined, 2));
  return results.score === undefined ? 1 : 0;
}

function grade(root: string, scratch: string, assignment: Assignment): StudentResult | undefined {
  const [submissions, out] = [path.join(scratch, 'class'), path.join(scratch, 'out')];
  const filter = (file: string): boolean => !file.includes(`${path.sep}node_modules${path.sep}`, root.length);
  cpSync(path.join(root, 'submission'), path.join(submissions, STUDENT), {
    recursive: true,
    verbatimSymlinks: true,
    filter,
  });
  const options = [
    '--course',
    assignment.materials.root,
    '--assignment',
    assignment.id,
    '--out',
    out,
    '--no-cache',
    '--jobs',
    '1',
  ];
  const command = [
    path.join(kitFolder, 'bin', 'playmark.js'),
    'grade',
    submissions,
    ...options,
    ...tableOptions(root, scratch, assignment),
  ];
  spawnSync(process.execPath, command, { stdio: ['ignore', 'inherit', 'inherit'] });
  const students: StudentResult[] = [];
  readResults(path.join(out, 'results.json'), (student) => students.push(student));
  return students[0];
}

/** Gradescope's metadata, as the roster and the extensions that `grade` reads. */
function tableOptions(root: string, scratch: string, { policy }: Assignment): string[] {
  const file = path.join(root, 'submission_metadata.json');
  const metadata = metadataShape.parse(isFile(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
  const users = metadata.users ?? [];
  const option = (name: string, rows: string[][]): string[] => {
    writeAtomically(path.join(scratch, `${name}.csv`), csvText(rows));
    return [`--${name}`, path.join(scratch, `${name}.csv`)];
  };
  // All of the deadline's second is on time, so the fraction goes.
  const submittedAt = metadata.created_at?.replace(/\.\d+/, '') ?? '';
  const roster = option('roster', [
    ['student_id', 'name', 'submitted_at'],
    [STUDENT, users.map(({ name }) => name).join(', '), submittedAt],
  ]);

  // A student with an extension has a due date of their own.
  const until = users.reduce(
    (latest, user) => Math.max(latest, Date.parse(user.assignment?.due_date ?? '') || 0),
    0,
  );
  const isExtended =
    until > Date.parse(metadata.assignment?.due_date ?? '') && until > (policy.deadline ?? Infinity);
  if (!isExtended) return roster;
  return [
    ...roster,
    ...option('extensions', [
      ['student_id', 'until', 'reason'],
      [STUDENT, new Date(until).toISOString(), 'Granted in Gradescope'],
    ]),
  ];
}
