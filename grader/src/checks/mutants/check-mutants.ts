import { createHash } from 'node:crypto';
import type { SandboxPool, SandboxSlot } from '../../runtimes/sandboxes';
import type { Script } from '../../runtimes/subject-process';
import type { Materials } from '../../course/assignment';
import { filesWhere, type Files } from '../../basics/files';
import { rolesOf } from '../../course/file-roles';
import type { TestName } from '../evidence';
import type { InvalidTest, MutantHunt } from './evidence';
import { luckyGuesses } from './guesses';
import { changedTestFiles } from '../shared/own-tests/changed-files';
import { copiedTests, tracePublicTests } from '../shared/own-tests/copied-tests';
import { traceTests, type TestHost, type TracedTest } from '../shared/own-tests/tracing';
import { implementationsOf, type Implementations } from './implementations';
import { MutantRunner, type Recording, type Trial, type Wanted } from './mutant-runner';
import { Unrepeatable } from './replayer';
import { publicTests } from '../shared/own-tests/public-tests';
import { lackedName } from '../shared/lacked-name';
import { isLimit } from '../shared/compiling/compiled-project';

/** One test file, as it behaves on correct code. */
interface Baseline {
  readonly file: string;
  /** The tests that are run. It is the same list against every implementation. */
  readonly wanted: Wanted;
  readonly recording?: Recording;
  readonly onReference: ReadonlyMap<number, Trial>;
  readonly valid: readonly Trial[];
  readonly invalid: readonly InvalidTest[];
}

function reasonFor({ fault }: Trial, onReference: boolean): InvalidTest['reason'] {
  if (fault && isLimit(fault.cause)) return 'stopped';
  if (fault?.cause === 'missing-export') return 'own-export';
  return onReference ? 'fails-on-reference' : 'fails-on-alternative';
}

const sameTitles = (a: Trial, b: Trial | undefined): boolean =>
  String(a.test?.titles) === String(b?.test?.titles);

function baselineOf(
  file: string,
  { reference, alternatives }: Implementations,
  runner: MutantRunner,
  isGiven: Wanted,
  replaying: boolean,
): Baseline {
  const invalid = new Map<number, InvalidTest>();
  const leftOut = new Set<number>();
  const correct = [reference, ...alternatives];
  const wanted: Wanted = (test, index) => !isGiven(test, index) && !leftOut.has(index);
  for (;;) {
    const leftOutBefore = leftOut.size;
    const onReference = new Map<number, Trial>();
    const passes = new Map<number, number>();
    const first = runner.record(file, reference, wanted);
    const recording = replaying ? first.recording : undefined;
    for (const modules of correct) {
      const isReference = modules === reference;
      for (const trial of isReference ? first.trials : runner.trials(file, modules, wanted, recording)) {
        const { index, test, fault, stopped } = trial;
        if (isReference) onReference.set(index, trial);
        if (stopped && index >= 0) leftOut.add(index);
        if (!fault && sameTitles(trial, onReference.get(index)))
          passes.set(index, (passes.get(index) ?? 0) + 1);
        if (fault && !invalid.has(index)) {
          const lacks = lackedName(fault, () => []);
          const reason = reasonFor(trial, isReference);
          invalid.set(index, { file, titles: test?.titles ?? [], reason, ...(lacks && { lacks }) });
        }
      }
      if (![...passes.keys()].some((index) => index >= 0)) break;
    }
    // A stop restarts the file part-way, so the runs are made again without the tests that stop.
    if (leftOut.size > leftOutBefore && leftOutBefore === 0) continue;
    const valid = [...onReference.values()].filter(
      ({ index }) => index >= 0 && passes.get(index) === correct.length && !invalid.has(index),
    );
    return {
      file,
      wanted,
      recording,
      onReference,
      valid,
      invalid: [...invalid].sort(([a], [b]) => a - b).map(([, test]) => test),
    };
  }
}

