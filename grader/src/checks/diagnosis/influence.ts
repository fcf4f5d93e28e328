import type { Unit } from './probed-program';
import type { Probe } from './probes';
import type { Rerun } from './rerun';
import type { Suspect } from './suspects';

/** What an edit did to a failing test. Almost any code can be made to crash, so that says nothing. */
type Effect = 'none' | 'changed' | 'crashed' | 'mended';
type Tally = Record<Effect, number>;

/** What the promise of further edits is multiplied by: for each that did nothing, or once any has done something. */
const STATEMENT = { none: 0.7, changed: 1.5, mended: 2 };
const FUNCTION = { none: 0.9, changed: 1.3, mended: 1.5 };
const LEAST = 0.1;

function effectOf(before: Rerun, after: Rerun | undefined): Effect {
  if (after?.passed) return 'mended';
  if (after === undefined || (after.ranOut && !before.ranOut)) return 'crashed';
  if (after.fault?.message === before.fault?.message) return 'none';
  return after.fault?.cause === 'threw' ? 'crashed' : 'changed';
}

function factorOf(tally: Tally | undefined, factors: typeof STATEMENT): number {
  if (tally === undefined) return 1;
  if (tally.mended > 0) return factors.mended;
  return tally.changed > 0 ? factors.changed : Math.max(LEAST, factors.none ** tally.none);
}

/**
 * Which code has a bearing on one failure, as its trial edits show. A test of a whole program runs much that it never
 * looks at, and however that is edited, the test fails in the very same way.
 */
export class Influence {
  private readonly tallies = new Map<Probe | Unit, Tally>();

  constructor(private readonly unedited: Rerun) {}

  note({ unit, probe }: Suspect, edited: Rerun | undefined): void {
    for (const code of [unit, probe]) {
      const tally = this.tallies.get(code) ?? { none: 0, changed: 0, crashed: 0, mended: 0 };
      tally[effectOf(this.unedited, edited)]++;
      this.tallies.set(code, tally);
    }
  }

  /** 1 for code of which nothing is known. */
  of({ unit, probe }: Suspect): number {
    return factorOf(this.tallies.get(probe), STATEMENT) * factorOf(this.tallies.get(unit), FUNCTION);
  }
}
