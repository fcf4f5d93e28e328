import { Cache } from './cache';
import { CachingExaminer } from './caching-examiner';
import type { Examiner, ExaminerOptions } from './examiner';
import { openPool } from './open-pool';

export async function openExaminer(options: ExaminerOptions = {}): Promise<Examiner> {
  const jobRunner =
    options.queue === undefined
      ? await openPool(options)
      : await (await import('./queue/queue-job-runner')).openQueue(options.queue, options);
  return new CachingExaminer(
    jobRunner,
    options.cacheFolder === undefined ? undefined : new Cache(options.cacheFolder),
    options.uncontained === true && !options.requireSandbox,
  );
}
