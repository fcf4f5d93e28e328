import { type Files, filesWhere } from '../basics/files';
import type { Evidence } from '../checks/evidence';
import { rolesOf } from '../course/file-roles';
import type { Examiner } from '../runner/examiner';
import type { Report } from './progress-view';
import type { StudentProject } from './project';

export type StaticEvidence = Pick<Evidence, 'types' | 'lint' | 'structure'>;

export function withStatic(report: Report, found: StaticEvidence): Report {
  return { ...report, evidence: { ...report.evidence, ...found } };
}

/** Types, lint and structure. They are slow to warm up, so `watch` shows the tests first, and `check` starts these first. */
export async function staticChecks(
  examiner: Examiner,
  { brief: { materials }, front }: StudentProject,
  files: Files,
): Promise<StaticEvidence> {
  // Where the student has written over the starter's sources, the faults in them are the student's own.
  const provided = filesWhere(materials.starter, (file) => !rolesOf(materials.shape).isSource(file));
  const given = front ? { ...materials, starter: { ...provided, ...front } } : materials;
  const checks = (['types', 'lint', 'structure'] as const).filter(
    (kind) => materials.checks.includes(kind) || (kind !== 'lint' && !materials.shape.adopted),
  );
  // In a worker, which can be replaced if a tool is interrupted.
  const outcome = await examiner.examine({ ...given, typesSoon: true }, files, { checks, syntax: false });
  if (outcome.kind === 'error') throw new Error(outcome.message);
  const { types, lint, structure } = outcome.evidence;
  return { types, lint, structure };
}
