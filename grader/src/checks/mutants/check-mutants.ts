import { createHash } from 'node:crypto';
import type { SandboxPool, SandboxSlot } from '../../runtimes/sandboxes';
import type { Script } from '../../runtimes/subject-process';
import type { ListedTest } from '../../runtimes/tester/protocol';
import type { Materials } from '../../course/assignment';
import type { Files } from '../../basics/files';
import { isTestFile } from '../../course/project-shape';
import type { TestName } from '../evidence';
import type { InvalidTest, MutantHunt } from './evidence';
import { MutantRunner, type Trial } from './mutant-runner';
import { publicTests } from '../shared/own-tests/public-tests';
import { lackedName } from '../shared/lacked-name';
import { isLimit } from '../shared/compiling/compiled-project';

/** One test file, as it behaves on correct code. */
interface Baseline {
  readonly file: string;
  /** The tests that are run. It is the same list against every implementation. */
  wanted(test: ListedTest, index: number): boolean;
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

/** @param correct The reference, and then the alternatives. */
function baselineOf(
  file: string,
  correct: readonly Script[][],
  runner: MutantRunner,
  isGiven: (test: ListedTest) => boolean,
): Baseline {
  const invalid = new Map<number, InvalidTest>();
  const leftOut = new Set<number>();
  const wanted = (test: ListedTest, index: number): boolean => !isGiven(test) && !leftOut.has(index);
  for (;;) {
    const leftOutBefore = leftOut.size;
    const onReference = new Map<number, Trial>();
    const passes = new Map<number, number>();
    for (const modules of correct) {
      const isReference = modules === correct[0];
      for (const trial of runner.trials(file, modules, wanted)) {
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
      onReference,
      valid,
      invalid: [...invalid].sort(([a], [b]) => a - b).map(([, test]) => test),
    };
  }
}

/** The first valid test that fails on a mutant, having been told something that the reference did not say. */
function catcherOf(
  modules: readonly Script[],
  { file, wanted, onReference, valid }: Baseline,
  runner: MutantRunner,
): TestName | undefined {
  const last = valid.at(-1);
  if (last === undefined) return undefined;
  for (const trial of runner.trials(file, modules, wanted)) {
    const expected = onReference.get(trial.index);
    const differed = trial.replies !== expected?.replies;
    const counts =
      trial.index === -1 ? valid[0] : valid.find((one) => one === expected && sameTitles(one, trial));
    if (trial.fault && differed && counts) return { file, titles: counts.test?.titles ?? [] };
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

/** Which faults the student's own tests would catch. */
export function checkMutants(
  materials: Materials,
  files: Files,
  sandboxes: SandboxPool,
  testSlot: SandboxSlot,
): { hunt: MutantHunt; uncertain: boolean } {
  const testFiles = Object.keys(files).filter(
    (path) => isTestFile(path) && files[path] !== materials.starter[path],
  );
  const isGiven = publicTests(materials, sandboxes);
  const runner = new MutantRunner(materials, files, sandboxes, testSlot);
  try {
    const correct = [{}, ...materials.alternatives.map((one) => one.files)].map((changes) =>
      runner.implementation(changes),
    );
    const baselines = testFiles.sort().map((file) => baselineOf(file, correct, runner, isGiven));
    const catchers = new Map<string, TestName | undefined>();
    for (const mutant of shuffled(materials.mutants, files)) {
      const modules = runner.implementation(mutant.files);
      for (const baseline of baselines)
        catchers.set(mutant.name, catchers.get(mutant.name) ?? catcherOf(modules, baseline, runner));
    }
    runner.close();
    const hunt = {
      validTests: baselines.reduce((count, { valid }) => count + valid.length, 0),
      invalidTests: baselines.flatMap(({ invalid }) => invalid),
      mutants: materials.mutants.map(({ name }) => ({
        name,
        ...(catchers.get(name) && { caughtBy: catchers.get(name) }),
      })),
    };
    return { hunt, uncertain: runner.uncertain };
  } catch (error) {
    runner.abandon();
    throw error;
  }
}
