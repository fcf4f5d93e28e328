import type { Job, JobResult } from '../checks/job';
import type { Materials } from '../course/assignment';
import type { Layers } from '../sandbox/layers';
import { WorkerProcess } from './worker-process';

/** Somewhere that jobs get done: this machine's pool, or a queue. */
export interface Workforce {
  /** The weakest protections under which any job has run. */
  readonly layers: Layers;
  /** Rejects only for the grader's own faults. */
  run(materials: Materials, job: Job): Promise<JobResult>;
  close(): Promise<void>;
}

/** The class may be small, so no more workers than this are started ahead of need. */
const MOST_WARMED = 4;

/** Warm workers, each started when it is first needed. */
export class Pool implements Workforce {
  private readonly all = new Set<WorkerProcess>();
  private readonly idle: WorkerProcess[] = [];
  private readonly waiting: (() => void)[] = [];
  private readonly waitingToBeAlone: (() => void)[] = [];
  private running = 0;
  private someoneIsAlone = false;
  private closed = false;

  constructor(
    readonly layers: Layers,
    private readonly size: number,
  ) {}

  /** A job that failed, or that the wall clock cut short, is tried once more with the machine to itself. */
  async run(materials: Materials, job: Job): Promise<JobResult> {
    const isFirstJob = this.all.size === 0 && this.running === 0;
    const attempt = this.attempt(materials, job, false).catch(() => undefined);
    if (isFirstJob && job.kind === 'survey') this.warmOthers(materials);
    const first = await attempt;
    return first?.uncertain.length === 0 ? first : this.attempt(materials, { ...job, careful: true }, true);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.all].map((worker) => worker.close()));
  }

  /** Every submission waits for the survey, so meanwhile other workers load their tools, on the solution. */
  private warmOthers(materials: Materials): void {
    const checks = materials.checks.filter((check) => check === 'types' || check === 'lint');
    const job = { kind: 'examine', files: materials.solution, checks, assertions: true } as const;
    for (let count = 1; checks.length > 0 && count < Math.min(this.size, MOST_WARMED); count++) {
      this.attempt(materials, job, false).catch(() => undefined);
    }
  }

  private async attempt(materials: Materials, job: Job, alone: boolean): Promise<JobResult> {
    await new Promise<void>((start) => {
      (alone ? this.waitingToBeAlone : this.waiting).push(start);
      this.admit();
    });
    let worker: WorkerProcess | undefined;
    try {
      worker = this.freeWorker(job);
      return await worker.run(materials, job);
    } finally {
      if (worker?.usable) this.idle.push(worker);
      else if (worker) this.retire(worker);
      this.running--;
      this.someoneIsAlone = false;
      this.admit();
    }
  }

  private freeWorker(job: Job): WorkerProcess {
    if (this.closed) throw new Error('Grading was stopped.');
    for (const each of this.idle) if (each.holdsOlderPackages(job)) this.retire(each);
    let worker = this.idle.pop();
    while (worker?.usable === false) worker = this.idle.pop();
    worker ??= new WorkerProcess(this.layers);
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
      const start = (alone ? this.waitingToBeAlone : this.waiting).shift();
      if (start === undefined) return;
      this.someoneIsAlone = alone;
      this.running++;
      start();
    }
  }
}
