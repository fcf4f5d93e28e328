import { fork, type ChildProcess } from 'node:child_process';
import { builtPath } from '../basics/built';
import { debug } from '../basics/debug';
import { OPTIMISE_CHEAPLY, OPTIMISE_LATE } from '../basics/v8-flags';
import type { Job, JobResult } from '../checks/job';
import type { Interruption, Lessons } from '../checks/shared/cpu-limit';
import type { Materials } from '../course/assignment';
import type { Layers } from '../sandbox/layers';

/** A worker that one large submission has left bigger than this is replaced. */
const MOST_RESIDENT_BYTES = 800 * 2 ** 20;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

export interface Request {
  /** Left out when they are the same as for the last job. */
  readonly materials?: Materials;
  readonly job: Job;
  readonly lessons: Lessons;
}

export type Reply =
  | { readonly result: JobResult; readonly residentBytes: number }
  | { readonly interrupted: Interruption }
  | { readonly error: string };

/** The pool's hold on one worker. */
export class WorkerProcess {
  /** False once it has failed, been interrupted, ended or grown too big. */
  usable = true;
  /** True until it is given a job. */
  isNew = true;
  /** Whether it has been chosen for a job that loads the type checker or the linter. */
  hasTools = false;
  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;
  private materials?: Materials;
  private settle?: (reply: Reply) => void;
  private packages: Record<string, string> = {};
  private lastWords = '';

  /** @param isBrief Whether it will do only a job or two, so that optimising its code cannot pay. */
  constructor(layers: Layers, isBrief = false) {
    this.child = fork(builtPath('worker.js'), [JSON.stringify(layers)], {
      execArgv: [
        '--max-old-space-size=1536',
        '--max-semi-space-size=32',
        ...(isBrief ? OPTIMISE_LATE : OPTIMISE_CHEAPLY),
      ],
      // Jest's messages are stored, so they must not depend on the instructor's terminal.
      env: { ...process.env, FORCE_COLOR: '0', TZ: 'UTC' },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      // A group of its own lets its sandboxes be ended with it.
      detached: HAS_PROCESS_GROUPS,
    });
    debug(`worker ${this.child.pid} started`);
    this.child.stderr?.on('data', (chunk) => (this.lastWords = (this.lastWords + chunk).slice(-4000)));
    this.child.on('message', (reply: Reply) => this.settle?.(reply));
    this.ended = new Promise((resolve) => {
      const end = (how: unknown): void => {
        this.kill();
        debug(`worker ${this.child.pid} ended (${how}) ${this.lastWords}`);
        const reason = /^.*\berror\b.*$/im.exec(this.lastWords)?.[0] ?? '';
        this.settle?.({ error: `A worker ended (${how}). ${reason}`.trim() });
        resolve();
      };
      this.child.on('error', end).on('exit', (status, signal) => end(signal ?? `status ${status}`));
    });
  }

  /** Node loads a package once, so a worker that may hold an older copy of one is no use for this job. */
  holdsOlderPackages({ packages = {} }: Job): boolean {
    return Object.entries(packages).some(([name, digest]) => (this.packages[name] ?? digest) !== digest);
  }

  async run(
    materials: Materials,
    job: Job,
    lessons: Lessons,
  ): Promise<JobResult | { interrupted: Interruption }> {
    this.isNew = false;
    const request: Request = {
      job,
      lessons,
      materials: materials === this.materials ? undefined : materials,
    };
    debug(
      `worker ${this.child.pid} takes a job: ${job.kind === 'survey' ? job.kind : job.checks.join(', ')}`,
    );
    this.materials = materials;
    Object.assign(this.packages, job.packages);
    const reply = await new Promise<Reply>((resolve) => {
      this.settle = resolve;
      this.child.send(request, (error) => error && resolve({ error: error.message }));
    });
    this.settle = undefined;
    // A worker that skipped an overrun would remember that result, and give it again as if it were sound.
    if (!('result' in reply) || reply.residentBytes > MOST_RESIDENT_BYTES || lessons.overruns.length > 0)
      this.kill();
    if ('error' in reply) throw new Error(reply.error);
    return 'result' in reply ? reply.result : reply;
  }

  close(): Promise<void> {
    this.kill();
    return this.ended;
  }

  private kill(): void {
    if (!this.usable) return;
    this.usable = false;
    try {
      if (HAS_PROCESS_GROUPS && this.child.pid) process.kill(-this.child.pid, 'SIGKILL');
      else this.child.kill('SIGKILL');
    } catch {
      // It has gone already, and left nothing behind.
    }
  }
}
