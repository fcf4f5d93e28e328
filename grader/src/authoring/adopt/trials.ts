import { oneLine } from '../../basics/terminal-text';
import type { TestResult } from '../../checks/evidence';
import type { Materials } from '../../course/assignment';
import { rolesOf } from '../../course/file-roles';
import { suiteFolder } from '../../course/suite-names';
import type { Examiner } from '../../runner/examiner';
import type { OwnResults, OwnRunner } from '../verify/own-runner';
import { differences, failed, quoted, type Difference } from '../verify/proof';
import type { Imports } from './imports';
import { PROGRAM_HELPER } from '../../runtimes/given-modules';

/** How one suite behaved. */
export interface Trial {
  readonly suite: string;
  /** Under the project's own runner. */
  readonly onSolution: OwnResults;
  readonly onStarter: readonly TestResult[];
  /** Why it cannot run apart, if it cannot. */
  readonly reason?: string;
}

const STARTS_PROGRAMS = /^((node:)?(child_process|cluster|worker_threads)|execa|cross-spawn|shelljs|zx)$/;
const RENDERS = /^@testing-library\/(react|preact|vue|svelte|angular)$/;

/** Whether it has a test that can earn marks, or will have once its skipped tests are run. */
export function isUsable({ onSolution: { tests, skipped } }: Pick<Trial, 'onSolution'>): boolean {
  return tests.some((test) => !failed(test)) || (tests.length === 0 && skipped.length > 0);
}

function worded({ test, first, second }: Difference, work: string): string {
  return `on the ${work}, ${quoted(test)} ${first} under the project's runner, and apart it ${second}.`;
}

/** Runs each suite both ways, on the solution and on the starter. */
export class Trials {
  constructor(
    private readonly examiner: Examiner,
    private readonly ownRunner: OwnRunner,
    private readonly materials: Materials,
    private readonly imports: Imports,
  ) {}

  async of(suite: string): Promise<Trial> {
    const { ownRunner } = this;
    const onSolution = await this.onSolution(suite);
    if (!isUsable({ onSolution }) || onSolution.tests.length === 0)
      return { suite, onSolution, onStarter: [] };
    const [{ tests: onStarter }, apart] = await Promise.all([
      ownRunner.run(suite, {}, onSolution.tests),
      this.apart(suite),
    ]);
    if (typeof apart === 'string') return { suite, onSolution, onStarter, reason: oneLine(apart, 400) };
    const [reason] = [
      ...differences(onSolution.tests, apart.onSolution).map((each) => worded(each, 'solution')),
      ...differences(onStarter, apart.onStarter).map((each) => worded(each, 'starter')),
    ];
    return { suite, onSolution, onStarter, reason };
  }

  /** A busy machine can make a test time out, and one that fails here is voided. So a failure gets a second run. */
  private async onSolution(suite: string): Promise<OwnResults> {
    const run = (): Promise<OwnResults> => this.ownRunner.run(suite, this.materials.solution);
    const passes = ({ tests }: OwnResults): number => tests.filter((test) => !failed(test)).length;
    const first = await run();
    if (!first.tests.some(failed)) return first;
    const second = await run();
    return passes(second) > passes(first) ? second : first;
  }

  /** Text in place of verdicts says what went wrong. */
  private async apart(
    suite: string,
  ): Promise<Record<'onSolution' | 'onStarter', readonly TestResult[]> | string> {
    const { examiner, imports, materials } = this;
    const imported = imports
      .reachedFrom([suite, ...materials.shape.setup], rolesOf(materials.shape).isForTests)
      .filter((file) => !PROGRAM_HELPER.test(`./${file}`))
      .flatMap((file) => imports.namesIn(file));
    const renderer = imported.find((name) => RENDERS.test(name));
    if (renderer !== undefined) return `it renders components in a DOM, with ${renderer}.`;
    // Such a program would be the course's solution, and not the student's.
    const starter = imported.find((name) => STARTS_PROGRAMS.test(name));
    if (starter !== undefined) return `it starts other programs, with ${starter}.`;
    const key = suiteFolder(materials) + suite;
    const alone = { ...materials, suites: { [key]: materials.suites[key] }, together: undefined };
    try {
      const { tests, faults } = await examiner.survey(alone);
      if (faults.length > 0)
        return `apart, ${faults[0].replaceAll(suiteFolder(materials), '').replace(`${suite}: `, '')}`;
      const outcome = await examiner.examine(alone, {}, { checks: ['tests'] });
      if (outcome.kind === 'error') return `apart, it could not run on the starter: ${outcome.message}`;
      return { onSolution: tests, onStarter: outcome.evidence.tests ?? [] };
    } catch (error) {
      return `apart, it could not run: ${(error as Error).message}`;
    }
  }
}
