import { availableParallelism } from 'node:os';
import { debug } from '../basics/debug';
import { InputError } from '../basics/input-error';
import { findLayers } from '../sandbox/probe';
import type { ExaminerOptions } from './examiner';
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
