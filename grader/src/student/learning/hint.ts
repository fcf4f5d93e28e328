import { InputError } from '../../basics/input-error';
import { functionOf } from '../../course/hint-steps';
import { checkOnce } from '../check';
import { whatWasMeant } from '../meant-name';
import { openOneOffExaminer } from '../one-off-examiner';
import { paintFor } from '../paint';
import type { Step } from '../progress';
import { isDone, type Report, tellingFailure } from '../progress-view';
import { markedFiles, type StudentProject } from '../project';
import { testReport } from '../test-report';
import { USUAL_COLUMNS } from '../window';
import { commandFor } from './command-text';
import { hintLines, LAST_STEP } from './hint-view';

export interface HintRequest {
  readonly name?: string;
  /** From 1, the question alone, to 3. */
  readonly depth: number;
}

export function readHintRequest(project: StudentProject, words: readonly string[]): HintRequest {
  const [numbers, names] = [true, false].map((isNumber) =>
    words.filter((word) => /^\d+$/.test(word) === isNumber),
  );
  const depth = Number(numbers[0] ?? 1);
  if (numbers.length > 1 || names.length > 1 || names[0]?.startsWith('-') || depth < 1 || depth > LAST_STEP) {
    throw new InputError(
      `A hint has ${LAST_STEP} steps: 1 is a question, 2 is the rule, and 3 is a call to try.\n` +
        `For the next thing to do:  ${commandFor(project, 'hint', '2')}\n` +
        `For any function:          ${commandFor(project, 'hint', 'NAME 2')}`,
    );
  }
  return { name: names[0], depth };
}

/** The step that was asked about, or else the one that `check` would show. Nothing, while the code cannot run. */
export function stepToHint({ steps, evidence, brief }: Report, name: string | undefined): Step | undefined {
  const named = steps.filter((step) => name === undefined || functionOf(step.name) === name);
  if (name !== undefined && named.length === 0) {
    const names = [...new Set(steps.map((step) => functionOf(step.name)))];
    throw new InputError(`There is no "${name}" to ask about.${whatWasMeant(name, names, brief.materials)}`);
  }
  if (evidence.syntax.length > 0 || evidence.coverage?.tests.some(({ titles }) => titles.length === 0))
    return undefined;
  const failing = named.find(tellingFailure);
  if (name === undefined) return failing ?? named.find((step) => !isDone(step));
  return failing ?? named.findLast(({ state }) => state !== 'not started') ?? named[0];
}

/** `hint` on the real terminal, the same in a handout and in a course. */
export async function runHint(project: StudentProject, words: readonly string[]): Promise<void> {
  const request = readHintRequest(project, words);
  const [paint, columns] = [paintFor(process.stdout), process.stdout.columns || USUAL_COLUMNS];
  const examiner = await openOneOffExaminer();
  try {
    const report = await testReport(examiner, project, markedFiles(project));
    const step = stepToHint(report, request.name);
    if (step) return console.log(hintLines(project, report, step, request, { paint, columns }).join('\n'));
    const window = { columns, rows: process.stdout.rows || Infinity };
    console.log(await checkOnce(examiner, project, { paint, showHint: true, window }));
  } finally {
    await examiner.close();
  }
}
