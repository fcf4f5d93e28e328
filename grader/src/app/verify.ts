import { z } from 'zod';
import { DEFAULT_SAMPLE, DEFAULT_SEED, mutationLines, type Mutation } from '../authoring/mutate/mutation';
import { InputError } from '../basics/input-error';
import { listAssignments } from '../course/course-folder';
import { requireAssignment } from '../course/read-assignment';
import { openExaminer } from '../runner/open-examiner';
import { courseFolder } from './folders';
import {
  callback,
  checkOptions,
  flag,
  jobs,
  place,
  repeated,
  signal,
  text,
  type Cancellable,
} from './options';
import { withExaminer } from './with-examiner';

export interface VerifyOptions extends Cancellable {
  /** By default, every assignment of the course. */
  readonly assignment?: string;
  /** By default, the current folder if it is a course, and otherwise the kit. */
  readonly course?: string;
  /** Tries no variant, each alone and all together, in place of those that are switched on. */
  readonly variants?: boolean;
  /** Also makes small changes to the solution, and lists those that no hidden test notices. */
  readonly mutate?: boolean;
  /** How many changes `mutate` draws in each assignment. By default, 200. */
  readonly sample?: number | 'all';
  /** Another seed draws another sample. */
  readonly seed?: number;
  /** The names of changes that `mutate` listed. They are written as mutants before the assignment is verified. */
  readonly save?: string | readonly string[];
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
  /** With `mutate`, unless the solution fails the hidden suites. */
  readonly mutation?: Mutation;
  /** What the command prints. */
  readonly text: string;
}

export interface VerifyResult {
  readonly sound: boolean;
  readonly assignments: readonly Verified[];
  /** The files that `save` wrote, by their paths in the course. */
  readonly saved: readonly string[];
}

const schema = z
  .object({
    assignment: text,
    course: place,
    variants: flag,
    mutate: flag,
    sample: z.union([jobs, z.literal('all')], "a whole number from 1 up, or 'all'"),
    seed: z.int('a whole number'),
    save: repeated(text),
    jobs,
    signal,
    onProgress: callback<Verified>(),
  })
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
  if (!given.mutate && (given.sample ?? given.seed) !== undefined)
    throw new InputError(
      'A sample and a seed choose the changes of --mutate. Add --mutate, or leave them out.',
    );
  if (given.save && given.assignment === undefined)
    throw new InputError('To save a change as a mutant, name its assignment too.');
  const course = courseFolder(given.course);
  const ids = given.assignment === undefined ? listAssignments(course) : [given.assignment];
  requireAssignment(course, ids[0] ?? '');
  const { loadEachWay, verifyAssignment } = await import('../authoring/verify/verify');
  const { proofLines } = await import('../authoring/verify/proof');
  const { mutate } = await import('../authoring/mutate/mutate');
  const { saveMutants } = await import('../authoring/mutate/save-mutants');
  const saved = given.save ? saveMutants(loadEachWay(course, ids[0], true), given.save) : [];
  const loaded = ids.flatMap((id) => loadEachWay(course, id, given.variants === true));
  const { sample = DEFAULT_SAMPLE, seed = DEFAULT_SEED } = given;

  // It runs only the course's own code.
  const examiner = await openExaminer({ jobs: given.jobs, uncontained: true });
  const assignments: Verified[] = [];
  await withExaminer(examiner, signal, async (ended) => {
    const proofs: ReturnType<typeof verifyAssignment>[] = [];
    const begin = (index: number): (typeof proofs)[number] =>
      (proofs[index] ??= verifyAssignment(examiner, loaded[index], ended));
    for (const [index, assignment] of loaded.entries()) {
      const proving = begin(index);
      // The next is begun too, so that no worker waits while this one ends.
      if (!given.mutate && index + 1 < loaded.length) begin(index + 1).catch(() => undefined);
      const proof = await proving;
      const mutation = given.mutate ? await mutate(examiner, assignment, { sample, seed }, ended) : undefined;
      signal?.throwIfAborted();
      const lines = [
        ...(assignments.length === 0 ? saved.map((file) => `Saved ${file}`) : []),
        ...proofLines(assignment, proof),
        ...(given.mutate ? mutationLines(assignment.id, mutation) : []),
      ];
      const verified = {
        assignment: assignment.id,
        variants: assignment.variants,
        faults: proof.faults,
        advice: proof.advice,
        ...(mutation && { mutation }),
        text: lines.join('\n'),
      };
      assignments.push(verified);
      onProgress?.(verified);
    }
  });
  return { sound: assignments.every(({ faults }) => faults.length === 0), assignments, saved };
}
