import type { Place, RunnerEvent } from '../../../runtimes/project/protocol';

/** A step that queued for a processor for this share of its time was held up by the machine. */
const STARVED_SHARE = 1 / 3;

/** Works out which of a run's tests and blocks a busy machine held up. */
export class Starvation {
  readonly places = new Set<Place>();
  private step?: { readonly place: Place; readonly atMs: number; queuedMs: number };
  private lastQueuedMs = 0;

  /** @param queuedMs The total so far of the processes that are alive, which falls when one ends. */
  note(atMs: number, queuedMs: number | undefined, news: readonly RunnerEvent[]): void {
    const { step, lastQueuedMs, places } = this;
    this.lastQueuedMs = queuedMs ?? lastQueuedMs;
    if (step !== undefined) {
      step.queuedMs += Math.max(0, this.lastQueuedMs - lastQueuedMs);
      if (step.queuedMs > STARVED_SHARE * (atMs - step.atMs)) places.add(step.place);
      else places.delete(step.place);
    }
    for (const event of news) {
      if (event.kind === 'ended') this.step = undefined;
      if (event.kind === 'started') this.step = { place: event.place, atMs, queuedMs: 0 };
    }
  }
}
