import type { Files } from '../../../basics/files';
import type { FailureCause, SourceLine, Verdict } from '../../evidence';
import { TIMED_OUT } from './own-project';
import type { OwnVerdict } from './run-suite';

const LONGEST_MESSAGE = 4000;
const STACK_LINE = /^\s*at .*(:\d+:\d+|<anonymous>|\(index \d+)\)?$/;
const FRAME = /(?:^\s*at (?:[^(]*\()?|^)([^()]+?):(\d+)(?::\d+)?\)?$/;

const CAUSES: readonly (readonly [RegExp, FailureCause])[] = [
  [/Not written yet/, 'not-written'],
  [TIMED_OUT, 'never-settled'],
  [/AssertionError|^(Error: )?expect[(.]|^Error: expected |TestingLibraryElementError/m, 'wrong-result'],
];

function causeOf({ cut, message = '' }: OwnVerdict): FailureCause {
  if (cut === 'exited') return 'exited';
  if (cut === 'not-reached') return /\bSyntaxError\b/.test(message) ? 'syntax-error' : 'load-error';
  return CAUSES.find(([pattern]) => pattern.test(message))?.[1] ?? 'threw';
}

/** The stack is the code's own word, so a frame counts only if it is a real line of a real file. */
function placeIn(lines: readonly string[], program: Files): SourceLine | undefined {
  for (const text of lines) {
    const [, file = '', written] = FRAME.exec(text.slice(0, 500)) ?? [];
    const line = Number(written);
    if (Object.hasOwn(program, file) && line >= 1 && line <= program[file].split('\n').length)
      return { file, line };
  }
  return undefined;
}

/** A runner's word on a test, as evidence. A test that was skipped has not passed. */
export function verdictOf(test: OwnVerdict, program: Files): Verdict {
  const { status, cut, message } = test;
  if (status === 'passed') return { kind: 'passed' };
  if (cut !== undefined && cut !== 'exited' && cut !== 'not-reached') return { kind: 'stopped', limit: cut };
  const lines = (message ?? (cut === 'exited' ? 'The process ended.' : 'The test did not run.')).split('\n');
  const at = placeIn(lines, program);
  const text = lines.filter((line) => !STACK_LINE.test(line.slice(0, 500))).join('\n');
  return {
    kind: 'failed',
    cause: causeOf(test),
    message: text.trim().slice(0, LONGEST_MESSAGE),
    ...(at && { at }),
  };
}
