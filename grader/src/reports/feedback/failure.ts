import type { Call, FailureCause, Shown, SourceLine, TestResult, Verdict } from '../../checks/evidence';
import type { Block } from '../blocks';
import { differingCells } from '../grids';
import { firstDifference } from './text-difference';
import { lackInWords } from '../../marking/lacked-package';

const causes: Record<FailureCause, string> = {
  'wrong-result': 'wrong result',
  threw: 'threw an error',
  'not-written': 'not written yet',
  'missing-export': 'something that the spec names is not exported',
  'syntax-error': 'a syntax error stopped the code from running',
  'load-error': 'the file failed as it loaded',
  'refused-import': 'uses something that the marking sandbox lacks',
  'read-input': 'waited for input; code that starts a game must not run when its file is imported',
  'never-settled': 'a promise never settled',
  exited: 'ended the process',
  crashed: 'crashed',
  'forged-value': 'returned a value that poses as a matcher',
};

const limits = {
  time: 'ran out of time; look for a loop that never ends',
  memory: 'ran out of memory',
  output: 'printed or returned too much',
  traffic:
    "met the marking sandbox's limit on calls and timers; either something never ends, or the test is too large",
  'wall-clock': 'never finished',
};

export function placeOf(at: SourceLine): string {
  return `${at.file}:${at.line}`;
}

/** The kind of failure and the student's line. The grader chose every word, so it can reveal no hidden input. */
export function safeOutcome(verdict: Verdict): string {
  if (verdict.kind === 'passed') return 'passed';
  let what = verdict.kind === 'failed' ? causes[verdict.cause] : limits[verdict.limit];
  if (verdict.lacks !== undefined) {
    const lack = lackInWords(verdict.lacks);
    const isTheCause = verdict.kind === 'failed' && verdict.cause === 'refused-import';
    what = isTheCause ? `uses ${lack}` : `${what}, after reaching for ${lack}`;
  }
  return verdict.at ? `${what} (${placeOf(verdict.at)})` : what;
}

function callBlocks({ name, args }: Call): Block[] {
  const label = (index: number): string => `argument ${index + 1}`;
  const grids = args.flatMap(({ grid }, index) =>
    grid ? { label: label(index), rows: grid, marked: [] } : [],
  );
  const written = args.map((arg, index) => (arg.grid ? `‹${label(index)}›` : arg.text));
  const call: Block = { kind: 'code', text: `Call: ${name}(${written.join(', ')})` };
  return grids.length > 0 ? [call, { kind: 'grids', grids }] : [call];
}

function comparisonBlocks(expected: Shown, actual: Shown): Block[] {
  if (expected.grid && actual.grid) {
    const grids = [
      { label: 'Expected', rows: expected.grid, marked: differingCells(expected.grid, actual.grid) },
      { label: 'Actual', rows: actual.grid, marked: differingCells(actual.grid, expected.grid) },
    ];
    if (grids.some(({ marked }) => marked.length > 0)) return [{ kind: 'grids', grids }];
  }
  return [{ kind: 'code', text: `Expected: ${expected.text}\nActual:   ${actual.text}` }];
}

/** Everything about a failure. It can hold hidden inputs, and text that the student's code produced. */
export function failureDetails({ verdict, output }: TestResult): Block[] {
  if (verdict.kind === 'passed') return [];
  const blocks = verdict.call ? callBlocks(verdict.call) : [];
  if (verdict.kind === 'failed') {
    const { expected, actual, message } = verdict;
    const compared = expected && actual ? comparisonBlocks(expected, actual) : [];
    // A grid says all that Jest's long diff of it would.
    const text = compared[0]?.kind === 'grids' ? message.split('\n')[0] : message;
    const repeatsValues = compared[0]?.kind === 'code' && /^Expected.*\nReceived/m.test(message);
    if (text.trim() !== '') blocks.push({ kind: 'code', text });
    if (!repeatsValues) blocks.push(...compared);
    const difference = expected && actual && firstDifference(expected.text, actual.text);
    if (difference) blocks.push({ kind: 'paragraph', text: difference });
  }
  if (output) blocks.push({ kind: 'code', text: `Printed:\n${output}` });
  return blocks;
}
