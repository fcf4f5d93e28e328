import type { Job, JobResult } from '../checks/job';
import type { CheckKind } from '../course/assignment';

/** A worker takes seconds to load and warm the tools for these, and then little for each student. */
export const TOOL_CHECKS: readonly CheckKind[] = ['types', 'lint'];

export function usesTools(job: Job): boolean {
  return job.kind === 'examine' && job.checks.some((kind) => TOOL_CHECKS.includes(kind));
}

/** A job as the part that needs those tools and the rest, so that few workers have to load them. */
export function halvesOf(job: Job): Job[] {
  if (job.kind !== 'examine') return [job];
  const tools = job.checks.filter((kind) => TOOL_CHECKS.includes(kind));
  const rest = job.checks.filter((kind) => !TOOL_CHECKS.includes(kind));
  if (tools.length === 0 || rest.length === 0) return [job];
  return [
    { ...job, checks: tools, plan: undefined, syntax: false },
    { ...job, checks: rest },
  ];
}

export function joined([tools, rest]: readonly JobResult[]): JobResult {
  if (rest === undefined) return tools;
  return {
    evidence: rest.evidence && { ...tools.evidence, ...rest.evidence },
    uncertain: [...tools.uncertain, ...rest.uncertain],
    unsteady: [...(tools.unsteady ?? []), ...(rest.unsteady ?? [])],
    readOutside: tools.readOutside || rest.readOutside,
    toolStopped: tools.toolStopped || rest.toolStopped,
  };
}
