// A warm, trusted process that does one job at a time for the pool.
import { sandboxPool } from '../runtimes/sandboxes';
import { keepCompiled } from '../basics/kept-code';
import { doJob } from '../checks/do-job';
import { beginAttempt, interruption } from '../checks/shared/cpu-limit';
import type { Materials } from '../course/assignment';
import { usesTools } from './job-halves';
import { requireSamePackages } from './suite-packages';
import type { Reply, Request } from './worker-process';

const sandboxes = sandboxPool(JSON.parse(process.argv[2]));
let materials: Materials;

async function answer(request: Request): Promise<Reply> {
  materials = request.materials ?? materials;
  beginAttempt(request.lessons);
  try {
    requireSamePackages(materials.root, request.job.packages ?? {});
    const result = await doJob(materials, request.job, sandboxes);
    // A worker is killed, so it never exits. By now most of their code has been used.
    if (usesTools(request.job)) keepCompiled();
    return { result, residentBytes: process.memoryUsage.rss() };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

process.on('message', async (request: Request) => {
  const reply = await answer(request);
  // Whatever a check made of an interruption, its work counts for nothing.
  const interrupted = interruption();
  process.send?.(interrupted ? { interrupted } : reply);
});
process.on('disconnect', () => process.exit());
// A suite may leave a promise behind that fails after its test has ended, on one student's wrong answer.
process.on('unhandledRejection', () => undefined);
