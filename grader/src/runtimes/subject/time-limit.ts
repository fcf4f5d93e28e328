const { cpuUsage } = process;

/** The watchdog starts counting a little late, and this is no stricter. */
const GRACE_MS = 50;
const SHARE_BEFORE_OVERTIME = 0.75;

function cpuMs(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

/**
 * A sandbox's own account of its CPU time. The watchdog stops code that never answers. This catches code that
 * answers late while the watchdog is paused or starved, which would otherwise pass on a busy machine only.
 */
export class TimeLimit {
  private round = -1;
  private budgetMs = Infinity;
  private startMs = 0;
  private usedMs = 0;
  private overtimeTaken = 0;
  private measuredAt = 0;

  set(round: number, budgetMs: number): void {
    this.budgetMs = budgetMs;
    if (round === this.round) return;
    this.round = round;
    this.startMs = cpuMs();
    this.usedMs = this.overtimeTaken = 0;
  }

  /** Leaves the time to the watchdog, until the next message from the host. */
  lift(): void {
    this.set(-1, Infinity);
  }

  get isPassed(): boolean {
    return this.used() > this.budgetMs + GRACE_MS;
  }

  takeOvertime(): number {
    const fresh = Math.max(0, this.used() - this.budgetMs * SHARE_BEFORE_OVERTIME - this.overtimeTaken);
    this.overtimeTaken += fresh;
    return fresh;
  }

  /** Asking the system is slow, so it is asked at most once a millisecond. */
  private used(): number {
    const now = Date.now();
    if (now !== this.measuredAt) this.usedMs = cpuMs() - this.startMs;
    this.measuredAt = now;
    return this.usedMs;
  }
}
