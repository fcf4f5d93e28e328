import type { Brief } from '../authoring/brief';
import type { Evidence } from '../checks/evidence';
import { dialectOf } from '../checks/shared/compiling/dialect';
import { refusedImports } from '../checks/shared/compiling/refused-imports';
import { explainFailures, explainSyntax, suspectLines } from '../checks/shared/slips/explain-failures';
import { type Files, filesWhere } from '../basics/files';
import { rolesOf } from '../course/file-roles';
import type { Examiner } from '../runner/examiner';
import { runTests, stepsOf } from './progress';
import type { Report } from './progress-view';
import { markedFiles, type StudentProject } from './project';
import { viewOf, type ViewOptions } from './report-view';
import { fits, linesThatFit, USUAL_COLUMNS, type Window, wrapLines } from './window';

/** Runs the public test files apart from the student's own, so that they add nothing to coverage. */
async function runApart(
  examiner: Examiner,
  brief: Brief,
  files: Files,
  isPublic: (file: string) => boolean,
): Promise<Evidence> {
  const { isWork, isTestFile } = rolesOf(brief.materials.shape);
  const starter = filesWhere(brief.materials.starter, (file) => !isWork(file));
  const publicFiles = filesWhere(files, (file) => isTestFile(file) && isPublic(file));
  const withStarter = (tests: Files): Brief => ({
    ...brief,
    materials: { ...brief.materials, starter: { ...starter, ...tests } },
  });
  const run = (wanted: boolean): Promise<Evidence> =>
    runTests(
      examiner,
      withStarter(wanted ? publicFiles : {}),
      filesWhere(files, (file) => !isTestFile(file) || isPublic(file) === wanted),
    );
  const [given, own] = await Promise.all([run(true), run(false)]);
  const tests = [
    ...(given.coverage?.tests ?? []).map((test) => ({ ...test, given: true })),
    ...(own.coverage?.tests ?? []),
  ];
  return { syntax: [...own.syntax, ...given.syntax], coverage: own.coverage && { ...own.coverage, tests } };
}

export async function testReport(
  examiner: Examiner,
  { brief: whole, isPublic }: StudentProject,
  work: Files,
): Promise<Report> {
  // These suites need the project's own runner, so they are left to npm test.
  const isApart = (file: string): boolean => !whole.materials.together?.includes(file);
  const starter = filesWhere(whole.materials.starter, isApart);
  const brief = whole.materials.together?.length
    ? { ...whole, materials: { ...whole.materials, starter } }
    : whole;
  const files = filesWhere(work, isApart);
  const run = (code: Files): Promise<Evidence> =>
    isPublic ? runApart(examiner, brief, code, isPublic) : runTests(examiner, brief, code);
  const { syntax, coverage } = await run(files);
  const attempt = { materials: brief.materials, files, syntax };
  const tests = await explainFailures(
    coverage?.tests ?? [],
    attempt,
    async (code) => (await run(code)).coverage?.tests ?? [],
  );
  const evidence = { syntax, coverage: coverage && { ...coverage, tests } };
  const steps = stepsOf(brief, files, evidence.coverage?.tests ?? []);
  return {
    brief,
    steps,
    evidence,
    syntaxSlip: syntax[0] && explainSyntax(attempt, syntax[0]),
    suspects: suspectLines(attempt),
    refused: refusedImports(files, dialectOf(brief.materials)),
  };
}

/** Adds types, lint and structure. They are slower to warm up, so `watch` shows the tests first. */
export async function withStaticChecks(
  examiner: Examiner,
  report: Report,
  { brief: { materials }, front }: StudentProject,
  files: Files,
): Promise<Report> {
  // Where the student has written over the starter's sources, the faults in them are the student's own.
  const provided = filesWhere(materials.starter, (file) => !rolesOf(materials.shape).isSource(file));
  const given = front ? { ...materials, starter: { ...provided, ...front } } : materials;
  const checks = (['types', 'lint', 'structure'] as const).filter(
    (kind) => materials.checks.includes(kind) || (kind !== 'lint' && !materials.shape.adopted),
  );
  // In a worker, which can be replaced if a tool is interrupted.
  const outcome = await examiner.examine(given, files, { checks });
  if (outcome.kind === 'error') throw new Error(outcome.message);
  const { types, lint, structure } = outcome.evidence;
  return { ...report, evidence: { ...report.evidence, types, lint, structure } };
}

/** The progress view, once. While there is a fault to mend, it is cut to fit `window`, so that the cause stays in sight. */
export async function checkOnce(
  examiner: Examiner,
  project: StudentProject,
  { paint, showHint, window }: Pick<ViewOptions, 'paint' | 'showHint'> & { readonly window?: Window },
): Promise<string> {
  const files = markedFiles(project);
  const report = await withStaticChecks(examiner, await testReport(examiner, project, files), project, files);
  const columns = window?.columns ?? USUAL_COLUMNS;
  const view = viewOf(report, project, files, {
    paint,
    showHint,
    askForHint: `run: ${project.hintCommand}`,
    columns,
  });
  // One row is for the prompt.
  if (window === undefined || !view.isFault || fits(view.whole, { columns, rows: window.rows - 1 }))
    return wrapLines(view.whole, columns).join('\n');
  const option = project.hintCommand.includes(' -- ') ? '--all' : '-- --all';
  const footer = wrapLines(['', paint.dim(`To see the rest, end the command with ${option}`)], columns);
  return [...linesThatFit(view.short, { columns, rows: window.rows - 1 - footer.length }), ...footer].join(
    '\n',
  );
}
