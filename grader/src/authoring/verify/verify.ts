import { someOf } from '../../basics/words';
import { checks } from '../../checks/all-checks';
import type { TestResult } from '../../checks/evidence';
import { generatorFiles } from '../../checks/examples/generator-files';
import type { Assignment, CheckKind, Mutant } from '../../course/assignment';
import { type Files, filesWhere } from '../../basics/files';
import { rolesOf } from '../../course/file-roles';
import { suiteName } from '../../course/suite-names';
import { loadAssignment } from '../../checks/load-assignment';
import { passedOverIn } from '../../course/passed-over';
import { selectedTests } from '../../course/scheme';
import { emptyTiers, schemeFaults } from '../../marking/check-scheme';
import { voidingOf } from '../../marking/voided';
import { tellingTests } from '../../marking/waived';
import type { Examiner, Survey } from '../../runner/examiner';
import { TOOL_CHECKS } from '../../runner/job-halves';
import { withMarking } from '../marking-section';
import { adviceFor } from './advice';
import { idleSubmissions } from './do-nothing';
import { checkExports } from './exports';
import { OwnRunner } from './own-runner';
import { runPlainJest } from './plain-jest';
import { differences, failed, grouped, type Proof, quoted, reasonFor, suiteOf } from './proof';
import { solutionFaults } from './solution';
import { SuiteRuns } from './suite-runs';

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

/** One line a suite. `wording` is given the tests' names, and a way to choose between words for one and for several. */
function bySuite(
  assignment: Assignment,
  tests: readonly TestResult[],
  wording: (names: string, either: (one: string, several: string) => string) => string,
): string[] {
  return grouped(
    tests,
    ({ file }) => file,
    (group) =>
      `${suiteOf(assignment, group[0])}: ${wording(someOf(group.map(quoted)), (one, several) => (group.length === 1 ? one : several))}`,
  );
}

/** Where the tests and the criteria do not pair up. */
function pairingFaults(assignment: Assignment, tests: readonly TestResult[]): string[] {
  const { scheme, policy } = assignment;
  const marked = new Set(scheme.flatMap((criterion) => selectedTests(criterion, tests)));
  const strays = bySuite(
    assignment,
    tests.filter((test) => !marked.has(test) && !voidingOf(test, policy.voided)),
    (names, either) =>
      `${names} ${either('belongs', 'belong')} to no criterion. Have a row of scheme.csv select ${either('it', 'them')}.`,
  );
  return [...schemeFaults(assignment, tests), ...strays];
}

/** Tests that fail for one reason are one fault. A file that cannot load is blamed itself. */
function failureFaults(assignment: Assignment, tests: readonly TestResult[]): string[] {
  const placeOf = ({ verdict }: TestResult): string | undefined =>
    verdict.kind === 'failed' && /load|syntax|import/.test(verdict.cause) && verdict.at
      ? `solution/${assignment.id}/${verdict.at.file}:${verdict.at.line}`
      : undefined;
  return grouped(
    tests.filter((test) => failed(test) && !voidingOf(test, assignment.policy.voided)),
    (test) => `${placeOf(test) ?? test.file} ${reasonFor(test.verdict)}`,
    (group) =>
      `${placeOf(group[0]) ?? suiteOf(assignment, group[0])}: the solution fails ${someOf(group.map(quoted))}: ${reasonFor(group[0].verdict)}`,
  );
}

/** Runs the hidden suites on right and wrong code, and says where they do not tell the two apart. */
class Trials {
  private readonly id: string;
  private readonly reference: Files;

  readonly runs: SuiteRuns;

  constructor(
    examiner: Examiner,
    private readonly assignment: Assignment,
    survey: Survey,
  ) {
    const { id, materials } = assignment;
    this.id = id;
    this.reference = filesWhere(materials.solution, rolesOf(materials.shape).isProgram);
    this.runs = new SuiteRuns(examiner, materials, this.reference, survey);
  }

  private readonly costsMarks = (test: TestResult): boolean =>
    failed(test) && !voidingOf(test, this.assignment.policy.voided);

  disagreements(first: readonly TestResult[], second: readonly TestResult[], when: string): string[] {
    return grouped(
      differences(first, second),
      (each) => `${each.test.file} ${each.first} ${each.second}`,
      ([one, ...rest]) =>
        `${suiteOf(this.assignment, one.test)}: verdicts differ ${when}: ${quoted(one.test)} ${one.first}, and then ${one.second}.` +
        (rest.length > 0 ? ` So it is with ${rest.length} more.` : ''),
    );
  }

  /** The suites under `together` have just run that way, so only the others are tried. */
  async againstOwnRunner(survey: readonly TestResult[], signal?: AbortSignal): Promise<string[]> {
    const { materials } = this.assignment;
    const runner = new OwnRunner(materials, { signal });
    const faults = Object.keys(materials.suites).map(async (key) => {
      const suite = suiteName(materials, key);
      if (materials.together?.includes(suite)) return [];
      const { tests, failure } = await runner.run(suite, materials.solution);
      if (tests.length === 0 && failure)
        return [`${key}: the project's own runner cannot load this: ${failure}`];
      const apart = survey.filter(({ file }) => file === suite);
      return this.disagreements(apart, tests, "between the boundary and the project's own runner").map(
        (fault) => `${fault} Adopt the project again.`,
      );
    });
    return (await Promise.all(faults)).flat();
  }

