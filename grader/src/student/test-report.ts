import type { Brief } from '../authoring/brief';
import { type Files, filesWhere } from '../basics/files';
import { isCopy } from '../checks/practice/evidence';
import { dialectOf } from '../checks/shared/compiling/dialect';
import { refusedImports } from '../checks/shared/compiling/refused-imports';
import { explainFailures, explainSyntax, suspectLines } from '../checks/shared/slips/explain-failures';
import { rolesOf } from '../course/file-roles';
import type { Examiner } from '../runner/examiner';
import { withBreaches } from './breaches';
import { runTests, stepsOf } from './progress';
import type { Report } from './progress-view';
import type { StudentProject } from './project';

/** The brief that the tests are run by. Its starter has just the public tests, since that is how they are known. */
export function briefFor({ brief, isPublic }: StudentProject, files: Files): Brief {
  const { shape, starter: whole, together = [] } = brief.materials;
  if (isPublic === undefined && together.length === 0) return brief;
  const { isWork, isTestFile } = rolesOf(shape);
  const given = isPublic
    ? {
        ...filesWhere(whole, (file) => !isTestFile(file) && (!isWork(file) || file in files)),
        ...filesWhere(files, (file) => isTestFile(file) && isPublic(file)),
      }
    : whole;
  // These suites need the project's own runner, so they are left to npm test.
  const starter = filesWhere(given, (file) => !together.includes(file));
  return { ...brief, materials: { ...brief.materials, starter } };
}

export const filesToRun = ({ brief }: StudentProject, work: Files): Files =>
  filesWhere(work, (file) => !brief.materials.together?.includes(file));

export async function testReport(examiner: Examiner, project: StudentProject, work: Files): Promise<Report> {
  const files = filesToRun(project, work);
  const brief = briefFor(project, files);
  const { syntax, coverage, practice } = await runTests(examiner, brief, files, 'practice');
  const attempt = { materials: brief.materials, files, syntax };
  const originals = (coverage?.tests ?? []).filter((test) => !isCopy(test, brief.materials));
  const explained = await explainFailures(
    originals,
    attempt,
    async (code) => (await runTests(examiner, brief, code)).coverage?.tests ?? [],
  );
  const { tests, others } = withBreaches(explained, practice?.breaches ?? [], attempt);
  return {
    brief,
    steps: stepsOf(brief, files, tests),
    evidence: { syntax, coverage: coverage && { ...coverage, tests }, practice },
    syntaxSlip: syntax[0] && explainSyntax(attempt, syntax[0]),
    suspects: suspectLines(attempt),
    refused: refusedImports(files, dialectOf(brief.materials)),
    breaches: others,
    copies: (coverage?.tests.length ?? 0) - originals.length,
    unrun: project.unrun?.() ?? [],
  };
}
