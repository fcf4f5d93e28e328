import { posix } from 'node:path';
import type { Materials } from '../../course/assignment';
import { importsIn } from '../../course/code-text';
import { isCode } from '../../course/file-roles';
import { isRelative } from '../../runtimes/resolve';

const EVALUATES = /\beval\s*[()]|\bFunction\s*\(/;
/** Any other import may be a way to run text, as `vm`, jsdom and rewire are. */
const ONLY_READS =
  /^(node:)?(fs|path|url|os|util|assert|test|process|mocha|vitest|chai|sinon|@jest|acorn(-walk)?|esprima|@babel\/parser)(\/|$)/;

/**
 * A suite runs in the grader's own process. If it reads the source as text and has the means to run that, a student's
 * code would run there, with no sandbox.
 * @param sourceRead The student's files that the suite read.
 */
export function sourceRunFault(
  { suites, support }: Materials,
  suite: string,
  sourceRead: readonly string[],
): string | undefined {
  if (sourceRead.length === 0) return undefined;
  const helpers = Object.entries(support).flatMap(([file, text]) => (isCode(file) ? text : []));
  const mayRun = (text: string): boolean =>
    EVALUATES.test(text) || importsIn(text).some((name) => !isRelative(name) && !ONLY_READS.test(name));
  if (![suites[suite], ...helpers].some(mayRun)) return undefined;
  return `${suite}: it reads ${posix.basename(sourceRead[0])} as text and may run it, which is safe only under "together".`;
}
