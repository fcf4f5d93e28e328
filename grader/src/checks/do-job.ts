import { SandboxSlot, type SandboxPool } from '../runtimes/sandboxes';
import type { CheckKind, Materials } from '../course/assignment';
import { isSourcePath, isTestPath } from '../course/project-shape';
import type { Evidence, TestResult } from './evidence';
import type { Job, JobResult, Plan } from './job';
import { CompiledProject } from './shared/compiling/compiled-project';

function hitWallClock(tests: readonly TestResult[] | undefined): boolean {
  return tests?.some(({ verdict }) => verdict.kind === 'stopped' && verdict.limit === 'wall-clock') ?? false;
}

async function survey(materials: Materials, sandboxes: SandboxPool, careful = false): Promise<JobResult> {
  const { surveyTests } = await import('./tests/check-tests');
  const { staticFaults } = await import('./static-faults');
  const found = await surveyTests(materials, sandboxes, careful);
  return {
    survey: { ...found, faults: [...found.faults, ...staticFaults(materials)] },
    uncertain: hitWallClock(found.tests) ? ['tests'] : [],
  };
}

/** Each check's tools are loaded when it is first needed, as some take a second to load. */
async function examine(
  materials: Materials,
  job: Extract<Job, { kind: 'examine' }>,
  sandboxes: SandboxPool,
): Promise<JobResult> {
  const { files, plan, assertions, careful = false } = job;
  const wants = (check: CheckKind): boolean => job.checks.includes(check);
  const syntax = new CompiledProject(files, materials.rescue).syntaxFaults(
    (path) => isSourcePath(path) || isTestPath(path),
  );
  const evidence: { -readonly [Part in keyof Evidence]: Evidence[Part] } = { syntax };
  const uncertain: CheckKind[] = [];

  if (wants('tests')) {
    const { checkTests } = await import('./tests/check-tests');
    evidence.tests = await checkTests(materials, files, plan as Plan, sandboxes, { assertions, careful });
  }
  if (wants('types')) evidence.types = (await import('./types/check-types')).checkTypes(materials, files);
  // What the student's own tests print is shown to the student, so they never share the hidden tests' process.
  const ownTestsSlot = new SandboxSlot(sandboxes, materials.limits.memoryMb);
  if (wants('mutants')) {
    const outcome = (await import('./mutants/check-mutants')).checkMutants(
      materials,
      files,
      sandboxes,
      ownTestsSlot,
    );
    evidence.mutants = outcome.hunt;
    if (outcome.uncertain) uncertain.push('mutants');
  }
  if (wants('coverage')) {
    const { checkCoverage } = await import('./coverage/check-coverage');
    evidence.coverage = await checkCoverage(materials, files, sandboxes, ownTestsSlot);
  }
  if (wants('lint')) evidence.lint = (await import('./lint/check-lint')).checkLint(materials, files);
  if (wants('structure'))
    evidence.structure = (await import('./structure/check-structure')).checkStructure(materials, files);
  if (hitWallClock(evidence.tests)) uncertain.push('tests');
  if (hitWallClock(evidence.coverage?.tests)) uncertain.push('coverage');
  return { evidence, uncertain };
}

/** Does one job in this process, and leaves none of its sandboxes running. It throws only for the grader's own faults. */
export async function doJob(materials: Materials, job: Job, sandboxes: SandboxPool): Promise<JobResult> {
  try {
    return await (job.kind === 'survey'
      ? survey(materials, sandboxes, job.careful)
      : examine(materials, job, sandboxes));
  } finally {
    sandboxes.closeGiven();
  }
}
