// Ranks code by how well running it agrees with failing, after Ochiai's formula, and by a few signs that tutors use.
import { hasLeftovers } from './leftovers';
import type { ProbedProgram, Unit } from './probed-program';
import type { Probe } from './probes';
import { blockOf, isAbout, shortName, type Traced } from './spectrum';

/** What each sign multiplies a score by. */
const SIGNS = {
  given: 0.4,
  stub: 1.5,
  ownTestsPass: 0.65,
  ownTestFails: 1.1,
  threwHere: 1.2,
  leftovers: 1.4,
  loops: 2,
};
/** A score is raised to this power before it is added to others, so that much faintly suspect code counts for little. */
const SHARPNESS = 6;
const LARGEST_WEIGHT = 30;

export interface Suspect {
  readonly unit: Unit;
  readonly probe: Probe;
  readonly score: number;
}

export interface Tests {
  /** The failure to explain. Only code that it ran is suspect. */
  readonly target: Traced;
  /** The failures that have no cause yet. */
  readonly failing: readonly Traced[];
  readonly passing: readonly Traced[];
  /** Whether the work is known to have more than one fault, so that one need not explain every failure. */
  readonly hasOtherFaults: boolean;
}

/** The innermost loop that began in the first half of a stopped test and still turned in the second. */
export function endlessLoop(program: ProbedProgram, { result, rerun }: Traced): Probe | undefined {
  if (result.verdict.kind !== 'stopped' || !rerun.ranOut) return undefined;
  const last = (probe?: Probe): number => rerun.lastRun.get(probe?.id ?? -1) ?? 0;
  return program.probes
    .filter((probe) => probe.loop && last(probe) > rerun.steps / 2 && last(probe.loop) < rerun.steps / 2)
    .sort((a, b) => last(b.loop) - last(a.loop))[0];
}

function signsOf(
  unit: Unit,
  { target, failing, passing }: Tests,
  program: ProbedProgram,
  loop?: Probe,
): number {
  const { verdict } = target.result;
  const isOwnTest = ({ result }: Traced): boolean => isAbout(result, shortName(unit));
  const threwAt = verdict.kind === 'failed' && verdict.cause === 'threw' ? verdict.at : undefined;
  const shown: Record<keyof typeof SIGNS, boolean> = {
    given: unit.origin === 'given',
    stub: unit.origin === 'stub',
    ownTestsPass: passing.filter(isOwnTest).length > 1 && !failing.some(isOwnTest),
    ownTestFails: isOwnTest(target),
    threwHere: threwAt !== undefined && program.unitAt(threwAt) === unit,
    leftovers: hasLeftovers(unit.node),
    loops: loop !== undefined && unit.probes.includes(loop),
  };
  return Object.entries(SIGNS).reduce(
    (product, [sign, factor]) => product * (shown[sign as keyof typeof SIGNS] ? factor : 1),
    1,
  );
}

/** The statements and branches that the target ran, the most suspect first. */
export function suspectsOf(program: ProbedProgram, tests: Tests): Suspect[] {
  const { target, failing, passing } = tests;
  const loop = endlessLoop(program, target);
  const related = failing.filter((test) => !tests.hasOtherFaults || blockOf(test) === blockOf(target));
  const suspects = program.units.flatMap((unit) => {
    const probes = unit.probes.filter(({ id }) => target.ran.has(id));
    const signs = probes.length > 0 ? signsOf(unit, tests, program, loop) : 0;
    return probes.map((probe) => {
      const [explained, failed, passed] = [related, failing, passing].map(
        (all) => all.filter(({ ran }) => ran.has(probe.id)).length,
      );
      return {
        unit,
        probe,
        score: signs * (explained / related.length) * Math.sqrt(failed / (failed + passed)),
      };
    });
  });
  return suspects.sort((a, b) => b.score - a.score);
}

export interface RankedUnit {
  /** The most suspect part of it. */
  readonly best: Suspect;
  /** Its share of all the suspicion, from 0 to 1. */
  readonly share: number;
}

/** Where scores are level, the function with more suspect code is likelier to hold the slip. */
export function rankUnits(suspects: readonly Suspect[]): RankedUnit[] {
  const units = new Map<Unit, { best: Suspect; weight: number }>();
  let total = 0;
  for (const suspect of suspects.toSorted((a, b) => b.score - a.score || b.probe.size - a.probe.size)) {
    const { unit, probe, score } = suspect;
    const weight =
      score ** SHARPNESS * Math.min(probe.size + 2, LARGEST_WEIGHT) * (unit.isConstant ? 0.4 : 1);
    const known = units.get(unit) ?? { best: suspect, weight: 0 };
    units.set(unit, { best: known.best, weight: known.weight + weight });
    total += weight;
  }
  return [...units.values()]
    .map(({ best, weight }) => ({ best, share: weight / total }))
    .sort((a, b) => b.share - a.share);
}
