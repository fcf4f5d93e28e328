import { type Evidence, testKey, type TestResult } from '../../checks/evidence';
import type { Assignment, CheckKind, Mutant } from '../../course/assignment';
import { type Files, filesWhere } from '../../basics/files';
import { isProgramPath } from '../../course/project-shape';
import { loadAssignment } from '../../checks/load-assignment';
import { passedOverIn } from '../../course/passed-over';
import { selectedTests } from '../../course/scheme';
import { emptyTiers, schemeFaults } from '../../marking/check-scheme';
import type { ExamineOptions, Examiner } from '../../runner/examiner';
import { withMarking } from '../marking-section';
import { adviceFor } from './advice';
import { doNothing, IDLE_RESULTS } from './do-nothing';
import { checkExports } from './exports';
import { runPlainJest } from './plain-jest';
import { failed, type Proof, quoted, reasonFor, someOf, suiteOf } from './proof';
import { solutionFaults } from './solution';

/** The assignment as it is set or, for `everyVariant`, with none, with each alone and with all together. */
export function loadEachWay(course: string, id: string, everyVariant: boolean): Assignment[] {
  const assignment = loadAssignment(course, id);
  const known = assignment.knownVariants;
  if (!everyVariant || known.length === 0) return [assignment];
  const choices = [[], ...known.map((name) => [name]), ...(known.length > 1 ? [known] : [])];
  return choices.map((variants) => {
    if (variants.join() === assignment.variants.join()) return assignment;
    // The spec on disk has the marks of the variants that are set. Any other choice gets its own, as in a handout.
    const other = loadAssignment(course, id, { variants });
    return { ...other, spec: withMarking(other.spec, other) };
  });
}

/** Where the tests and the criteria do not pair up. */
function pairingFaults(assignment: Assignment, tests: readonly TestResult[]): string[] {
  const { id, scheme } = assignment;
  const marked = new Set(scheme.flatMap((criterion) => selectedTests(criterion, tests)));
  const strays = tests
    .filter((test) => !marked.has(test))
    .map(
      (test) =>
        `${suiteOf(id, test)}: ${quoted(test)} belongs to no criterion. Put it in a describe block that a row of scheme.csv selects.`,
    );
  return [...schemeFaults(assignment, tests), ...strays];
}

/** Runs the hidden suites on right and wrong code, and says where they do not tell the two apart. */
class Trials {
  private readonly id: string;
  private readonly reference: Files;

  constructor(
    private readonly examiner: Examiner,
    private readonly assignment: Assignment,
  ) {
    this.id = assignment.id;
    this.reference = filesWhere(assignment.materials.solution, isProgramPath);
  }

  async examine(files: Files, options: ExamineOptions): Promise<Evidence> {
    const outcome = await this.examiner.examine(this.assignment.materials, files, options);
    if (outcome.kind === 'error') throw new Error(outcome.message);
    return outcome.evidence;
  }

  private async tests(files: Files, assertions = true): Promise<readonly TestResult[]> {
    return (await this.examine(files, { checks: ['tests'], assertions })).tests ?? [];
  }

  disagreements(first: readonly TestResult[], second: readonly TestResult[], when: string): string[] {
    const others = new Map(second.map((test) => [testKey(test), test]));
    const known = new Set(first.map(testKey));
    const outcome = (test: TestResult | undefined): string =>
      test === undefined ? 'is absent' : failed(test) ? `fails (${reasonFor(test.verdict)})` : 'passes';
    return [...first, ...second.filter((test) => !known.has(testKey(test)))].flatMap((test) => {
      const [a, b] = [known.has(testKey(test)) ? test : undefined, others.get(testKey(test))];
      if (a && b && failed(a) === failed(b)) return [];
      return [
        `${suiteOf(this.id, test)}: verdicts differ ${when}: ${quoted(test)} ${outcome(a)}, and then ${outcome(b)}.`,
      ];
    });
  }

  async againstPlainJest(survey: readonly TestResult[], signal?: AbortSignal): Promise<string[]> {
    const plain = await runPlainJest(this.assignment.materials, signal);
    if (typeof plain === 'string')
      return [`grader/suites/${this.id}: plain Jest cannot run the suites: ${plain}`];
    const unloaded = plain.filter(({ titles }) => titles.length === 0);
    if (unloaded.length === 0)
      return this.disagreements(survey, plain, 'between the boundary and plain Jest');
    return unloaded.map(
      (test) => `${suiteOf(this.id, test)}: plain Jest cannot load this: ${reasonFor(test.verdict)}`,
    );
  }

