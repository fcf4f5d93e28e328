import type { Files } from '../../../basics/files';
import { moduleScript } from '../../../runtimes/subject-process';
import type { Compiled } from '../compiling/compile';
import type { Dialect } from '../compiling/dialect';
import { CompiledProject } from '../compiling/compiled-project';

/** Text with no line break in it, to go at an offset in a file's compiled code. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
}

export interface Rewritten {
  readonly compiled: Compiled;
  /** Where an offset in the old code is in the new script. It comes before any text that was inserted there. */
  offsetInScript(at: number): number;
}

/** How many of these sorted numbers are less than a limit. */
function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A compiled file with text inserted. Places in it still lead back to the lines of the source. */
export function withInsertions(original: Compiled, insertions: readonly Insertion[]): Rewritten {
  const sorted = insertions.toSorted((a, b) => a.at - b.at);
  const oldOffsets = sorted.map(({ at }) => at);
  const newOffsets: number[] = [];
  const added = [0];
  let code = '';
  sorted.forEach(({ at, text }, index) => {
    code += original.code.slice(oldOffsets[index - 1] ?? 0, at) + text;
    newOffsets.push(at + added[index]);
    added.push(added[index] + text.length);
  });
  code += original.code.slice(oldOffsets.at(-1) ?? 0);

  const script = moduleScript(original.path, code);
  const wrapperLength = script.text.indexOf('\n') + 1;
  const lineStarts = [
    0,
    ...[...code.matchAll(/\r\n|[\n\r\u2028\u2029]/g)].map((end) => end.index + end[0].length),
  ];
  const addedBefore = (offset: number): number => added[countBelow(newOffsets, offset)];
  const sourceLine = (line: number, column: number): number | undefined => {
    const start = lineStarts[line - 1] ?? 0;
    return original.sourceLine(line, Math.max(0, column - addedBefore(start + column) + addedBefore(start)));
  };
  return {
    compiled: { ...original, code, script, sourceLine },
    offsetInScript: (at) => wrapperLength + at + added[countBelow(oldOffsets, at)],
  };
}

/** A project whose files are changed after they are compiled. */
export class RewrittenProject extends CompiledProject {
  constructor(
    files: Files,
    dialect: Dialect,
    rescuing: boolean,
    private readonly rewrite: (compiled: Compiled) => Compiled,
  ) {
    super(files, dialect, rescuing);
  }

  override compiled(path: string): Compiled {
    return this.rewrite(super.compiled(path));
  }
}
