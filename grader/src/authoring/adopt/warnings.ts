import { count, someOf } from '../../basics/words';
import { forgeableLibraries } from '../../checks/tests/forgeable-libraries';
import type { Materials } from '../../course/assignment';
import { isCode, rolesOf } from '../../course/file-roles';
import { withoutSkips } from '../../course/skipped-tests';
import { laterRunsOf } from '../../course/test-script';
import { failed, quoted, reasonFor } from '../verify/proof';
import { SOLUTION_NAME } from './find-shape';
import type { Findings } from './findings';
import { MANIFEST } from './lock-file';
import { isSameIn, textOf, type Tree } from './project-tree';
import { isUsable, type Trial } from './trials';

/** All that is known at the end of adopting. */
export interface Adoption {
  readonly project: Tree;
  readonly starter: Tree;
  readonly materials: Materials;
  readonly trials: readonly Trial[];
  readonly findings: Findings;
}

/** What a student writes besides code. */
const HAND_WRITTEN = /\.(html?|s?css|vue|svelte|ejs|hbs|pug|sql|graphql)$/;

function squeezed(tree: Tree, file: string): string {
  return withoutSkips(textOf(tree, file)).replace(/\s+/g, '');
}

/** A suite is public if students have all of it. */
export function isPublic({ project, starter }: Adoption, suite: string): boolean {
  return starter.has(suite) && squeezed(starter, suite).includes(squeezed(project, suite));
}

export function whyUnusable({ suite, onSolution: { tests, failure } }: Trial): string {
  if (tests.length > 0)
    return `${suite}: the solution fails every test, such as ${quoted(tests[0])}: ${reasonFor(tests[0].verdict)}`;
  return `${suite}: ${failure ? `it does not load: ${failure}` : 'it has no tests.'}`;
}

function solutionInStarter({ project, starter, materials, findings }: Adoption): string | undefined {
  const remedy = 'Students can copy it, so take it out of what they are given.';
  const { isSource, isTestFile } = rolesOf(materials.shape);
  const answers = Object.keys(materials.solution)
    .filter((file) => isSource(file) && !isSameIn(project, starter, file))
    .map((file) => squeezed(project, file))
    .filter(Boolean);
  if (findings.isSolved)
    return answers.length === 0
      ? 'The starter holds a solution: it passes every test, so untouched work would earn full marks. Give it stubs, and adopt again.'
      : 'The starter holds a solution, or stubs that no test can tell from one, so untouched work would earn full marks. Mend the starter or add a test that it fails, and adopt again.';
  const copies = [...starter.keys()].filter((file) => {
    if (isTestFile(file) || starter.get(file)?.includes(0)) return false;
    const text = squeezed(starter, file);
    const isOwnStub = isSource(file) && project.has(file) && !isSameIn(project, starter, file);
    return (
      !isOwnStub &&
      ((isCode(file) && SOLUTION_NAME.test(file)) || answers.some((answer) => text.includes(answer)))
    );
  });
  return copies.length > 0
    ? `The starter seems to hold a solution, in ${someOf(copies)}. ${remedy}`
    : undefined;
}

export function warningsOf(adoption: Adoption): string[] {
  const { project, starter, materials, trials, findings } = adoption;
  const { isSource, isTestFile, isFixture } = rolesOf(materials.shape);
  const usable = trials.filter(isUsable);
  const marked = usable.filter(({ suite }) => findings.marked.some(({ file }) => file === suite));
  const given = marked.filter(({ onStarter }) => !findings.isSolved && !onStarter.some(failed));
  const toCreate = Object.keys(materials.solution).filter((file) => isSource(file) && !starter.has(file));
  const onlyInStarter = [...starter.keys()].filter((file) => isTestFile(file) && !project.has(file));
  const notCode = [...project.keys()].filter(
    (file) =>
      isFixture(file) && HAND_WRITTEN.test(file) && starter.has(file) && !isSameIn(project, starter, file),
  );
  const broken = usable.flatMap(({ onSolution }) => onSolution.tests.filter(failed));
  const laterRuns = laterRunsOf(textOf(project, MANIFEST));
  return [
    laterRuns.length > 0 &&
      `"npm test" also runs ${someOf(laterRuns.map((run) => `"${run}"`))}, whose tests are not marked. To mark them, have one command run every suite.`,
    marked.every(({ suite }) => isPublic(adoption, suite)) &&
      'No test is hidden, so answers can be hard-coded. Add a suite to the project that the starter lacks, and adopt again.',
    solutionInStarter(adoption),
    ...forgeableLibraries(materials).map(({ text }) => text),
    given.length > 0 &&
      `The starter passes every test of ${someOf(given.map(({ suite }) => suite))}. Check that it holds no solution to that part.`,
    ...trials.filter((trial) => !isUsable(trial)).map((trial) => `This is not marked. ${whyUnusable(trial)}`),
    broken.length > 0 &&
      `The solution fails ${count(broken.length, 'test')}, now under "voided:": ${someOf(broken.map(quoted))}. ` +
        `The first says: ${reasonFor(broken[0].verdict)}`,
    toCreate.length > 0 &&
      `The starter lacks ${someOf(toCreate)}, so students must make what the tests need of that. List any that belongs to the tests under "testHelpers:".`,
    onlyInStarter.length > 0 &&
      `Only the starter has ${someOf(onlyInStarter)}, so those tests earn no marks.`,
    notCode.length > 0 &&
      `The starter differs in ${someOf(notCode)}. Only code and JSON are taken from a student, so tests read the solution's copy.`,
  ].filter((warning) => typeof warning === 'string');
}
