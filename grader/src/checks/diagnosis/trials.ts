// Tries small edits of the student's own code on their failing tests. Only an edit's line is ever passed on.
import type { Script } from '../../runtimes/subject-process';
import { candidatesFor, type Candidate } from './candidates';
import { MOST_STEPS } from './counter';
import type { Variant } from './probes';
import type { ProbedProgram } from './probed-program';
import type { Rerunner } from './rerun';
import type { Traced } from './spectrum';
import type { Suspect, Tests } from './suspects';

/** How many edits are tried in one context. */
const BATCH = 45;
/** An edit outside any function needs a context to itself, so few of a batch's are tried. */
const MOST_ALONE = 6;
/** The edits that mend the target are tried on this many more of the failing tests, and of the passing ones. */
const SAMPLE = { failing: 5, passing: 12 };
/** What that may cost beyond the budget, so that a find is not lost for want of a little more. */
const TO_CONFIRM = 1000;

/** An edit that mended the target, and broke no passing test that was tried. */
export interface Repair {
  readonly suspect: Suspect;
  readonly line: number;
  readonly promise: number;
  /** The share of the failing tests that passed with it, of those that were tried. */
  readonly mended: number;
}

function stepLimits(tests: readonly Traced[]): Map<number, number> {
  const limitOf = ({ steps }: Traced['rerun']): number => Math.min(steps * 3 + 10_000, MOST_STEPS);
  return new Map(tests.map(({ index, rerun }) => [index, limitOf(rerun)]));
}

function runs(test: Traced, { suspect }: Candidate): boolean {
  return test.ran.has(suspect.probe.id);
}

export class Trials {
  constructor(
    private readonly program: ProbedProgram,
    private readonly rerunner: Rerunner,
    private readonly tests: Tests,
    private readonly budget: number,
  ) {}

  /** The most promising first. The search ends with the batch in which an edit mends every test that is tried. */
  async repairs(suspects: readonly Suspect[]): Promise<Repair[]> {
    const { program, rerunner, budget } = this;
    const candidates = candidatesFor(suspects);
    const found: Repair[] = [];
    const bestWhole = (): number =>
      Math.max(0, ...found.map(({ mended, promise }) => (mended === 1 ? promise : 0)));
    while (candidates.length > 0 && rerunner.spent < budget && bestWhole() === 0) {
      const batch = candidates.splice(0, BATCH);
      const variants = batch
        .map((candidate, index) => ({ ...candidate, number: index + 1 }))
        .filter((candidate): candidate is Candidate & Variant => candidate.body !== undefined);
      const numbered = new Map(variants.map((variant) => [variant.number, variant]));
      found.push(...(await this.tryAll(program.scriptsWithVariants(variants), numbered)));
      for (const alone of batch.filter(({ body }) => body === undefined).slice(0, MOST_ALONE)) {
        if (alone.promise < bestWhole() * 0.9) break;
        found.push(
          ...(await this.tryAll(program.scriptsWithEdit(alone.file, alone.edit), new Map([[0, alone]]))),
        );
      }
    }
    return found.sort((a, b) => b.promise - a.promise);
  }

  private async tryAll(scripts: Script[], candidates: ReadonlyMap<number, Candidate>): Promise<Repair[]> {
    const { program, rerunner, budget, tests } = this;
    const alive = new Map<number, Candidate>();
    await rerunner.run({
      scripts,
      budget,
      limits: stepLimits([tests.target]),
      variants: [...candidates.keys()],
      onEnd: (_test, variant, rerun) =>
        rerun?.passed && alive.set(variant, candidates.get(variant) as Candidate),
    });
    const [failing, passing] = [
      this.sample('failing', [...alive.values()]),
      this.sample('passing', [...alive.values()]),
    ];
    const sampled = new Map([...failing, ...passing].map((test) => [test.index, test]));
    const passed = new Set<string>();
    await rerunner.run({
      scripts,
      budget: budget + TO_CONFIRM,
      limits: stepLimits([...sampled.values()]),
      variants: [...alive.keys()],
      wants: (test, variant) =>
        alive.has(variant) && runs(sampled.get(test) as Traced, alive.get(variant) as Candidate),
      onEnd(test, variant, rerun): void {
        if (rerun?.passed) passed.add(`${test} ${variant}`);
        else if (passing.some(({ index }) => index === test)) alive.delete(variant);
      },
    });
    return [...alive].flatMap(([variant, candidate]) => {
      const passes = ({ index }: Traced): boolean => passed.has(`${index} ${variant}`);
      const line = program.lineAt(candidate.file, candidate.edit.start);
      if (line === undefined || !passing.filter((test) => runs(test, candidate)).every(passes)) return [];
      const others = failing.filter((test) => runs(test, candidate));
      const mended = (1 + others.filter(passes).length) / (1 + others.length);
      return { suspect: candidate.suspect, line, promise: candidate.promise, mended };
    });
  }

  /** The nearest to the target in the suites come first, since they are likeliest to be about the same rule. */
  private sample(which: 'failing' | 'passing', candidates: readonly Candidate[]): Traced[] {
    const { target } = this.tests;
    const distance = ({ index, rerun }: Traced): number => Math.abs(index - target.index) + rerun.cost / 10;
    return this.tests[which]
      .filter((test) => test !== target && test.rerun.passed === (which === 'passing'))
      .filter((test) => candidates.some((candidate) => runs(test, candidate)))
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, SAMPLE[which]);
  }
}
