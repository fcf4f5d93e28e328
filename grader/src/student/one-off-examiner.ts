import { debug } from '../basics/debug';
import { optimiseLate } from '../basics/v8-flags';
import type { Job, JobResult } from '../checks/job';
import { interruption } from '../checks/shared/cpu-limit';
import type { Materials } from '../course/assignment';
import type { Examiner } from '../runner/examiner';
import { openPool } from '../runner/open-pool';
import type { SandboxPool } from '../runtimes/sandboxes';

/**
 * For a command that gives one answer and ends. This process needs the compiler anyway, so it drives the tests'
 * sandboxes itself, and is blocked meanwhile. All else goes to a worker, as do tests that went amiss here.
 *
 * @param needsWorker Whether types or style will be checked. The worker then starts before anything else is loaded.
 */
export async function openOneOffExaminer(needsWorker = false): Promise<Examiner> {
  optimiseLate();
  const pool = await openPool({ jobs: 1 });
  if (needsWorker) pool.startEarly();
  const { CachingExaminer } = await import('../runner/caching-examiner');
  let sandboxes: SandboxPool | undefined;

  async function runHere(materials: Materials, job: Job): Promise<JobResult | undefined> {
    const { doJob } = await import('../checks/do-job');
    sandboxes ??= (await import('../runtimes/sandboxes')).sandboxPool(pool.layers);
    try {
      const result = await doJob(materials, job, sandboxes);
      return result.uncertain.length === 0 && !interruption() ? result : undefined;
    } catch (error) {
      debug(`the tests go to a worker: ${(error as Error).message}`);
      return undefined;
    }
  }

  const run = async (materials: Materials, job: Job): Promise<JobResult> => {
    const isTests = job.kind === 'examine' && job.checks.includes('coverage');
    return (isTests && (await runHere(materials, job))) || pool.run(materials, job);
  };
  return new CachingExaminer({ layers: pool.layers, run, close: () => pool.close() }, undefined);
}
