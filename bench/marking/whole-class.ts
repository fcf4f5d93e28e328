import path from 'node:path';
import type { Student } from './invent-class';
import { runNode } from './measure';
import { writeClass } from './playmark-way';
import { ESLINT, TSC, writeToolSettings } from './tools';

export interface StaticFaults {
  readonly typeErrors: number;
  readonly lintFaults: number;
}

/** One `tsc` and one ESLint for everybody, as a careful script has it. `seconds` is the sum of the two. */
export async function checkWholeClass(
  folder: string,
  students: readonly Student[],
): Promise<{ seconds: number; faultsOf(id: string): StaticFaults }> {
  writeToolSettings(folder, 'class/*/src');
  writeClass(path.join(folder, 'class'), students);
  const runs = await Promise.all(
    [TSC, [...ESLINT, 'class/*/src/**/*.ts']].map((args) => runNode(args, folder)),
  );
  const typeErrors = runs[0].stdout.split('\n').filter((line) => line.includes('error TS'));
  const linted = JSON.parse(runs[1].stdout) as { filePath: string; messages: unknown[] }[];
  return {
    seconds: runs[0].seconds + runs[1].seconds,
    faultsOf: (id) => ({
      typeErrors: typeErrors.filter((line) => line.includes(id)).length,
      lintFaults: linted.filter(({ filePath }) => filePath.includes(id)).flatMap(({ messages }) => messages)
        .length,
    }),
  };
}
