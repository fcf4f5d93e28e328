import { z } from 'zod';
import { listAssignments } from '../course/course-folder';
import { requireAssignment } from '../course/read-assignment';
import { openExaminer } from '../runner/open-examiner';
import { courseFolder } from './folders';
import { callback, checkOptions, flag, jobs, place, signal, text, type Cancellable } from './options';
import { withExaminer } from './with-examiner';

export interface VerifyOptions extends Cancellable {
  /** By default, every assignment of the course. */
  readonly assignment?: string;
  /** By default, the current folder if it is a course, and otherwise the kit. */
  readonly course?: string;
  /** Tries no variant, each alone and all together, in place of those that are switched on. */
  readonly variants?: boolean;
  readonly jobs?: number;
  /** Called as each assignment is finished. */
  readonly onProgress?: (verified: Verified) => void;
}

/** What was found in one assignment, with one choice of variants. */
export interface Verified {
  readonly assignment: string;
  readonly variants: readonly string[];
  /** Each as `where: what is wrong. What to do.` There are none if it is sound. */
  readonly faults: readonly string[];
  readonly advice: readonly string[];
  /** What the command prints. */
  readonly text: string;
}

export interface VerifyResult {
  readonly sound: boolean;
  readonly assignments: readonly Verified[];
}

const schema = z
  .object({ assignment: text, course: place, variants: flag, jobs, signal, onProgress: callback<Verified>() })
  .partial();

/**
 * Proves assignments sound, or names what is at fault, as `playmark verify` does.
 *
 * @example
 * const { sound, assignments } = await verify({ course: 'my-course', assignment: 'othello' });
 * if (!sound) console.log(assignments.flatMap(({ faults }) => faults));
 */
export async function verify(options: VerifyOptions = {}): Promise<VerifyResult> {
  const { signal, onProgress, ...given } = checkOptions('verify', schema, options);
  signal?.throwIfAborted();
  const course = courseFolder(given.course);
  const ids = given.assignment === undefined ? listAssignments(course) : [given.assignment];
  requireAssignment(course, ids[0] ?? '');
  const { loadEachWay, verifyAssignment } = await import('../authoring/verify/verify');
  const { proofLines } = await import('../authoring/verify/proof');
  const loaded = ids.flatMap((id) => loadEachWay(course, id, given.variants === true));

  // It runs only the course's own code.
  const examiner = await openExaminer({ jobs: given.jobs, uncontained: true });
  const assignments: Verified[] = [];
  await withExaminer(examiner, signal, async (ended) => {
    for (const assignment of loaded) {
      const proof = await verifyAssignment(examiner, assignment, ended);
      signal?.throwIfAborted();
      const verified = {
        assignment: assignment.id,
        variants: assignment.variants,
        faults: proof.faults,
        advice: proof.advice,
        text: proofLines(assignment, proof).join('\n'),
      };
      assignments.push(verified);
      onProgress?.(verified);
    }
  });
  return { sound: assignments.every(({ faults }) => faults.length === 0), assignments };
}
