import { Ended } from '../sandbox/confined';
import type { Layers } from '../sandbox/layers';
import { SubjectProcess, type Opening } from './subject-process';

/** Gives out processes that have never run anything, and keeps one starting ahead of need. */
export class SandboxPool {
  private spare?: { readonly process: SubjectProcess; readonly memoryMb: number };
  private readonly given = new Set<SubjectProcess>();

  constructor(private readonly layers: Layers) {}

  /** A process that `closeGiven` will end, unless it is `kept`. */
  take(memoryMb: number, kept = false): SubjectProcess {
    const { spare } = this;
    const usable = spare?.memoryMb === memoryMb && spare.process.alive;
    if (!usable) spare?.process.close();
    const taken = usable ? spare.process : new SubjectProcess(this.layers, memoryMb);
    this.spare = { process: new SubjectProcess(this.layers, memoryMb), memoryMb };
    if (!kept) this.given.add(taken);
    return taken;
  }

  closeGiven(): void {
    this.given.forEach((process) => process.close());
    this.given.clear();
  }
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
    this.vacate();
    this.current = this.sandboxes.take(this.memoryMb, this.kept);
    this.current.open(opening);
    return this.current;
  }

  /** What Node lends to one context is the same object in the next, so it could carry a note between them. */
  vacateIfItLent(): void {
    try {
      if (this.current?.alive && this.current.order({ kind: 'lent' }) !== 'false') this.vacate();
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
    }
  }

  /** Stops the clock while the process waits for its next use. */
  rest(): void {
    this.current?.startClock(0);
  }

  vacate(): void {
    this.current?.close();
    this.current = undefined;
  }
}
