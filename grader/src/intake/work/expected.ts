import type { Assignment, Materials } from '../../course/assignment';
import type { Files } from '../../basics/files';
import { rolesOf } from '../../course/file-roles';
import type { Shape } from '../../course/project-shape';
import { suiteName } from '../../course/suite-names';
import { handedOutBy, type IsHandedOut } from './clutter';
import { providedBy, type Provided } from './provided';
import { tasksOf, type Task } from './stubs';

/** Where an adopted project has its files. */
export interface OwnLayout {
  readonly shape: Shape;
  /** The source of the starter and of the solution, since students may be asked to make a file. */
  readonly homes: readonly string[];
  readonly suites: readonly string[];
  /** The provided files and fixtures, of which the course's copy is always used. */
  readonly courseFiles: ReadonlySet<string>;
}

/** What an assignment asks to be handed in. */
export interface Expected {
  /** Absent for a project that is laid out as the kit's are. */
  readonly layout?: OwnLayout;
  /** By path from the project's top. */
  readonly sources: readonly string[];
  readonly tests?: readonly string[];
  readonly documents?: readonly string[];
  /** With it, an untouched copy of the starter is not mistaken for the work, nor a provided file for the student's. */
  readonly starter?: Files;
  readonly tasks?: readonly Task[];
  readonly provided?: Provided;
  readonly isHandedOut?: IsHandedOut;
}

export function layoutOf(materials: Materials): OwnLayout {
  const { shape, starter, solution, suites, fixtures = {} } = materials;
  const { isSource, isProvided } = rolesOf(shape);
  return {
    shape,
    homes: Object.keys({ ...starter, ...solution }).filter(isSource),
    suites: Object.keys(suites).map((suite) => suiteName(materials, suite)),
    courseFiles: new Set([
      ...Object.keys(starter).filter(isProvided),
      ...Object.keys(fixtures).filter((path) => fixtures[path].inStarter),
    ]),
  };
}

export function expectedBy(assignment: Assignment): Expected {
  const { shape, starter, solution } = assignment.materials;
  const { isSource, isTestCode } = rolesOf(shape);
  const paths = Object.keys(starter);
  const tasks = tasksOf(starter, solution, shape);
  return {
    layout: shape.adopted ? layoutOf(assignment.materials) : undefined,
    sources: (paths.some(isSource) ? paths : Object.keys(solution)).filter(isSource),
    tests: paths.filter(isTestCode),
    documents: assignment.documents,
    starter,
    tasks,
    provided: providedBy(assignment, tasks),
    isHandedOut: handedOutBy(assignment),
  };
}
