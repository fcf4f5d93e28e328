// For a course only. No command of a handout imports this, and a handout has no suite or solution to give it.
import { type Routine, routinesOf } from '../../authoring/declarations';
import type { Files } from '../../basics/files';
import { InputError } from '../../basics/input-error';
import { didYouMean } from '../../basics/suggest';
import { oneLine, terminalSafe } from '../../basics/terminal-text';
import { count, listOf } from '../../basics/words';
import type { Evidence, TestResult } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
import { rolesOf } from '../../course/file-roles';
import { hintForTest } from '../../course/hints';
import { selectedTests } from '../../course/scheme';
import { ruleOf } from '../../reports/feedback/spec-rule';
import type { Examiner } from '../../runner/examiner';
import { failureLines, placeLines } from '../failure-view';
import type { Paint } from '../paint';
import { markedFiles, type StudentProject } from '../project';
import { commandFor } from './command-text';

/** The work in `starter/<id>/`, and what the hidden tests made of it. */
export interface Attempt {
  readonly assignment: Assignment;
  readonly project: StudentProject;
  readonly files: Files;
  readonly syntax: Evidence['syntax'];
  readonly tests: readonly TestResult[];
}

const isFailure = ({ verdict }: TestResult): boolean => verdict.kind !== 'passed';
const meetsStub = ({ verdict }: TestResult): boolean =>
  verdict.kind === 'failed' && verdict.cause === 'not-written';
const isSolved = ({ tests }: Attempt): boolean => tests.length > 0 && !tests.some(isFailure);
const tallyOf = (tests: readonly TestResult[]): string =>
  `${tests.filter((test) => !isFailure(test)).length} of ${tests.length}`;

export async function runHiddenTests(
  examiner: Examiner,
  assignment: Assignment,
  project: StudentProject,
): Promise<Attempt> {
  const { faults } = await examiner.survey(assignment.materials);
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  const files = markedFiles(project);
  const outcome = await examiner.examine(assignment.materials, files, { checks: ['tests'] });
  if (outcome.kind === 'error') throw new Error(outcome.message);
  return { assignment, project, files, syntax: outcome.evidence.syntax, tests: outcome.evidence.tests ?? [] };
}

/** A row for each part of the scheme, and then the first failure in full. */
export function hiddenTestLines(attempt: Attempt, paint: Paint): string[] {
  const { assignment, project, files, syntax, tests } = attempt;
  const { title, spec, scheme, hints, materials } = assignment;
  const rows = scheme
    .filter(({ kind }) => kind === 'tests')
    .map((row) => ({ row, own: selectedTests(row, tests) }));
  const width = Math.max(...rows.map(({ row }) => oneLine(row.title).length));
  const standing = [
    paint.bold(`${oneLine(title)}: ${tallyOf(tests)} hidden tests pass`),
    ...rows.map(({ row, own }) => {
      const box = own.every(meetsStub)
        ? paint.dim('[  ]')
        : own.some(isFailure)
          ? paint.bad('[!!]')
          : paint.good('[ok]');
      return `  ${box} ${oneLine(row.title).padEnd(width)}  ${tallyOf(own)}`;
    }),
    '',
  ];
  if (isSolved(attempt))
    return [...standing, `To compare with the solution, run: ${commandFor(project, 'compare')}`];

  const setting = { files, prefix: project.prefix, limits: materials.limits, paint };
  const next = (heading: string, body: readonly string[]): string[] => [
    ...standing,
    paint.bold(`Next: ${heading}`),
    ...body.map((line) => line && `  ${line}`),
  ];
  if (syntax[0])
    return next('mend a syntax error', [oneLine(syntax[0].message), ...placeLines(syntax[0], setting)]);
  const [first] = rows.flatMap(({ row, own }) =>
    own.filter((test) => isFailure(test) && !meetsStub(test)).map((test) => ({ row, test })),
  );
  if (first === undefined)
    return next('write what is missing', [`To see what, run: ${commandFor(project, 'check')}`]);
  const hint = hintForTest(hints, first.row, first.test.titles) ?? first.row.hint;
  const rule = ruleOf(spec, first.test);
  return next(oneLine(first.test.titles.join(' > ')), [
    ...failureLines(first.test, setting),
    ...(rule ? ['', oneLine(rule)] : []),
    ...(hint ? ['', paint.warn(`Hint: ${oneLine(hint)}`)] : []),
  ]);
}

/** Each function beside the solution's, and where the rest of the solution is. It refuses until every hidden test passes. */
export function comparisonLines(attempt: Attempt, name: string | undefined, paint: Paint): string[] {
  const { assignment, project, files, tests } = attempt;
  const { id, solution, shape } = assignment.materials;
  if (!isSolved(attempt)) {
    const advice = `To see the first that fails, run: ${commandFor(project, 'hidden')}`;
    throw new InputError(
      `${tallyOf(tests)} hidden tests pass. The solution is shown once they all do.\n${advice}`,
    );
  }
  const [models, own] = [routinesOf(solution, shape), routinesOf(files, shape)];
  const pairs = models.flatMap((model) => {
    const mine = own.find((routine) => routine.file === model.file && routine.name === model.name);
    return mine && model.isExported ? [{ model, mine }] : [];
  });
  const chosen = pairs.filter(({ model }) => name === undefined || [model.name, model.owner].includes(name));
  if (name !== undefined && chosen.length === 0)
    throw new InputError(
      `There is no "${name}" to compare.${didYouMean(
        name,
        pairs.map(({ model }) => model.name),
      )}`,
    );

  const listing = (label: string, folder: string, { file, line, node }: Routine): string[] => {
    const { text } = node.getSourceFile();
    const lines = text.slice(text.lastIndexOf('\n', node.getStart()) + 1, node.end).split('\n');
    const heading = `${label}, ${count(lines.length, 'line')}: ${folder}${file}:${line}`;
    return [paint.dim(oneLine(heading)), ...lines.map((code) => `  ${terminalSafe(code)}`), ''];
  };
  const sources = Object.keys(solution).filter(rolesOf(shape).isSource);
  return [
    ...chosen.flatMap(({ model, mine }) => [
      paint.bold(oneLine(model.name)),
      ...listing('Yours', project.prefix, mine),
      ...listing("The solution's", `solution/${id}/`, model),
    ]),
    'Both pass, so neither is the one right answer. Which is easier to read, and why?',
    `The whole solution is in solution/${id}/: ${listOf(sources)}.`,
  ];
}
