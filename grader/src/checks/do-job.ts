import { SandboxSlot, type SandboxPool } from '../runtimes/sandboxes';
import type { CheckKind, Materials } from '../course/assignment';
import { dialectOf } from './shared/compiling/dialect';
import { allChecks, checks } from './all-checks';
import type { Evidence } from './evidence';
import type { Job, JobResult } from './job';
import { CompiledProject } from './shared/compiling/compiled-project';
import { readsOutside } from './tests/outside-reads';

/** Mistakes in the checks' settings, each as `file: what to do`. */
export async function settingFaults(materials: Materials): Promise<string[]> {
  const faults = await Promise.all(allChecks.map((check) => check.settingFaults?.(materials) ?? []));
  return faults.flat().map((fault) => `specs/${materials.id}/assignment.yaml: ${fault}`);
}

async function survey(materials: Materials, job: Job, sandboxes: SandboxPool): Promise<JobResult> {
  const { surveyBothWays } = await import('./tests/both-ways');
  const { survey: found, uncertain } = await surveyBothWays(materials, sandboxes, job);
  return {
    survey: { ...found, faults: [...found.faults, ...(await settingFaults(materials))] },
    uncertain: uncertain ? ['tests'] : [],
  };
}

async function examine(
  materials: Materials,
  job: Extract<Job, { kind: 'examine' }>,
  sandboxes: SandboxPool,
): Promise<JobResult> {
  const { files, plan, assertions, careful = false, uncontained = false } = job;
  const dialect = dialectOf(materials);
  const syntax = new CompiledProject(files, dialect, materials.rescue).syntaxFaults(
    (path) => job.syntax !== false && (dialect.roles.isSource(path) || dialect.roles.isTestCode(path)),
  );
  const ownTestsSlot = new SandboxSlot(sandboxes, materials.limits.memoryMb);
  let evidence: Evidence = { ...job.known, syntax };
  const uncertain: CheckKind[] = [];
  const unsteady: CheckKind[] = [];
  for (const kind of job.checks) {
    const check = checks[kind];
    const result = await check.run({
      materials,
      files,
      evidence,
      sandboxes,
      ownTestsSlot,
      plan,
      assertions,
      careful,
      uncontained,
    });
    evidence = { ...evidence, [kind]: result.evidence };
    if (result.uncertain || check.needs?.some((need) => uncertain.includes(need))) uncertain.push(kind);
    if (result.unsteady || check.needs?.some((need) => unsteady.includes(need))) unsteady.push(kind);
  }
  return { evidence, uncertain, unsteady };
}

/** Does one job in this process, and leaves none of its sandboxes running. It throws only for the grader's own faults. */
export async function doJob(materials: Materials, job: Job, sandboxes: SandboxPool): Promise<JobResult> {
  try {
    const result = await (job.kind === 'survey'
      ? survey(materials, job, sandboxes)
      : examine(materials, job, sandboxes));
    return readsOutside(materials) ? { ...result, readOutside: true } : result;
  } finally {
    sandboxes.closeGiven();
  }
}
