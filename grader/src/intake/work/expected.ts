import type { Assignment } from '../../course/assignment';
import type { Files } from '../../basics/files';
import { isSourcePath, isTestPath } from '../../course/project-shape';
import { handedOutBy, type IsHandedOut } from './clutter';
import { providedBy, type Provided } from './provided';
import { tasksOf, type Task } from './stubs';

/** What an assignment asks to be handed in. */
export interface Expected {
  /** As `src/…`. */
  readonly sources: readonly string[];
  /** As `test/…`. */
  readonly tests?: readonly string[];
  readonly documents?: readonly string[];
  /** With it, an untouched copy of the starter is not mistaken for the work, nor a provided file for the student's. */
  readonly starter?: Files;
  readonly tasks?: readonly Task[];
  readonly provided?: Provided;
  readonly isHandedOut?: IsHandedOut;
}

export function expectedBy(assignment: Assignment): Expected {
  const { starter, solution } = assignment.materials;
  const paths = Object.keys(starter);
  const tasks = tasksOf(starter, solution);
  return {
    sources: paths.filter(isSourcePath),
    tests: paths.filter(isTestPath),
    documents: assignment.documents,
    starter,
    tasks,
    provided: providedBy(assignment, tasks),
    isHandedOut: handedOutBy(assignment),
  };
}
