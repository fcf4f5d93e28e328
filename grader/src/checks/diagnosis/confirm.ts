// An edit that mends one test may only hide its failure. This tries such edits on other tests.
import type { Script } from '../../runtimes/subject-process';
import type { Candidate } from './candidates';
import type { Rerunner } from './rerun';
import type { Traced } from './spectrum';
import type { Tests } from './suspects';
import { runTrials } from './trial-runs';

/** How many more tests an edit is tried on: failing and passing ones near the target, and failing ones from all over. */
const SAMPLE = { failing: 5, passing: 12, wide: 8 };
const MOST_TRIED_WIDELY = 4;
/** A test that cost more than this is left out of the wide sample: see `COSTS`. */
const DEAREST_WIDE = 100;

/** An edit that mended the target, and broke no passing test that was tried. */
export interface Repair extends Candidate {
  /** The share of the nearby failing tests that passed with it. */
  readonly mended: number;
  /** The same for the wide sample, which other slips may keep from passing. 0 if it was not tried on that. */
  readonly mendedWidely: number;
}

function runs(test: Traced, { suspect }: Candidate): boolean {
  return test.ran.has(suspect.probe.id);
}

export class Confirmation {
  /** Whether each test passed, by its index and the variant's number. */
  private readonly passed = new Map<string, boolean>();

  /** @param alive The edits that mended the target, by their numbers in the scripts. */
  constructor(
    private readonly rerunner: Rerunner,
    private readonly tests: Tests,
    private readonly scripts: Script[],
    private readonly alive: Map<number, Candidate>,
  ) {}

  async repairs(budget: number): Promise<Repair[]> {
    const { alive } = this;
    const [allFailing, passing] = [this.nearest('failing'), this.nearest('passing').slice(0, SAMPLE.passing)];
    const failing = allFailing.slice(0, SAMPLE.failing);
    await this.tryOn([...failing, ...passing], [...alive.keys()], budget);

    const whole = [...alive.keys()].filter((variant) => this.share(variant, [...failing, ...passing]) === 1);
    const farther = allFailing.slice(SAMPLE.failing).filter(({ rerun }) => rerun.cost <= DEAREST_WIDE);
    const wide = farther.filter((_, index) => index % Math.ceil(farther.length / SAMPLE.wide) === 0);
    const triedWidely = whole.slice(0, MOST_TRIED_WIDELY);
    await this.tryOn(wide, triedWidely, budget);
    return [...alive].map(([variant, candidate]) => ({
      ...candidate,
      mended: whole.includes(variant) ? 1 : this.share(variant, failing) * this.share(variant, passing),
      mendedWidely: triedWidely.includes(variant) ? this.share(variant, wide) : 0,
    }));
  }

  private async tryOn(tests: readonly Traced[], variants: number[], budget: number): Promise<void> {
    const { alive, scripts } = this;
    const byIndex = new Map(tests.map((test) => [test.index, test]));
    await runTrials(this.rerunner, {
      scripts,
      tests,
      variants,
      budget,
      wants: (test, variant) =>
        alive.has(variant) && runs(byIndex.get(test) as Traced, alive.get(variant) as Candidate),
      onEnd: (test, variant, rerun): void => {
        this.passed.set(`${test} ${variant}`, rerun?.passed ?? false);
        if (!rerun?.passed && byIndex.get(test)?.rerun.passed) alive.delete(variant);
      },
    });
  }

  /** The target counts as one that passed. If the budget ran out before half were tried, the rest count as failed. */
  private share(variant: number, tests: readonly Traced[]): number {
    const outcomes = tests
      .filter((test) => runs(test, this.alive.get(variant) as Candidate))
      .map(({ index }) => this.passed.get(`${index} ${variant}`));
    const tried = outcomes.filter((passed) => passed !== undefined).length;
    return (
      (1 + outcomes.filter(Boolean).length) / (1 + (tried * 2 >= outcomes.length ? tried : outcomes.length))
    );
  }

  /** The nearest to the target in the suites come first, since they are likeliest to be about the same rule. */
  private nearest(which: 'failing' | 'passing'): Traced[] {
    const { target } = this.tests;
    const distance = ({ index, rerun }: Traced): number => Math.abs(index - target.index) + rerun.cost / 10;
    return this.tests[which]
      .filter((test) => test !== target && test.rerun.passed === (which === 'passing'))
      .filter((test) => [...this.alive.values()].some((candidate) => runs(test, candidate)))
      .sort((a, b) => distance(a) - distance(b));
  }
}
