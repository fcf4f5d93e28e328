import ts from 'typescript';
import { stepName, withSteps } from '../../../../../starter/shared/guard/compile';
import { within, type Code } from '../../../../../starter/shared/slips/code';
import type { Files } from '../../../basics/files';
import type { SourceLine, TestResult } from '../../evidence';

const MOST_TURNS = 100_000;
const REPORT = /Endless loop (\d+):(\d+)/;

/** The files that have loops, with each loop made to throw its own place once it has gone round too often. */
export function withCountedLoops(code: Code, unparsed: readonly string[]): Files {
  const counted = code.trees.flatMap((tree, index) => {
    if (
      unparsed.includes(tree.fileName) ||
      !within(tree).some((node) => ts.isIterationStatement(node, false))
    )
      return [];
    const step = `function ${stepName}(line, turns) { if (turns > ${MOST_TURNS}) throw new Error('Endless loop ${index}:' + line); }`;
    return [[tree.fileName, `${withSteps(tree)}\n${step}\n`]];
  });
  return Object.fromEntries(counted);
}

/** The loop that ended a test of the counted files. */
export function reportedLoop(code: Code, { verdict }: TestResult): SourceLine | undefined {
  const [, index, line] = (verdict.kind === 'failed' && REPORT.exec(verdict.message)) || [];
  const tree = code.trees[Number(index)];
  return tree && { file: tree.fileName, line: Number(line) };
}
