import type { Job, JobResult } from '../../checks/job';
import type { Layers } from '../../sandbox/layers';
import { graderVersion } from '../version';

/** Each version has a queue of its own, so a worker of another version can never take a job. */
export function queueName(): string {
  return `playmark-${graderVersion()}`;
}

export interface QueuedJob {
  readonly materialsKey: string;
  /** The materials as JSON, zipped, in base 64. */
  readonly materials: string;
  readonly job: Job;
  readonly requireSandbox: boolean;
}

export interface QueuedResult {
  readonly result: JobResult;
  readonly layers: Layers;
}

/** What a running worker says of itself. */
export interface Presence {
  readonly version: string;
  readonly layers: Layers;
  readonly jobs: number;
}
