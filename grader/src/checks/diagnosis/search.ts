import type { Files } from '../../basics/files';
import { Candidates } from './candidates';
import type { Repair } from './confirm';
import type { Basis, Cause, Place } from './evidence';
import { Influence } from './influence';
import { Orphans } from './orphans';
import { placeAt } from './places';
import type { ProbedProgram } from './probed-program';
import type { Rerunner } from './rerun';
import { blockOf, isAbout, shortName, type Traced } from './spectrum';
import { endlessLoop, rankUnits, suspectsOf, type RankedUnit, type Suspect, type Tests } from './suspects';
import { Trials } from './trials';

/** Each named line could tell a student a little about a hidden input, so there are few. */
const MOST_CAUSES = 4;
/** What trial repairs may cost for the first cause, which grows with the program, and for each later one: see `COSTS`. */
const BUDGETS = { least: 2000, perProbe: 20, most: 7000, later: 500 };
/** The least share of the suspicion at which a function is named. */
const SHARES = { likely: 0.6, guess: 0.35 };
/** A test that costs this much counts as running twice the code. */
const DEAR_TEST = 200;
/** What trials showed guides further trials well, but is weak evidence of a fault, so it is raised to this power. */
const INFLUENCE = 0.2;
const QUOTED = { line: 7, function: 16, constant: 12 };

/** Explains failures one cause at a time. It starts with the test that runs least, so a callee is blamed before its callers. */
export class Search {
  private readonly orphans: Orphans;
  private readonly candidates: Candidates;

  constructor(
    private readonly program: ProbedProgram,
    private readonly rerunner: Rerunner,
    private readonly handedIn: Files,
    private readonly traced: readonly Traced[],
  ) {
    this.orphans = new Orphans(program, traced);
    this.candidates = new Candidates(program, this.orphans);
  }

  async causes(): Promise<Cause[]> {
    const passing = this.traced.filter(({ result }) => result.verdict.kind === 'passed');
    let failing = this.traced
      .filter(({ result }) => result.verdict.kind !== 'passed')
      .sort((a, b) => effortOf(a) - effortOf(b));
    const causes: Cause[] = [];
    const { orphans, program } = this;
    const first = Math.min(BUDGETS.most, Math.max(BUDGETS.least, program.probes.length * BUDGETS.perProbe));
    for (let turn = 0; turn < MOST_CAUSES && failing.length > 0; turn++) {
      const budget = this.rerunner.spent + (turn === 0 ? first : BUDGETS.later);
      const hasOtherFaults = turn > 0;
      const cause = await this.explain(
        { target: failing[0], failing, passing, hasOtherFaults, orphans },
        budget,
      );
      failing = failing.filter(({ index }) => !cause.tests.includes(index));
      const isAlike = ({ place, basis }: Cause): boolean =>
        place?.file === cause.place?.file && place?.owner === cause.place?.owner && basis === cause.basis;
      const alike = cause.basis === 'repaired' ? -1 : causes.findIndex(isAlike);
      if (alike < 0) causes.push(cause);
      else causes[alike] = { ...causes[alike], tests: [...causes[alike].tests, ...cause.tests] };
    }
    return causes;
  }

  private async explain(tests: Tests, budget: number): Promise<Cause> {
    const { program, rerunner } = this;
    const { target, failing } = tests;
    const suspects = suspectsOf(program, tests);
    const [top] = rankUnits(suspects);
    if (top === undefined) return { basis: 'unknown', tests: [target.index] };
    if (top.best.unit.origin === 'stub')
      return this.cause('unchanged', top.best, top.best.unit.firstLine, failing);

    const influence = new Influence(target.rerun);
    const trials = new Trials(program, rerunner, tests, budget, influence);
    const repairs = target.rerun.passed ? [] : await trials.repairs(this.candidates.for(suspects, target));
    const whole = repairs.find(({ mended }) => mended === 1);
    const line = whole && program.lineAt(whole.file, whole.edit.start);
    // A statement that was added could as well have gone on other lines.
    if (whole && line)
      return this.cause(whole.edit.beside ? 'likely' : 'repaired', whole.suspect, line, failing);

    const loop = endlessLoop(program, target);
    const looping = suspects.find(({ probe }) => probe === loop);
    const stopped = failing.filter((test) => endlessLoop(program, test) === loop);
    if (looping) return this.cause('loop', looping, this.lineOf(looping), stopped);
    return this.likeliest(
      rankUnits(suspects.map((suspect) => afterTrials(suspect, repairs, influence))),
      failing,
    );
  }

  private likeliest([first, ...others]: readonly RankedUnit[], failing: readonly Traced[]): Cause {
    const { best } = first;
    // Nothing tells a wrong constant from wrong code that reads it.
    const read = others.find(
      ({ best: { unit, score } }) =>
        unit.isConstant &&
        score >= best.score * 0.8 &&
        best.unit.probes.some(({ names }) => names.has(shortName(unit))),
    );
    const share = first.share + (read?.share ?? 0);
    const cause = this.cause(share >= SHARES.likely ? 'likely' : 'guess', best, this.lineOf(best), failing);
    if (share < SHARES.guess) return { basis: 'unknown', tests: cause.tests };
    const reads = read && this.place(read.best, read.best.unit.firstLine, QUOTED.constant);
    return reads ? { ...cause, reads } : cause;
  }

  private cause(basis: Basis, suspect: Suspect, line: number, failing: readonly Traced[]): Cause {
    const following = failing
      .filter(({ ran }) => ran.has(suspect.probe.id))
      .sort((a, b) => a.index - b.index);
    const shareOfBlock = (test: Traced): number => {
      const inBlock = (other: Traced): boolean => blockOf(other) === blockOf(test);
      return following.filter(inBlock).length / (this.traced.filter(inBlock).length + 2);
    };
    const direct = following.filter(({ result }) => isAbout(result, shortName(suspect.unit)));
    const [lead] = (direct.length > 0 ? direct : following).toSorted(
      (a, b) => shareOfBlock(b) - shareOfBlock(a),
    );
    const tests = [...new Set([lead, ...following])].map(({ index }) => index);
    // A table is quoted whole, since the row that it lacks is on no line.
    const isOneLine = (basis === 'repaired' || basis === 'loop') && !suspect.unit.isConstant;
    const place = this.place(suspect, line, isOneLine ? QUOTED.line : QUOTED.function);
    return place ? { basis, tests, place } : { basis: 'unknown', tests };
  }

  private lineOf({ unit, probe }: Suspect): number {
    return (
      this.program.lineAt(unit.file, (probe.loop ? probe.node.parent : probe.node).getStart()) ??
      unit.firstLine
    );
  }

  private place({ unit }: Suspect, line: number, most: number): Place | undefined {
    return placeAt(this.handedIn, { file: unit.file, line }, unit, most);
  }
}

/** An edit that mends some of the failures and breaks nothing is near a fault, if not on it. */
function afterTrials(suspect: Suspect, repairs: readonly Repair[], influence: Influence): Suspect {
  const shares = repairs.filter((repair) => repair.suspect === suspect).map(({ mended }) => mended);
  return {
    ...suspect,
    score: suspect.score * influence.of(suspect) ** INFLUENCE * (1 + Math.max(0, ...shares)),
  };
}

/** The more code a test runs, the more edits there are to try on it, and each costs what the test does. */
function effortOf({ ran, rerun }: Traced): number {
  return ran.size * (1 + rerun.cost / DEAR_TEST);
}