/** The first valid test that fails on a mutant, having been told something that the reference did not say. */
function catcherOf(
  modules: readonly Script[],
  { file, wanted, recording, onReference, valid }: Baseline,
  runner: MutantRunner,
): Trial | undefined {
  const last = valid.at(-1);
  if (last === undefined) return undefined;
  for (const trial of runner.trials(file, modules, wanted, recording)) {
    const expected = onReference.get(trial.index);
    const differed = trial.replies !== expected?.replies;
    const counts =
      trial.index === -1 ? valid[0] : valid.find((one) => one === expected && sameTitles(one, trial));
    if (trial.fault && differed && counts) return counts;
    if (trial.index >= last.index) break;
  }
  return undefined;
}

/** An order that the student cannot know, and that is the same each time that this work is marked. */
function shuffled<Item extends { name: string; files: Files }>(items: readonly Item[], files: Files): Item[] {
  const salt = createHash('sha256').update(JSON.stringify(files));
  const ranks = new Map(
    items.map((item) => [item, salt.copy().update(JSON.stringify(item.files)).digest('hex')]),
  );
  return items.toSorted((a, b) => ((ranks.get(a) as string) < (ranks.get(b) as string) ? -1 : 1));
}

const publicTraces = new WeakMap<Materials, TracedTest[]>();

/** What the public tests do on the reference, which is the same for every student. */
function originalsOf(materials: Materials, runner: MutantRunner, reference: TestHost): TracedTest[] {
  const { starter } = materials;
  const traced =
    publicTraces.get(materials) ??
    tracePublicTests(
      starter,
      filesWhere(starter, (path) => !rolesOf(materials.shape).isSubject(path)),
      reference,
    );
  if (!runner.uncertain) publicTraces.set(materials, traced);
  return traced;
}

const nameOf = (file: string, { test }: Trial): TestName => ({ file, titles: test?.titles ?? [] });

/**
 * Which faults the student's own tests would catch.
 *
 * @param replaying Whether a run may repeat the one on the reference, as far as their replies agree. It changes no result.
 */
export function checkMutants(
  materials: Materials,
  files: Files,
  sandboxes: SandboxPool,
  testSlot: SandboxSlot,
  replaying = true,
): { hunt: MutantHunt; uncertain: boolean } {
  const testFiles = changedTestFiles(materials, files);
  const isGiven = publicTests(materials, sandboxes);
  const runner = new MutantRunner(materials, files, sandboxes, testSlot);
  try {
    const implementations = implementationsOf(materials);
    const reference = runner.hostFor(implementations.reference);
    const baselines = testFiles.sort().map((file) => {
      const copies = copiedTests(
        runner.testFiles,
        file,
        originalsOf(materials, runner, reference),
        reference,
      );
      const isCopy: Wanted = (test, index) => isGiven(test) || copies.has(index);
      return baselineOf(file, implementations, runner, isCopy, replaying);
    });
    const catchers = new Map<string, TestName>();
    const catching = new Set<Trial>();
    for (const mutant of shuffled(implementations.mutants, files)) {
      for (const baseline of baselines) {
        const catcher = catcherOf(mutant.modules, baseline, runner);
        if (catcher === undefined) continue;
        catchers.set(mutant.name, nameOf(baseline.file, catcher));
        catching.add(catcher);
        break;
      }
    }
    const guesses = baselines.flatMap(({ file, valid, onReference }) => {
      const trace = (indexes: ReadonlySet<number>): TracedTest[] =>
        traceTests(runner.testFiles, file, reference, { wanted: (_test, index) => indexes.has(index) });
      const inFile = valid.filter((trial) => catching.has(trial));
      return luckyGuesses(inFile, [...onReference.values()], trace).map((trial) => nameOf(file, trial));
    });
    runner.close();
    const hunt = {
      validTests: baselines.reduce((count, { valid }) => count + valid.length, 0),
      invalidTests: baselines.flatMap(({ invalid }) => invalid),
      ...(guesses.length > 0 && { guesses }),
      mutants: materials.mutants.map(({ name }) => ({
        name,
        ...(catchers.get(name) && { caughtBy: catchers.get(name) }),
      })),
    };
    return { hunt, uncertain: runner.uncertain };
  } catch (error) {
    runner.abandon();
    if (error instanceof Unrepeatable) return checkMutants(materials, files, sandboxes, testSlot, false);
    throw error;
  }
}
