import type { Files } from '../../basics/files';
import type { Evidence, TestResult } from '../../checks/evidence';
import type { Materials } from '../../course/assignment';
import { digestOf } from '../../runner/cache';
import type { ExamineOptions, Examiner, Survey } from '../../runner/examiner';
import { reachOf } from './reach';

type Results = Promise<readonly TestResult[]>;

/** Variants of one assignment share most of their suites and code, so they share these too. */
const runsBy = new WeakMap<Examiner, Map<string, Results>>();

/** Runs the hidden suites on the author's code. A suite is not run twice on the same text of all that it can load. */
export class SuiteRuns {
  private readonly suites: readonly string[];
  private readonly runs: Map<string, Results>;

  /** @param survey Of `reference`. */
  constructor(
    private readonly examiner: Examiner,
    private readonly materials: Materials,
    private readonly reference: Files,
    private readonly survey: Survey,
  ) {
    this.suites = [...new Set(survey.tests.map(({ file }) => file))];
    this.runs = runsBy.get(examiner) ?? new Map();
    runsBy.set(examiner, this.runs);
  }

  async examine(files: Files, options: ExamineOptions): Promise<Evidence> {
    const outcome = await this.examiner.examine(this.materials, files, options);
    if (outcome.kind === 'error') throw new Error(outcome.message);
    return outcome.evidence;
  }

  /** Every hidden test's result. */
  async tests(files: Files, assertions = true): Results {
    const keys = new Map(this.touchedBy(files).map((suite) => [suite, this.keyOf(suite, files, assertions)]));
    const toRun = [...keys].filter(([, key]) => !key || !this.runs.has(key));
    const suites = toRun.map(([suite]) => suite);
    const run = this.afresh(files, suites, assertions);
    for (const [, key] of toRun) if (key) this.runs.set(key, run);
    const bySuite = this.suites.map(async (suite) => {
      const results = keys.has(suite) ? (this.runs.get(keys.get(suite) ?? '') ?? run) : this.survey.tests;
      return (await results).filter(({ file }) => file === suite);
    });
    return (await Promise.all(bySuite)).flat();
  }

  /** Runs the suites that this code touches once more, whatever has been run before. */
  async again(files: Files): Results {
    const touched = this.touchedBy(files);
    const results = await this.afresh(files, touched, true);
    return this.suites.flatMap((suite) =>
      (touched.includes(suite) ? results : this.survey.tests).filter(({ file }) => file === suite),
    );
  }

  /** Whether a quick run shows that this code neither throws nor loops, and a real one that a test fails. False says nothing. */
  async failsCleanly(files: Files): Promise<boolean> {
    const { unasserted } = await this.examine(files, {
      checks: ['unasserted'],
      suites: this.touchedBy(files),
    });
    return unasserted?.catcher !== undefined && this.fails(files, unasserted.catcher);
  }

  /** Whether a test of this suite fails. It stops at the first that does. */
  async fails(files: Files, suite: string): Promise<boolean> {
    const { firstFailure } = await this.examine(files, { checks: ['firstFailure'], suites: [suite] });
    return firstFailure?.fails === true;
  }

  /** The suites that may load something other than what they load from the reference. */
  private touchedBy(files: Files): string[] {
    return this.suites.filter((suite) => {
      const key = this.keyOf(suite, files, true);
      return key === undefined || key !== this.keyOf(suite, this.reference, true);
    });
  }

  private keyOf(suite: string, files: Files, assertions: boolean): string | undefined {
    const { limits, rescue } = this.materials;
    const reach = reachOf(this.materials, suite, files);
    return reach && digestOf(reach, assertions, limits, rescue);
  }

  private async afresh(files: Files, suites: readonly string[], assertions: boolean): Results {
    if (suites.length === 0) return [];
    return (await this.examine(files, { checks: ['tests'], suites, assertions })).tests ?? [];
  }
}
