import type { Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import { SandboxSlot, type SandboxPool } from '../../runtimes/sandboxes';
import type { Evidence, Verdict } from '../evidence';
import type { Plan } from '../job';
import { MOST_STEPS } from './counter';
import type { Diagnosis } from './evidence';
import { ProbedProgram } from './probed-program';
import { namesItsCause, reportedCauses } from './reported-causes';
import { Rerunner, type Rerun } from './rerun';
import { Search } from './search';
import { trace } from './spectrum';

/** What running the tests again with probes may cost: see `COSTS`. */
const TRACING_BUDGET = 40_000;
const MOST_TESTS_WITH_CALLS = 25;

/** A test that was stopped is given few steps, since it would use them all. */
function stepsFor(verdict: Verdict): number {
  return verdict.kind === 'stopped' ? MOST_STEPS / 20 : MOST_STEPS;
}

/** Groups the failed hidden tests by cause, and locates each cause. */
export async function diagnose(
  materials: Materials,
  files: Files,
  evidence: Evidence,
  plan: Plan,
  sandboxes: SandboxPool,
): Promise<Diagnosis> {
  const { tests = [] } = evidence;
  const program = new ProbedProgram(materials, files);
  const reported = reportedCauses(evidence, plan, program, files);
  const wanted = [...tests.entries()].filter(([, { verdict }]) => !namesItsCause(verdict));
  const failed = wanted.filter(([, { verdict }]) => verdict.kind !== 'passed').map(([index]) => index);
  if (failed.length === 0 || program.units.length === 0) return { causes: reported, calls: {} };

  const slot = new SandboxSlot(sandboxes, materials.limits.memoryMb);
  const rerunner = new Rerunner(materials, files, plan, tests, slot);
  const reruns = new Map<number, Rerun>();
  await rerunner.run({
    variants: [0],
    onEnd: (test, _variant, rerun) => rerun && reruns.set(test, rerun),
    scripts: program.scripts(),
    limits: new Map(wanted.map(([index, { verdict }]) => [index, stepsFor(verdict)])),
    budget: TRACING_BUDGET,
    tracing: new Set(failed.slice(0, MOST_TESTS_WITH_CALLS)),
  });
  const traced = [...reruns].map(([index, rerun]) => trace(program, index, tests[index], rerun));
  const found = await new Search(program, rerunner, files, traced).causes();
  slot.close();
  const calls = [...reruns].flatMap(([index, rerun]) =>
    rerun.calls.length > 0 ? [[index, rerun.calls]] : [],
  );
  return { causes: [...reported, ...found], calls: Object.fromEntries(calls) };
}
