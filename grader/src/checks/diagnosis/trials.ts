// Tries small edits of the student's own code on their failing tests. Only an edit's line is ever passed on.
import type { Script } from '../../runtimes/subject-process';
import type { Candidate } from './candidates';
import { Confirmation, type Repair } from './confirm';
import type { Influence } from './influence';
import type { Variant } from './probes';
import type { ProbedProgram } from './probed-program';
import type { Rerunner } from './rerun';
import type { Suspect, Tests } from './suspects';
import { runTrials } from './trial-runs';

/** How many edits are tried in one context. */
const BATCH = 45;
/** What it costs to write a batch's scripts: see `COSTS`. */
const TO_PREPARE = 10;
/** What an edit's promise is multiplied by, for each edit of the same statement that is ahead of it. */
const SPREAD = 0.9;
/** An edit that cannot be switched on needs a context to itself, so few of a batch's are tried. */
const MOST_ALONE = 6;
/** What confirming may cost beyond the budget, so that a find is not lost for want of a little more. */
const TO_CONFIRM = 1000;

/** The better repair comes first. */
function byMerit(a: Repair, b: Repair): number {
  return b.mended - a.mended || b.mendedWidely - a.mendedWidely || b.promise - a.promise;
}

export class Trials {
  constructor(
    private readonly program: ProbedProgram,
    private readonly rerunner: Rerunner,
    private readonly tests: Tests,
    private readonly budget: number,
    private readonly influence: Influence,
  ) {}

  /** The best first. The search ends with the batch in which an edit mends every test that is tried. */
  async repairs(candidates: readonly Candidate[]): Promise<Repair[]> {
    const { program, rerunner, budget } = this;
    const untried = new Set(candidates);
    const found: Repair[] = [];
    const bestWhole = (): number =>
      Math.max(0, ...found.map(({ mendedWidely, promise }) => (mendedWidely === 1 ? promise : 0)));
    while (untried.size > 0 && rerunner.spent < budget && bestWhole() === 0) {
      const batch = this.nextBatch(untried);
      for (const candidate of batch) untried.delete(candidate);
      rerunner.spent += TO_PREPARE;
      const variants = this.variantsOf(batch);
      const numbered = new Map(variants.map((variant) => [variant.number, variant]));
      found.push(...(await this.tryAll(program.scriptsWithVariants(variants), numbered)));
      for (const alone of batch.filter(({ body }) => body === undefined).slice(0, MOST_ALONE)) {
        if (alone.promise < bestWhole() * 0.7) break;
        found.push(
          ...(await this.tryAll(program.scriptsWithEdit(alone.file, alone.edit), new Map([[0, alone]]))),
        );
      }
    }
    return found.sort(byMerit);
  }

  /** What earlier trials showed guides the choice. A batch is spread over many statements, so that it shows more. */
  private nextBatch(untried: ReadonlySet<Candidate>): Candidate[] {
    const taken = new Map<Suspect, number>();
    return [...untried]
      .sort((a, b) => b.promise - a.promise)
      .map((candidate) => {
        const { suspect, promise } = candidate;
        const earlier = taken.get(suspect) ?? 0;
        taken.set(suspect, earlier + 1);
        // A table is one statement, but an edit of one row says nothing about the others.
        // Nor does an edit of what is there say what a forgotten statement would do.
        const isApart = suspect.unit.isConstant || candidate.edit.kind === 'forgotten';
        const factor = isApart ? 1 : this.influence.of(suspect) * SPREAD ** earlier;
        return { candidate, worth: promise * factor };
      })
      .sort((a, b) => b.worth - a.worth)
      .slice(0, BATCH)
      .map(({ candidate }) => candidate);
  }

  /** An edit that is not JavaScript would keep all the others in its file from loading. */
  private variantsOf(batch: readonly Candidate[]): (Candidate & Variant)[] {
    const { program } = this;
    const sound = (variants: (Candidate & Variant)[]): (Candidate & Variant)[] => {
      if (program.parses(program.scriptsWithVariants(variants))) return variants;
      const half = Math.floor(variants.length / 2);
      this.rerunner.spent += TO_PREPARE;
      return half === 0 ? [] : [...sound(variants.slice(0, half)), ...sound(variants.slice(half))];
    };
    return sound(
      batch
        .map((candidate, index) => ({ ...candidate, number: index + 1 }))
        .filter((candidate): candidate is Candidate & Variant => candidate.body !== undefined),
    );
  }

  private async tryAll(scripts: Script[], candidates: ReadonlyMap<number, Candidate>): Promise<Repair[]> {
    const { rerunner, budget, tests } = this;
    const alive = new Map<number, Candidate>();
    await runTrials(rerunner, {
      scripts,
      budget,
      tests: [tests.target],
      variants: [...candidates.keys()],
      onEnd: (_test, variant, rerun): void => {
        const candidate = candidates.get(variant) as Candidate;
        this.influence.note(candidate.suspect, rerun);
        if (rerun?.passed) alive.set(variant, candidate);
      },
    });
    return new Confirmation(rerunner, tests, scripts, alive).repairs(budget + TO_CONFIRM);
  }
}
