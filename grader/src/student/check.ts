import type { Brief } from '../authoring/brief';
import type { Evidence } from '../checks/evidence';
import { dialectOf } from '../checks/shared/compiling/dialect';
import { refusedImports } from '../checks/shared/compiling/refused-imports';
import { type Files, filesWhere } from '../basics/files';
import { rolesOf } from '../course/file-roles';
import { oneLine } from '../basics/terminal-text';
import type { Examiner } from '../runner/examiner';
import { checkRows, rowLines, unknownLines } from './checks-view';
import { type Paint, wrap } from './paint';
import { runTests, stepsOf } from './progress';
import { nextLines, type Report, stepLines } from './progress-view';
import { markedFiles, type StudentProject } from './project';

/** Runs the public test files apart from the student's own, so that they add nothing to coverage. */
async function runApart(
  examiner: Examiner,
  brief: Brief,
  files: Files,
  isPublic: (file: string) => boolean,
): Promise<Evidence> {
  const { isWork, isTestFile } = rolesOf(brief.materials.shape);
  const starter = filesWhere(brief.materials.starter, (file) => !isWork(file));
  const bare = { ...brief, materials: { ...brief.materials, starter } };
  const run = (wanted: boolean): Promise<Evidence> =>
    runTests(
      examiner,
      bare,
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
  const evidence = await (isPublic
    ? runApart(examiner, brief, files, isPublic)
    : runTests(examiner, brief, files));
  const steps = stepsOf(brief, files, evidence.coverage?.tests ?? []);
  return { brief, steps, evidence, refused: refusedImports(files, dialectOf(brief.materials)) };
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

export interface ViewOptions {
  readonly paint: Paint;
  readonly showHint: boolean;
  /** How to ask for the hint, such as "press h". */
  readonly askForHint: string;
  /** Leaves out what is finished, to fit a small window. */
  readonly isShort?: boolean;
}

export function reportLines(
  report: Report,
  project: StudentProject,
  files: Files,
  options: ViewOptions,
): string[] {
  const { paint, showHint, askForHint, isShort = false } = options;
  const { starter, limits } = project.brief.materials;
  const setting = { files: { ...starter, ...files }, prefix: project.prefix, limits, paint };
  const rows = checkRows(report, project.prefix);
  const next = nextLines(report, setting);
  const isFinished = report.steps.every(({ state }) => state === 'passing' || state === 'written');
  const unmet = isFinished && !next.hint ? rows.find((row) => row.isGood === false && row.hint) : undefined;
  const hint = next.hint ?? unmet?.hint;
  const topic = unmet ? ` on ${unmet.label.toLowerCase()}` : '';
  const hintLines = showHint
    ? wrap(hint ? `Hint: ${oneLine(hint)}` : 'There is no hint for this.').map(paint.warn)
    : hint && !isShort
      ? [paint.dim(`For a hint${topic}, ${askForHint}`)]
      : [];
  const sections = [
    stepLines(report, paint, isShort),
    rowLines(isShort ? rows.filter(({ isGood }) => isGood === false) : rows, setting, isShort),
    isShort ? [] : unknownLines(report).map(paint.dim),
    next.lines,
    hintLines,
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

/** The whole progress view, once. */
export async function checkOnce(
  examiner: Examiner,
  project: StudentProject,
  options: Pick<ViewOptions, 'paint' | 'showHint'>,
): Promise<string> {
  const files = markedFiles(project);
  const report = await withStaticChecks(examiner, await testReport(examiner, project, files), project, files);
  return reportLines(report, project, files, { ...options, askForHint: `run: ${project.hintCommand}` }).join(
    '\n',
  );
}