  async doingNothing(name: string, result: string): Promise<string[]> {
    const tests = await this.tests(doNothing(this.assignment.materials, result));
    return this.assignment.scheme.flatMap((criterion) => {
      const own = selectedTests(criterion, tests);
      const passing = own.filter((test) => !failed(test));
      if (passing.length <= own.length / 2) return [];
      return [
        `${this.assignment.schemeFile}:${criterion.line}: a do-nothing submission that always returns ${name} passes ` +
          `${passing.length} of the ${own.length} tests of "${criterion.id}": ${someOf(passing.map(quoted))}. ` +
          'Have these also expect a case with another answer.',
      ];
    });
  }

  async mutant({ name, files }: Mutant, runTwice: boolean): Promise<string[]> {
    const where = `grader/suites/${this.id}/mutants/${name}`;
    const mutated = { ...this.reference, ...files };
    const tests = await this.tests(mutated);
    if (!tests.some(failed))
      return [`${where}: this mutant survives the hidden suites. Add a test that it fails.`];
    // A solution passes whatever a test draws by chance, so only wrong code shows such a test up.
    const unsteady = runTwice
      ? this.disagreements(tests, await this.tests(mutated), `between two runs on the mutant ${name}`)
      : [];
    const crash = (await this.tests(mutated, false)).find(failed);
    if (crash === undefined) return unsteady;
    return [
      ...unsteady,
      `${where}: this mutant is caught with the assertions switched off, by ${quoted(crash)}: ` +
        `${reasonFor(crash.verdict)}. Make it give a wrong answer, and neither throw nor loop.`,
    ];
  }

  async alternative(name: string, files: Files): Promise<string[]> {
    const failures = (await this.tests({ ...this.reference, ...files })).filter(failed);
    if (failures.length === 0) return [];
    return [
      `grader/suites/${this.id}/alternatives/${name}: this alternative fails ${someOf(failures.map(quoted))}: ` +
        `${reasonFor(failures[0].verdict)}. Test only what the spec promises, or mend the alternative.`,
    ];
  }
}

/** Proves an assignment sound, or names each test, mutant or function at fault. The examiner must not cache. */
export async function verifyAssignment(
  examiner: Examiner,
  assignment: Assignment,
  signal?: AbortSignal,
): Promise<Proof> {
  const { id, materials } = assignment;
  const trials = new Trials(examiner, assignment);
  const surveying = examiner.survey(materials);
  const exported = checkExports(assignment);
  const survey = await surveying;
  const hiddenTests = survey.tests.length;
  const passedOver = passedOverIn(assignment);
  const [unrun, unread] = [true, false].map((wanted) =>
    passedOver.filter(({ isSuite }) => isSuite === wanted).map(({ message }) => message),
  );

  // Nothing else means much until the solution passes a well-formed suite.
  const basics = [
    ...survey.faults,
    ...(survey.faults.length > 0 ? [] : pairingFaults(assignment, survey.tests)),
  ];
  const failures = survey.tests
    .filter((test) => failed(test) && !basics.some((fault) => fault.includes(test.titles.at(-1) ?? '')))
    .map((test) => `${suiteOf(id, test)}: the solution fails ${quoted(test)}: ${reasonFor(test.verdict)}`);
  if (basics.length + failures.length > 0) {
    return {
      faults: [...unrun, ...basics, ...failures, ...exported.faults],
      advice: [...unread, ...exported.advice],
      hiddenTests,
    };
  }

  const isStatic = (kind: CheckKind): boolean => kind === 'types' || kind === 'lint';
  const [onSolution, onStarter, ...others] = await Promise.all([
    trials.examine(materials.solution, {
      checks: [...new Set<CheckKind>([...materials.checks, 'coverage'])],
    }),
    trials.examine({}, { checks: ['tests', ...materials.checks.filter(isStatic)] }),
    trials.againstPlainJest(survey.tests, signal),
    ...Object.entries(IDLE_RESULTS).map(([name, result]) => trials.doingNothing(name, result)),
    ...materials.mutants.map((mutant, index) => trials.mutant(mutant, index === 0)),
    ...materials.alternatives.map(({ name, files }) => trials.alternative(name, files)),
  ]);
  const free = (onStarter.tests ?? [])
    .filter((test) => !failed(test))
    .map(
      (test) =>
        `${suiteOf(id, test)}: ${quoted(test)} passes on the starter. Have it expect something that only written code gives.`,
    );
  return {
    faults: [
      ...trials.disagreements(survey.tests, onSolution.tests ?? [], 'between two runs on the solution'),
      ...solutionFaults(assignment, onSolution),
      ...emptyTiers(assignment),
      ...unrun,
      ...free,
      ...others.flat(),
      ...exported.faults,
    ],
    advice: [...unread, ...exported.advice, ...adviceFor(assignment, onStarter, onSolution)],
    hiddenTests,
  };
}
