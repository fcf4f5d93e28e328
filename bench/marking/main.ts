import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../grader/src/cli/options';
import { compare } from './compare';
import { scale } from './scale';

const ASSIGNMENTS = ['othello', 'dice'];

interface Flags {
  readonly assignment?: string;
  readonly size?: number;
  readonly jobs: number;
  readonly scale?: number;
}

async function bench({ assignment, size, jobs, scale: times }: Flags): Promise<void> {
  for (const id of assignment === undefined ? ASSIGNMENTS : [assignment]) {
    const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'playmark-bench-')));
    const running =
      times === undefined
        ? compare(id, size ?? 48, jobs, folder)
        : scale(id, size ?? 300, times, jobs, folder);
    if (!(await running.finally(() => rmSync(folder, { recursive: true })))) process.exitCode = 1;
  }
}

void new Command('npm run bench --')
  .description('Marks an invented class with Playmark and the usual way, and compares them.')
  .addOption(new Option('--assignment <id>', 'only this one; dice has four functions').choices(ASSIGNMENTS))
  .option('--size <n>', 'the size of the class (default: 48, or 300 with --scale)', wholeNumber)
  .option('--jobs <n>', 'how many to mark at once, both ways', wholeNumber, availableParallelism())
  .option('--scale <times>', 'instead, time a regrade, and a class this many times as big', wholeNumber)
  .action(bench)
  .parseAsync();
