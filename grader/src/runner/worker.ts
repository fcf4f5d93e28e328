// A warm, trusted process that does one job at a time for the pool.
import { sandboxPool } from '../runtimes/sandboxes';
import { doJob } from '../checks/do-job';
import type { Materials } from '../course/assignment';
import { requireSamePackages } from './suite-packages';
import type { Reply, Request } from './worker-process';

const sandboxes = sandboxPool(JSON.parse(process.argv[2]));
let materials: Materials;

async function answer(request: Request): Promise<Reply> {
  materials = request.materials ?? materials;
  try {
    requireSamePackages(materials.root, request.job.packages ?? {});
    return {
      result: await doJob(materials, request.job, sandboxes),
      residentBytes: process.memoryUsage.rss(),
    };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

process.on('message', (request: Request) => void answer(request).then((reply) => process.send?.(reply)));
process.on('disconnect', () => process.exit());
// A suite may leave a promise behind that fails after its test has ended, on one student's wrong answer.
process.on('unhandledRejection', () => undefined);
