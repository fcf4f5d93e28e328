import { filesWhere } from '../basics/files';
import type { Assignment, Materials } from '../course/assignment';
import { rolesOf } from '../course/file-roles';
import { functionOf, type HintSteps } from '../course/hint-steps';
import { isForRule, type Hint } from '../course/hints';
import type { Policy } from '../course/policy';
import type { Criterion } from '../course/scheme';
import { routinesOf } from './declarations';
import { BRIEF_VERSION } from './brief-version';
import { dummyStubsOf } from './dummy-stubs';
import { givenOfProject } from './given-of-project';

/** All that a student may know of an assignment. A handout carries it as JSON. */
export interface Brief {
  readonly version: typeof BRIEF_VERSION;
  readonly id: string;
  readonly title: string;
  readonly spec: string;
  readonly variants: readonly string[];
  readonly documents: readonly string[];
  /** Absent from a handout that an earlier release made. */
  readonly frozen?: readonly string[];
  readonly scheme: readonly Criterion[];
  /** Only those that tell nothing of a hidden test: a rule's, or a public test's. */
  readonly hints?: readonly Hint[];
  readonly hintSteps?: readonly HintSteps[];
  readonly policy: Pick<Policy, 'tiers' | 'qualifyAt'>;
  /** With no solution, suites, mutants or alternatives. */
  readonly materials: Materials;
  /** The script of the handout's package.json that gives a hint, if it is not `hint`. */
  readonly hintScript?: string;
  /** The stubs that return a dummy value, and so cannot be told from written code by looking. */
  readonly dummyStubs?: readonly string[];
}

/** Names each field, so that whatever an assignment gains later stays private until it is added here. */
export function briefOf({
  id,
  title,
  spec,
  variants,
  documents,
  frozen,
  scheme,
  hints,
  hintSteps,
  policy,
  materials,
}: Assignment): Brief {
  const { shape, starter, checks, limits, rescue, lint, structure } = materials;
  const publicTests = Object.values(filesWhere(starter, rolesOf(shape).isTestFile));
  const solved = hintSteps ? routinesOf(materials.solution, shape).map(({ owner }) => owner) : [];
  return {
    version: BRIEF_VERSION,
    id,
    title,
    spec,
    variants,
    documents,
    frozen,
    scheme,
    hints: hints?.filter((hint) => isForRule(hint) || publicTests.some((text) => text.includes(hint.tests))),
    // A variant that is off has no functions, and keeps its hints to itself.
    hintSteps: hintSteps?.filter(({ name }) => solved.includes(functionOf(name))),
    dummyStubs: dummyStubsOf(materials),
    policy: { tiers: policy.tiers, qualifyAt: policy.qualifyAt },
    materials: {
      id,
      ...(shape.adopted ? givenOfProject(materials) : { packages: materials.packages }),
      shape,
      starter,
      checks,
      limits,
      rescue,
      lint,
      structure,
      root: '/',
      solution: {},
      suites: {},
      support: {},
      mutants: [],
      alternatives: [],
    },
  };
}
