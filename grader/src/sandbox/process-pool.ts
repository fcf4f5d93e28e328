import type { Confined } from './confined';

/** Gives out processes that have never run anything, and keeps one starting ahead of need. */
export class ProcessPool<Process extends Confined> {
  private spare?: { readonly process: Process; readonly memoryMb: number };
  private readonly given = new Set<Process>();

  constructor(private readonly start: (memoryMb: number) => Process) {}

  /** A process that `closeGiven` will end, unless it is `kept`. */
  take(memoryMb: number, kept = false): Process {
    const { spare } = this;
    const usable = spare?.memoryMb === memoryMb && spare.process.alive;
    if (!usable) spare?.process.close();
    const taken = usable ? spare.process : this.start(memoryMb);
    this.spare = { process: this.start(memoryMb), memoryMb };
    if (!kept) this.given.add(taken);
    return taken;
  }

  closeGiven(): void {
    this.given.forEach((process) => process.close());
    this.given.clear();
  }
}
