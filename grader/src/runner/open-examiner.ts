import { availableParallelism } from 'node:os';
import { debug } from '../basics/debug';
import { InputError } from '../basics/input-error';
import { findLayers } from '../sandbox/probe';
import { Cache } from './cache';
import { CachingExaminer } from './caching-examiner';
import type { Examiner, ExaminerOptions } from './examiner';
import { Pool } from './pool';

/** This machine's workers, under the strongest sandbox that it has. */
export async function openPool({
  jobs = availableParallelism(),
  requireSandbox,
}: ExaminerOptions): Promise<Pool> {
  const layers = await findLayers();
  debug(`sandbox layers: ${JSON.stringify(layers)}, with up to ${jobs} at once`);
  if (requireSandbox && !layers.bubblewrap) {
    throw new InputError(
      '--require-sandbox needs bubblewrap, which is missing or cannot run here. docs/sandbox.md says how to set it up.',
    );
  }
  return new Pool(layers, jobs);
}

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
