// Ranks code by how well running it agrees with failing, after Ochiai's formula, and by a few signs that tutors use.
import { wordMatcher } from './clues';
import { leftoversIn } from './leftovers';
import type { Orphans } from './orphans';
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
  unusedName: 1.3,
  onlyUnusedName: 1.4,
  hollow: 2,
  nearOrphan: 1.15,
  loops: 2,
};
/** A score is raised to this power before it is added to others, so that much faintly suspect code counts for little. */
const SHARPNESS = 6;
const LARGEST_WEIGHT = 30;
/** An unused name says more if no more functions than this have one. */
const FEW_UNTIDY = 2;
/** How much of a statement's suspicion passes to the code that gives it a value, and through how many hands. */
const INHERITED = { share: 0.75, times: 2 };
/** The most that a word from the failing tests' titles adds to a score, as a share of it. */
const FOR_A_WORD = 0.4;
/** What a statement's score is multiplied by if it repeats a variable, or if no test takes one of its branches. */
const ODDITIES = { repeats: 1.4, oneWay: 1.25 };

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
  readonly orphans: Orphans;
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
  { target, failing, passing, orphans }: Tests,
  program: ProbedProgram,
  untidy: ReadonlySet<Unit>,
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
    unusedName: untidy.has(unit),
    onlyUnusedName: untidy.has(unit) && untidy.size <= FEW_UNTIDY,
    hollow: leftoversIn(unit.node).isHollow,
    nearOrphan: orphans.couldBeUsedBy(unit),
    loops: loop !== undefined && unit.probes.includes(loop),
  };
  return Object.entries(SIGNS).reduce(
    (product, [sign, factor]) => product * (shown[sign as keyof typeof SIGNS] ? factor : 1),
    1,
  );
}

/** Code that nearly every test runs may give a wrong value to code that only the failing ones do. */
function withInherited(suspects: readonly Suspect[]): Suspect[] {
  const readers = new Map<string, number>();
  const keysOf = ({ file, name }: Unit, word: string): string[] => [
    word,
    `${file} ${word}`,
    `${file} ${name} ${word}`,
  ];
  for (const { unit, probe, score } of suspects)
    for (const key of [...probe.names].flatMap((word) => keysOf(unit, word)))
      readers.set(key, Math.max(score, readers.get(key) ?? 0));
  return suspects.map((suspect) => {
    const { unit, probe, score } = suspect;
    // A field is taken to be read within its file, and a variable within its function.
    const changed = [...probe.changes].map((word) => keysOf(unit, word)[probe.names.has('this') ? 1 : 2]);
    const keys = [shortName({ name: unit.name.replace(/\.constructor$/, '') }), ...changed];
    const inherited = keys.reduce((most, key) => Math.max(most, readers.get(key) ?? 0), 0);
    return { ...suspect, score: Math.max(score, inherited * INHERITED.share) };
  });
}

/** A branch that only throws is left out, since right code has those for what should never happen. */
function oneWayProbes(program: ProbedProgram, tests: readonly Traced[]): Set<Probe | undefined> {
  const ran = new Set(tests.flatMap((test) => [...test.ran]));
  const untaken = program.probes.filter(({ id, outer }) => outer && !ran.has(id));
  return new Set(
    untaken.filter(({ node }) => !/^\{?\s*throw\b/.test(node.getText())).map(({ outer }) => outer),
  );
}

/** The statements and branches that the target ran, the most suspect first. */
export function suspectsOf(program: ProbedProgram, tests: Tests): Suspect[] {
  const { target, failing, passing } = tests;
  const loop = endlessLoop(program, target);
  const related = failing.filter((test) => !tests.hasOtherFaults || blockOf(test) === blockOf(target));
  const running = (some: readonly Traced[], { id }: Probe): number =>
    some.filter(({ ran }) => ran.has(id)).length;
  const explained = (probe: Probe): number => running(related, probe) / related.length;
  let suspects: Suspect[] = program.units.flatMap((unit) =>
    unit.probes
      .filter(({ id }) => target.ran.has(id))
      .map((probe) => {
        const [failed, passed] = [running(failing, probe), running(passing, probe)];
        return { unit, probe, score: explained(probe) * Math.sqrt(failed / (failed + passed)) };
      }),
  );
  for (let turn = 0; turn < INHERITED.times; turn++) suspects = withInherited(suspects);
  const units = [...new Set(suspects.map(({ unit }) => unit))];
  const untidy = new Set(units.filter(({ node }) => leftoversIn(node).unused.size > 0));
  const signs = new Map(units.map((unit) => [unit, signsOf(unit, tests, program, untidy, loop)]));
  const oneWay = oneWayProbes(program, [...failing, ...passing]);
  const wordFit = wordMatcher(related, passing);
  return suspects
    .map((suspect) => {
      const { unit, probe, score } = suspect;
      const oddity = (probe.repeats ? ODDITIES.repeats : 1) * (oneWay.has(probe) ? ODDITIES.oneWay : 1);
      const factor = (signs.get(unit) ?? 1) * oddity * (1 + FOR_A_WORD * wordFit(probe, shortName(unit)));
      return { ...suspect, score: score * explained(probe) * factor };
    })
    .sort((a, b) => b.score - a.score);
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
