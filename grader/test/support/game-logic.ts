import { launchRequest } from '../../src/cli/playing/launch-request';
import type { Assignment } from '../../src/course/assignment';
import { kitFolder } from '../../src/course/course-folder';
import type { Files } from '../../src/basics/files';
import { loadAssignment } from '../../src/checks/load-assignment';

/** `edits` and `files` change the solution. Their paths start from `src/`. */
export type LogicChoice =
  | 'solution'
  | 'stubs'
  | { mutant: string }
  | { alternative: string }
  | { edits: { file: string; find: string; replace: string }[] }
  | { files: Files };

export interface GameOptions {
  logic?: LogicChoice;
  variants?: readonly string[];
  args?: readonly string[];
  /** 1 unless it is given. */
  seed?: number;
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
  cwd?: string;
  course?: string;
  /** The processor time that one call may use. Lower it to test a loop quickly. */
  limitMs?: number;
}

const loaded = new Map<string, Assignment>();

function assignmentFor(id: string, { course = kitFolder, variants }: GameOptions) {
  const key = JSON.stringify([course, id, variants]);
  if (!loaded.has(key)) loaded.set(key, loadAssignment(course, id, { variants }));
  return loaded.get(key)!;
}

function workFor({ materials }: Assignment, logic: LogicChoice): Files {
  if (logic === 'stubs') return {};
  const work = { ...materials.solution };
  if (logic === 'solution') return work;
  if ('files' in logic) {
    for (const [name, text] of Object.entries(logic.files)) work[`src/${name.replace(/^src\//, '')}`] = text;
  } else if ('edits' in logic) {
    for (const { file, find, replace } of logic.edits) {
      const pieces = work[`src/${file}`].split(find);
      if (pieces.length !== 2)
        throw new Error(`${file} holds "${find}" ${pieces.length - 1} times, not once.`);
      work[`src/${file}`] = pieces.join(replace);
    }
  } else {
    const [choices, name] =
      'mutant' in logic ? [materials.mutants, logic.mutant] : [materials.alternatives, logic.alternative];
    const chosen = choices.find((choice) => choice.name === name);
    if (chosen === undefined) throw new Error(`There is no "${name}" with these variants.`);
    Object.assign(work, chosen.files);
  }
  return work;
}

export function requestFor(id: string, options: GameOptions) {
  const { logic = 'solution', seed = 1, args = [], cwd = process.cwd(), limitMs } = options;
  const assignment = assignmentFor(id, options);
  const owner = logic === 'solution' ? 'the reference solution' : 'your code';
  // Trusted even when it is wrong on purpose, so that a gap in a game's contracts fails the test.
  const details = { owner, trusted: true, args: ['--seed', String(seed), ...args], cwd, limitMs };
  return launchRequest(assignment, workFor(assignment, logic), details);
}

export function mutantNames(id: string, variants?: readonly string[]) {
  return assignmentFor(id, { variants }).materials.mutants.map(({ name }) => name);
}
