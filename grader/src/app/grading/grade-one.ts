import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Assignment } from '../../course/assignment';
import type { Extension } from '../../course/extensions';
import { readClass } from '../../intake/read-class';
import { gatherCases } from '../../marking/gather-cases';
import { StudentDirectory } from '../../marking/student-directory';
import { openExaminer } from '../../runner/open-examiner';
import type { StudentResult } from '../../store/class-result';
import { workFingerprint } from '../../store/fingerprints';
import { examineClass } from './examine-class';
import type { CheckedOptions } from './grade-options';
import { markClass } from './mark-class';

/** One student's work, and what the platform that holds it knows of them. */
export interface OneSubmission extends Pick<CheckedOptions, 'onProgress' | 'signal'> {
  readonly folder: string;
  readonly name: string;
  readonly submittedAt?: number;
  readonly extension?: Pick<Extension, 'until' | 'reason'>;
}

const id = 'submission';

/** Marks one submission as `grade` would, for a platform that keeps the records itself. It writes no output folder. */
export async function gradeOne(assignment: Assignment, given: OneSubmission): Promise<StudentResult> {
  const { folder, name, submittedAt, extension } = given;
  // A class of one, so that the work is found by the same rules as in any class.
  const classFolder = mkdtempSync(path.join(tmpdir(), 'playmark-class-'));
  try {
    const filter = (file: string): boolean =>
      !file.includes(`${path.sep}node_modules${path.sep}`, folder.length);
    cpSync(folder, path.join(classFolder, id), { recursive: true, verbatimSymlinks: true, filter });
    const intake = await readClass(classFolder, assignment);
    const submissions = intake.submissions.map((work) => ({ ...work, name, submittedAt }));
    const extensions = extension ? [{ ...extension, student: id, file: id, line: 1 }] : [];
    const { cases } = gatherCases(
      submissions,
      { sheets: [], overrides: [], extensions },
      new StudentDirectory(submissions),
      (work) => workFingerprint(assignment, work),
    );
    // An assignment with suites that run together is exported only with --uncontained.
    const examiner = await openExaminer({ jobs: 1, uncontained: true });
    // Such a platform has nowhere to show interview questions.
    const checks = assignment.materials.checks.filter((kind) => kind !== 'interview');
    const materials = { ...assignment.materials, checks };
    const outcomes = await examineClass(examiner, { ...assignment, materials }, submissions, given);
    return markClass(assignment, submissions, cases, outcomes)[0];
  } finally {
    rmSync(classFolder, { recursive: true, force: true });
  }
}