  async againstPlainJest(survey: readonly TestResult[], signal?: AbortSignal): Promise<string[]> {
    const plain = await runPlainJest(this.assignment.materials, signal);
    if (typeof plain === 'string')
      return [`grader/suites/${this.id}: plain Jest cannot run the suites: ${plain}`];
    const unloaded = plain.filter(({ titles }) => titles.length === 0);
    if (unloaded.length === 0)
      return this.disagreements(survey, plain, 'between the boundary and plain Jest');
    return unloaded.map(
      (test) => `${suiteOf(this.assignment, test)}: plain Jest cannot load this: ${reasonFor(test.verdict)}`,
    );
  }

  async doingNothing(name: string, files: Files): Promise<string[]> {
    const tests = await this.runs.tests(files);
    const telling = new Set(tellingTests(tests, this.assignment.policy));
    return this.assignment.scheme.flatMap((criterion) => {
      const own = selectedTests(criterion, tests).filter((test) => telling.has(test));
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
    const mutated = { ...this.reference, ...files };
    const fault = await this.mutantFault(mutated);
    // A solution passes whatever a test draws by chance, so only wrong code shows such a test up.
    const twice = runTwice && (await Promise.all([this.runs.tests(mutated), this.runs.again(mutated)]));
    return [
      ...(twice ? this.disagreements(...twice, `between two runs on the mutant ${name}`) : []),
      ...(fault ? [`grader/suites/${this.id}/mutants/${name}: ${fault}`] : []),
    ];
  }

  /** The short cuts only ever find a mutant sound. A fault always comes from whole runs across the boundary. */
  private async mutantFault(mutated: Files): Promise<string | undefined> {
    const { runs, costsMarks } = this;
    const anyFailureCounts = this.assignment.policy.voided.length === 0;
    if (anyFailureCounts && (await runs.failsCleanly(mutated))) return undefined;
    const unasserted = await runs.tests(mutated, false);
    const likely = unasserted.find(({ ignoredFailure }) => ignoredFailure);
    const isCaught =
      (likely && anyFailureCounts && (await runs.fails(mutated, likely.file))) ||
      (await runs.tests(mutated)).some(costsMarks);
    if (!isCaught) return 'this mutant survives the hidden suites. Add a test that it fails.';
    const crash = unasserted.find(costsMarks);
    return (
      crash &&
      `this mutant is caught with the assertions switched off, by ${quoted(crash)}: ` +
        `${reasonFor(crash.verdict)}. Make it give a wrong answer, and neither throw nor loop.`
    );
  }

  async generators(): Promise<readonly string[]> {
    const [first] = generatorFiles(this.assignment.materials);
    if (first === undefined) return [];
    const { generators } = await this.runs.examine({}, { checks: ['generators'] });
    return generators ?? [`${first}: the generators did not finish. Look for a filter that nothing passes.`];
  }

  async alternative(name: string, files: Files): Promise<string[]> {
    const failures = (await this.runs.tests({ ...this.reference, ...files })).filter(this.costsMarks);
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
  const { materials, policy } = assignment;
  const { adopted } = materials.shape;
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
  const failures = failureFaults(
    assignment,
    survey.tests.filter((test) => !survey.faults.some((fault) => fault.includes(test.titles.at(-1) ?? ''))),
  );
  if (basics.length + failures.length > 0) {
    return {
      faults: [...unrun, ...basics, ...failures, ...exported.faults],
      advice: [...unread, ...exported.advice],
      hiddenTests,
    };
  }

  const trials = new Trials(examiner, assignment, survey);
  const isStatic = (kind: CheckKind): boolean => TOOL_CHECKS.includes(kind);
  // What only gives advice on a student's work proves nothing of the assignment.
  const proving = materials.checks.filter((kind) => checks[kind].blank === undefined);
  const [onSolution, onStarter, ...others] = await Promise.all([
    trials.runs.examine(materials.solution, {
      checks: adopted ? proving : [...new Set<CheckKind>([...proving, 'coverage'])],
    }),
    trials.runs.examine({}, { checks: ['tests', ...materials.checks.filter(isStatic)] }),
    adopted ? trials.againstOwnRunner(survey.tests, signal) : trials.againstPlainJest(survey.tests, signal),
    // An adopted project's stubs are its do-nothing submission, and adopt has waived what they pass.
    ...Object.entries(adopted ? {} : idleSubmissions(materials)).map(([name, files]) =>
      trials.doingNothing(name, files),
    ),
    ...materials.mutants.map((mutant, index) => trials.mutant(mutant, index === 0)),
    ...materials.alternatives.map(({ name, files }) => trials.alternative(name, files)),
    trials.generators(),
  ]);
  const free = bySuite(
    assignment,
    tellingTests(onStarter.tests ?? [], policy).filter((test) => !failed(test)),
    (names, either) =>
      `${names} ${either('passes', 'pass')} on the starter. Expect something that only written code gives, or list ${either('it', 'them')} under "waived:".`,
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
