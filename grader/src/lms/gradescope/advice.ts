import { InputError } from '../../basics/input-error';
import { RUNNER_MEMORY_MB } from '../../checks/tests/together/own-project';
import type { Assignment } from '../../course/assignment';

/**
 * Room beside `limits.memoryMb` for a sandbox's own Node, the spare sandbox, the worker and the grader. Hangman with a
 * list that grows for ever peaked at 1,122 MB, as the sum of every process's resident size, read every 40 ms.
 */
const GRADER_MB = 1024;

const UNCONTAINED =
  "Students' code then runs as an ordinary program in Gradescope's container: it can read the solution and the hidden suites, reach the network, and write its own score.";

export function requireContainable({ id, materials }: Assignment): void {
  if (materials.together === undefined) return;
  throw InputError.at(
    `specs/${id}/assignment.yaml`,
    undefined,
    `the suites under "together" need bubblewrap, which Gradescope does not have. With --uncontained they are exported all the same. ${UNCONTAINED}`,
  );
}

/** What the instructor must set in Gradescope for an exported autograder, a sentence or two a line. */
export function setUpAdvice({ scheme, policy, materials }: Assignment): string[] {
  const automatic = scheme.reduce((sum, { kind, marks }) => sum + (kind === 'manual' ? 0 : marks), 0);
  const memoryMb = materials.limits.memoryMb + GRADER_MB + (materials.together ? RUNNER_MEMORY_MB : 0);
  const hasManualPart = scheme.some(({ kind }) => kind === 'manual') || policy.interview.length > 0;
  return [
    `Upload it under Configure Autograder, and set the autograder's points to ${Number(automatic.toFixed(2))}.`,
    `Under Autograder Settings, give it at least ${memoryMb} MB of memory. With the default of 768 MB, one greedy test can end the whole run.`,
    policy.gradescope === undefined &&
      'Students will see their results at once. To hold them back, set gradescope.visibility in assignment.yaml, and export again.',
    materials.together !== undefined && `The suites under "together" will run uncontained. ${UNCONTAINED}`,
    hasManualPart &&
      "Mark the manual part in Gradescope. Its rubric knows nothing of ceilings or an interview's shares.",
  ].filter((line) => line !== false);
}
