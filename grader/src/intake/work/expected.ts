import type { Assignment } from '../../course/assignment';
import type { Files } from '../../basics/files';
import { isSourcePath, isTestPath } from '../../course/project-shape';

/** What an assignment asks to be handed in. */
export interface Expected {
  /** As `src/…`. */
  readonly sources: readonly string[];
  /** As `test/…`. */
  readonly tests?: readonly string[];
  readonly documents?: readonly string[];
  /** With it, an untouched copy of the starter is not mistaken for the work, nor a provided file for the student's. */
  readonly starter?: Files;
}

export function expectedBy({ materials: { starter }, documents }: Assignment): Expected {
  const paths = Object.keys(starter);
  return { sources: paths.filter(isSourcePath), tests: paths.filter(isTestPath), documents, starter };
}
