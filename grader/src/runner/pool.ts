import type { Job, JobResult } from '../checks/job';
import { NO_LESSONS, type Interruption, type Lessons } from '../checks/shared/cpu-limit';
import type { Materials } from '../course/assignment';
import type { Layers } from '../sandbox/layers';
import { halvesOf, joined, TOOL_CHECKS, usesTools } from './job-halves';
import { WorkerProcess } from './worker-process';

/** Somewhere that jobs get done: this machine's pool, or a queue. */
export interface JobRunner {
  /** The weakest protections under which any job has run. */
  readonly layers: Layers;
  /** Rejects only for the grader's own faults. */
  run(materials: Materials, job: Job): Promise<JobResult>;
  close(): Promise<void>;
}

/** The class may be small, so no more workers than this are started ahead of need. */
const MOST_WARMED = 4;
/** After this many interruptions, a job is the grader's failure. */
const MOST_INTERRUPTIONS = 12;

/** How far down the queue a job may be taken from, for each worker. */
const JOBS_IN_SIGHT = 32;
/** A worker that has the tools does about this many jobs in the time that another takes to get them ready. */
const JOBS_WORTH_TOOLS = 12;

interface Waiting {
  readonly job: Job;
  start(): void;
}

/** A warm worker skips work that it remembers, so only a new one names an overrun as the next one will. */
function learn({ pauses, overruns }: Lessons, { overran }: Interruption, wasNew: boolean): Lessons {
  if (overran === undefined) return { pauses: pauses + 1, overruns };
  return { pauses, overruns: wasNew ? [...overruns, overran] : overruns };
}

/** Warm workers, each started when it is first needed. */
export class Pool implements JobRunner {
  private readonly all = new Set<WorkerProcess>();
  private idle: WorkerProcess[] = [];
  private readonly waiting: Waiting[] = [];
  private readonly waitingToBeAlone: Waiting[] = [];
  private running = 0;
  private someoneIsAlone = false;
  private closed = false;

  constructor(
    readonly layers: Layers,
    private readonly size: number,
  ) {}

  async run(materials: Materials, job: Job): Promise<JobResult> {
    const parts = this.size > 1 ? halvesOf(job) : [job];
    return joined(await Promise.all(parts.map((part) => this.runPart(materials, part))));
  }

  /** Starts a worker for the one job that is sure to come. */
  startEarly(): void {
    this.idle.push(this.newWorker(true));
  }

  /** A job that failed, or that the wall clock cut short, is tried once more with the machine to itself. */
  private async runPart(materials: Materials, job: Job): Promise<JobResult> {
    const isFirstJob = this.all.size === 0 && this.running === 0;
    const attempt = this.attempt(materials, job, false).catch(() => undefined);
    if (isFirstJob && job.kind === 'survey') this.warmOthers(materials);
    const first = await attempt;
    if (first?.uncertain.length === 0) return first;
    const second = await this.attempt(materials, { ...job, careful: true }, true);
    // Where CPU time is the limit, the wall clock says nothing about the code, so it cannot decide a mark.
    if (this.layers.cpuClock && second.uncertain.length > 0)
      throw new Error('A sandbox stood still for too long, twice. Was the machine frozen?');
    return second;
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.all].map((worker) => worker.close()));
  }

  /** Every submission waits for the survey, so meanwhile other workers warm up on the solution, and one loads the tools. */
  private warmOthers(materials: Materials): void {
    const tools = materials.checks.filter((check) => TOOL_CHECKS.includes(check));
    for (let count = 1; tools.length > 0 && count < Math.min(this.size, MOST_WARMED); count++) {
      const checks = count === 1 ? tools : [];
      const job = { kind: 'examine', files: materials.solution, checks, assertions: true } as const;
      this.attempt(materials, job, false).catch(() => undefined);
    }
  }

  private async attempt(materials: Materials, job: Job, alone: boolean): Promise<JobResult> {
    let worker = await new Promise<WorkerProcess | undefined>((resolve) => {
      const start = (): void => resolve(this.closed ? undefined : this.freeWorker(job));
      (alone ? this.waitingToBeAlone : this.waiting).push({ job, start });
      this.admit();
    });
    try {
      worker ??= this.newWorker();
      let lessons = NO_LESSONS;
      for (let count = 0; count < MOST_INTERRUPTIONS; count++) {
        const { isNew } = worker;
        const outcome = await worker.run(materials, job, lessons);
        if (!('interrupted' in outcome))
          return lessons.overruns.length > 0 ? { ...outcome, toolStopped: true } : outcome;
        lessons = learn(lessons, outcome.interrupted, isNew);
        this.retire(worker);
        worker = this.newWorker();
      }
      throw new Error('The tools were interrupted every time that they were tried.');
    } finally {
      if (worker?.usable) this.idle.push(worker);
      else if (worker) this.retire(worker);
      this.running--;
      this.someoneIsAlone = false;
      this.admit();
    }
  }

  private freeWorker(job: Job): WorkerProcess {
    for (const each of this.idle) if (each.holdsOlderPackages(job)) this.retire(each);
    this.idle = this.idle.filter(({ usable }) => usable);
    const fitting = this.idle.findLastIndex(({ hasTools }) => hasTools === usesTools(job));
    const worker = this.idle.splice(fitting, 1)[0] ?? this.newWorker();
    worker.hasTools ||= usesTools(job);
    return worker;
  }

  private newWorker(isBrief = false): WorkerProcess {
    if (this.closed) throw new Error('Grading was stopped.');
    const worker = new WorkerProcess(this.layers, isBrief);
    this.all.add(worker);
    return worker;
  }

  private retire(worker: WorkerProcess): void {
    void worker.close().then(() => this.all.delete(worker));
  }

  private admit(): void {
    while (!this.someoneIsAlone && this.running < this.size) {
      const alone = this.waitingToBeAlone.length > 0;
      if (alone && this.running > 0) return;
      const next = alone ? this.waitingToBeAlone.shift() : this.takeNext();
      if (next === undefined) return;
      this.someoneIsAlone = alone;
      this.running++;
      next.start();
    }
  }

  /** A job that uses the tools waits for a worker that has them, unless so many wait that another should load them. */
  private takeNext(): Waiting | undefined {
    const inSight = this.waiting.slice(0, this.size * JOBS_IN_SIGHT);
    const equipped = [...this.all].filter(({ usable, hasTools }) => usable && hasTools);
    const plain = inSight.find(({ job }) => !usesTools(job));
    const isToolsTurn =
      equipped.some((worker) => this.idle.includes(worker)) ||
      (plain === undefined ? inSight.length > JOBS_WORTH_TOOLS * equipped.length : equipped.length === 0);
    const next = (isToolsTurn && inSight.find(({ job }) => usesTools(job))) || plain;
    return next && this.waiting.splice(this.waiting.indexOf(next), 1)[0];
  }
}
