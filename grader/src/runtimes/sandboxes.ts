import { Ended } from '../sandbox/confined';
import type { Layers } from '../sandbox/layers';
import { ProcessPool } from '../sandbox/process-pool';
import { SubjectProcess, type Opening } from './subject-process';

export type SandboxPool = ProcessPool<SubjectProcess>;

/** A pool of processes that can run students' code or their tests. */
export function sandboxPool(layers: Layers): SandboxPool {
  return new ProcessPool((memoryMb) => new SubjectProcess(layers, memoryMb));
}

/** Holds one process for one student's code, and replaces it when it has been stopped. */
export class SandboxSlot {
  private current?: SubjectProcess;

  constructor(
    private readonly sandboxes: SandboxPool,
    private readonly memoryMb: number,
    private readonly kept = false,
  ) {}

  open(opening: Opening): SubjectProcess {
    if (this.current?.alive) {
      try {
        this.current.open(opening);
        return this.current;
      } catch (error) {
        if (!(error instanceof Ended)) throw error;
      }
    }
    this.close();
    this.current = this.sandboxes.take(this.memoryMb, this.kept);
    this.current.open(opening);
    return this.current;
  }

  /** What Node lends to one context is the same object in the next, so it could carry a note between them. */
  closeIfItLent(): void {
    try {
      if (this.current?.alive && this.current.order({ kind: 'lent' }) !== 'false') this.close();
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
    }
  }

  /** Stops the clock while the process waits for its next use. */
  rest(): void {
    this.current?.startClock(0);
  }

  close(): void {
    this.current?.close();
    this.current = undefined;
  }
}
