import { filesWhere, type Files } from '../../basics/files';
import { withEdit } from '../../checks/shared/edits/small-edits';
import type { Evidence } from '../../checks/evidence';
import type { Assignment, CheckKind } from '../../course/assignment';
import { rolesOf } from '../../course/file-roles';
import type { Examiner } from '../../runner/examiner';
import { changesOf, sampleOf, type Change } from './changes';
import type { Mutation, ReportedChange } from './mutation';

/** Enough to keep every worker busy, without holding a large solution in memory a thousand times. */
const MOST_IN_HAND = 64;

export interface MutateSettings {
  readonly sample: number | 'all';
  readonly seed: number;
}

async function isNoticed(examiner: Examiner, { materials }: Assignment, files: Files): Promise<boolean> {
  const examine = async (kind: CheckKind): Promise<Evidence> => {
    const outcome = await examiner.examine(materials, files, { checks: [kind] });
    if (outcome.kind === 'error') throw new Error(outcome.message);
    if (outcome.evidence[kind] === undefined) throw new Error('The grader failed.');
    return outcome.evidence;
  };
  if ((await examine('firstFailure')).firstFailure?.fails) return true;
  if (materials.together === undefined) return false;
  return ((await examine('tests')).tests ?? []).some(({ verdict }) => verdict.kind !== 'passed');
}

function reported({ id, materials }: Assignment, { name, file, line, edit }: Change): ReportedChange {
  const text = materials.solution[file];
  const start = text.lastIndexOf('\n', edit.start - 1) + 1;
  const linesAround = (whole: string, part: string): string => {
    const end = whole.indexOf('\n', edit.start + part.length);
    return whole
      .slice(start, end < 0 ? undefined : end)
      .replace(/\s+/g, ' ')
      .trim();
  };
  return {
    name,
    file: `solution/${id}/${file}`,
    line,
    before: linesAround(text, edit.before),
    after: linesAround(withEdit(text, edit), edit.after),
  };
}

/** Runs the hidden suites on small changes to the solution. It gives nothing if the solution itself fails them. */
export async function mutate(
  examiner: Examiner,
  assignment: Assignment,
  { sample, seed }: MutateSettings,
  signal?: AbortSignal,
): Promise<Mutation | undefined> {
  const { materials } = assignment;
  const survey = await examiner.survey(materials);
  if (survey.faults.length > 0 || survey.tests.some(({ verdict }) => verdict.kind !== 'passed'))
    return undefined;
  const reference = filesWhere(materials.solution, rolesOf(materials.shape).isProgram);
  const all = changesOf(assignment);
  const chosen = sample === 'all' ? all : sampleOf(all, sample, seed);
  const outcomes = new Map<Change, boolean | 'undecided'>();
  const queue = chosen.values();
  const work = async (): Promise<void> => {
    for (const change of queue) {
      signal?.throwIfAborted();
      const files = { ...reference, [change.file]: withEdit(reference[change.file], change.edit) };
      outcomes.set(change, await isNoticed(examiner, assignment, files).catch(() => 'undecided' as const));
    }
  };
  await Promise.all(Array.from({ length: MOST_IN_HAND }, work));
  const those = (outcome: false | 'undecided'): ReportedChange[] =>
    chosen.filter((change) => outcomes.get(change) === outcome).map((change) => reported(assignment, change));
  return {
    possible: all.length,
    tried: chosen.length,
    seed,
    unnoticed: those(false),
    undecided: those('undecided'),
  };
}
