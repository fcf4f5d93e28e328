import { checks, withNeeds } from '../checks/all-checks';
import type { Evidence } from '../checks/evidence';
import type { Job, JobResult, Plan, Surveyed } from '../checks/job';
import type { CheckKind, Materials } from '../course/assignment';
import { filesWhere, type Files } from '../basics/files';
import { rolesOf } from '../course/file-roles';
import { debug } from '../basics/debug';
import { InputError } from '../basics/input-error';
import type { Layers } from '../sandbox/layers';
import { digestOf, type Cache } from './cache';
import { CacheKeys, type Part } from './cache-keys';
import type { ExamineOptions, Examiner, Outcome } from './examiner';
import type { JobRunner } from './pool';
import { suitePackages, type SuitePackages } from './suite-packages';
import { installedPackages } from '../course/install-packages';

/** Takes what it can from the cache, and has a job runner do the rest. */
export class CachingExaminer implements Examiner {
  private readonly keys = new WeakMap<Materials, CacheKeys>();
  private readonly packages = new WeakMap<Materials, SuitePackages>();
  private readonly surveys = new WeakMap<Materials, Promise<Surveyed>>();
  private readonly begun = new WeakMap<Materials, Map<string, Promise<Outcome>>>();
  private readonly plans = new WeakMap<Surveyed, Plan>();

  constructor(
    private readonly jobRunner: JobRunner,
    private readonly cache: Cache | undefined,
    private readonly uncontained = false,
  ) {}

  get layers(): Layers {
    return this.jobRunner.layers;
  }

  survey(materials: Materials): Promise<Surveyed> {
    if (!this.surveys.has(materials)) this.surveys.set(materials, this.surveyAfresh(materials));
    return this.surveys.get(materials) as Promise<Surveyed>;
  }

  /** A whole class is asked for at once, so the cache is too late to spare identical work a second examination. */
  examine(materials: Materials, handedIn: Files, options: ExamineOptions = {}): Promise<Outcome> {
    const files = filesWhere(handedIn, rolesOf(materials.shape).isWork);
    if (this.cache === undefined) return this.examineAlone(materials, files, options);
    const begun = this.begun.get(materials) ?? new Map<string, Promise<Outcome>>();
    this.begun.set(materials, begun);
    const key = digestOf(files, options);
    const outcome =
      begun.get(key) ?? this.examineAlone(materials, files, options).finally(() => begun.delete(key));
    begun.set(key, outcome);
    return outcome;
  }

  close(): Promise<void> {
    return this.jobRunner.close();
  }

  private async examineAlone(materials: Materials, files: Files, options: ExamineOptions): Promise<Outcome> {
    const { assertions = true, syntax = true, suites } = options;
    const kinds = withNeeds(options.checks ?? materials.checks);
    const cache = assertions && syntax && !suites ? this.cache : undefined;
    const keyOf = cache && this.keysFor(materials).of(files);
    const parts: Part[] = ['syntax', ...kinds.filter((kind) => checks[kind].blank === undefined)];
    const found = new Map(parts.map((part) => [part, keyOf && cache.get(keyOf(part))]));
    const missing = parts.filter((part) => found.get(part) === undefined);
    const unkept: Part[] = [];
    try {
      if (missing.length > 0) {
        const toRun = kinds.filter((kind) => missing.includes(kind));
        const whole = toRun.some((kind) => checks[kind].needsPlan)
          ? await this.planFor(materials)
          : undefined;
        const plan =
          whole && suites
            ? { ...whole, tests: whole.tests.filter(({ file }) => suites.includes(file)) }
            : whole;
        const needed = toRun.flatMap((kind) => checks[kind].needs ?? []);
        const known = Object.fromEntries(needed.map((kind) => [kind, found.get(kind)]));
        const job = { kind: 'examine', files, plan, assertions, syntax, known, checks: toRun } as const;
        const {
          evidence,
          uncertain,
          unsteady = [],
          readOutside,
          toolStopped,
        } = await this.run(materials, job);
        unkept.push(...(toolStopped ? parts : uncertain), ...unsteady);
        if (readOutside) unkept.push(...toRun.filter((kind) => withNeeds([kind]).includes('tests')));
        for (const part of missing) {
          if (evidence?.[part] === undefined) throw new Error(`The ${part} check gave no result.`);
          found.set(part, evidence[part]);
          if (keyOf && !unkept.includes(part)) cache.set(keyOf(part), evidence[part]);
        }
      }
    } catch (error) {
      // A queue that cannot be used stops the run, as it would fail everybody alike.
      if (error instanceof InputError) throw error;
      return { kind: 'error', message: (error as Error).message };
    }
    const marked = Object.fromEntries(found) as unknown as Evidence;
    let cached = missing.length === 0;
    for (const kind of kinds.filter((each) => checks[each].blank !== undefined)) {
      const { blank, hasWork, needs = [] } = checks[kind];
      const key = needs.some((need) => unkept.includes(need)) ? undefined : keyOf?.(kind);
      const known = hasWork?.(marked) === false ? blank : key && cache?.get(key);
      cached &&= known !== undefined;
      found.set(kind, known ?? (await this.runUnmarked(materials, files, kind, marked, key)));
    }
    return { kind: 'examined', evidence: Object.fromEntries(found) as unknown as Evidence, cached };
  }

