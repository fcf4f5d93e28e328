import type { Brief } from '../authoring/brief';
import { isCopy, type OwnMutation } from '../checks/practice/evidence';
import { dialectOf } from '../checks/shared/compiling/dialect';
import { refusedImports } from '../checks/shared/compiling/refused-imports';
import { explainFailures, explainSyntax, suspectLines } from '../checks/shared/slips/explain-failures';
import { type Files, filesWhere } from '../basics/files';
import { rolesOf } from '../course/file-roles';
import type { Examiner } from '../runner/examiner';
import { withBreaches } from './breaches';
import { focusedOn, requireKnown } from './focus';
import { commandFor } from './learning/command-text';
import { mutationLines } from './mutation-view';
import { runTests, stepsOf } from './progress';
import type { Report } from './progress-view';
import { markedFiles, type StudentProject } from './project';
import { viewOf, type ViewOptions } from './report-view';
import { fits, linesThatFit, USUAL_COLUMNS, type Window, wrapLines } from './window';

/** The brief that the tests are run by. Its starter has just the public tests, since that is how they are known. */
function briefFor({ brief, isPublic }: StudentProject, files: Files): Brief {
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

const filesToRun = ({ brief }: StudentProject, work: Files): Files =>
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

interface Look extends Pick<ViewOptions, 'paint'> {
  readonly window?: Window;
  /** The one function or class to look at. */
  readonly name?: string;
}

/** The progress view, once. While there is a fault to mend, it is cut to fit `window`, so that the cause stays in sight. */
export async function checkOnce(
  examiner: Examiner,
  project: StudentProject,
  { paint, showHint, window, name }: Look & Pick<ViewOptions, 'showHint'>,
): Promise<string> {
  const files = markedFiles(project);
  const tested = await testReport(examiner, project, files);
  if (name !== undefined) requireKnown(name, tested, files);
  const report =
    name === undefined ? await withStaticChecks(examiner, tested, project, files) : focusedOn(name, tested);
  const columns = window?.columns ?? USUAL_COLUMNS;
  const view = viewOf(report, project, files, {
    paint,
    showHint,
    askForHint: `run: ${name === undefined ? project.hintCommand : commandFor(project, 'hint', name)}`,
    columns,
  });
  // One row is for the prompt.
  if (window === undefined || !view.isFault || fits(view.whole, { columns, rows: window.rows - 1 }))
    return wrapLines(view.whole, columns).join('\n');
  const option = project.isInCourse || name !== undefined ? '--all' : '-- --all';
  const footer = wrapLines(['', paint.dim(`To see the rest, end the command with ${option}`)], columns);
  return [...linesThatFit(view.short, { columns, rows: window.rows - 1 - footer.length }), ...footer].join(
    '\n',
  );
}

/** Tries small changes to the student's code on their own tests, and shows those that the tests miss. */
export async function mutateOnce(
  examiner: Examiner,
  project: StudentProject,
  { paint, window, name, showsAll }: Look & { readonly showsAll: boolean },
): Promise<string> {
  const files = filesToRun(project, markedFiles(project));
  const brief = briefFor(project, files);
  if (name !== undefined) requireKnown(name, { brief, steps: [] }, files);
  // In a course the student has written over the stubs, so only what the solution has too is known to be given.
  const isGiven = (file: string): boolean =>
    !project.front || !(file in project.front) || project.front[file] === files[file];
  const starter = filesWhere(brief.materials.starter, isGiven);
  const materials = { ...brief.materials, starter, practice: { mutate: { only: name } } };
  const { practice } = await runTests(examiner, { materials }, files, 'practice');
  const lines = mutationLines(practice?.mutation as OwnMutation, project, { paint, only: name, showsAll });
  return wrapLines(lines, window?.columns ?? USUAL_COLUMNS).join('\n');
}