  /** A check that only gives advice is a job of its own, so that nothing that befalls it can touch a mark. */
  private async runUnmarked(
    materials: Materials,
    files: Files,
    kind: CheckKind,
    marked: Evidence,
    key?: string,
  ): Promise<unknown> {
    const { blank, needs = [], needsPlan } = checks[kind];
    try {
      const plan = needsPlan ? await this.planFor(materials) : undefined;
      const known = Object.fromEntries(needs.map((need) => [need, marked[need]]));
      const job = { kind: 'examine', files, plan, assertions: true, known, checks: [kind] } as const;
      const { evidence, uncertain, readOutside, toolStopped } = await this.run(materials, job);
      const found = evidence?.[kind];
      if (key && found && uncertain.length === 0 && !readOutside && !toolStopped) this.cache?.set(key, found);
      return found ?? blank;
    } catch (error) {
      debug(`the ${kind} check did not finish: ${(error as Error).message}`);
      return blank;
    }
  }

  private run(materials: Materials, job: Job): Promise<JobResult> {
    // Here a failure to install is the course's fault. In a worker it would be one student's error.
    installedPackages(materials);
    return this.jobRunner.run(materials, {
      ...job,
      uncontained: this.uncontained,
      packages: this.packagesFor(materials),
    });
  }

  private packagesFor(materials: Materials): SuitePackages {
    if (!this.packages.has(materials)) this.packages.set(materials, suitePackages(materials));
    return this.packages.get(materials) as SuitePackages;
  }

  private keysFor(materials: Materials): CacheKeys {
    if (!this.keys.has(materials))
      this.keys.set(
        materials,
        new CacheKeys(materials, this.layers, this.packagesFor(materials), this.uncontained),
      );
    return this.keys.get(materials) as CacheKeys;
  }

  private async planFor(materials: Materials): Promise<Plan> {
    const survey = await this.survey(materials);
    if (!this.plans.has(survey)) {
      this.plans.set(survey, {
        exports: survey.exports,
        carryingMs: survey.carryingMs,
        fileUse: survey.fileUse,
        allowances: survey.allowances,
        tests: survey.tests.map(({ file, titles }) => ({ file, titles })),
      });
    }
    return this.plans.get(survey) as Plan;
  }

  private async surveyAfresh(materials: Materials): Promise<Surveyed> {
    const cached = this.cache?.get<Surveyed>(this.keysFor(materials).survey);
    if (cached !== undefined) return cached;
    const result = await this.run(materials, { kind: 'survey' });
    const survey = result.survey as Surveyed;
    const sound =
      survey.faults.length === 0 && survey.tests.every(({ verdict }) => verdict.kind === 'passed');
    if (sound && !result.readOutside) this.cache?.set(this.keysFor(materials).survey, survey);
    return survey;
  }
}
