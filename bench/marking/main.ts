import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../grader/src/cli/options';
import { compare } from './compare';
import { scale } from './scale';
import { COMMANDS, sideBySide, type CommandName } from './side-by-side';

const ASSIGNMENTS = ['othello', 'dice', 'dice-together'];

interface Flags {
  readonly assignment?: string;
  readonly size?: number;
  readonly jobs: number;
  readonly sample?: boolean;
  readonly wideLoop?: boolean;
  readonly stages?: boolean;
  readonly scale?: number;
  readonly against?: string;
  readonly commands: CommandName[];
}

function inScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'playmark-bench-')));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}

async function bench({ assignment, size, scale: times, against, commands, ...flags }: Flags): Promise<void> {
  if (against !== undefined) return inScratch((folder) => sideBySide(against, commands, folder));
  for (const id of assignment === undefined ? ASSIGNMENTS : [assignment]) {
    const held = await inScratch((folder) =>
      times === undefined
        ? compare(id, { ...flags, size: size ?? 48, folder })
        : scale(id, size ?? 300, times, flags.jobs, folder),
    );
    if (!held) process.exitCode = 1;
  }
}

void new Command('npm run bench --')
  .description('Marks an invented class with Playmark and with two scripts, and compares them.')
  .addOption(new Option('--assignment <id>', 'only this one; dice has four functions').choices(ASSIGNMENTS))
  .option('--size <n>', 'the size of the class (default: 48, or 300 with --scale)', wholeNumber)
  .option('--jobs <n>', 'how many to mark at once, every way', wholeNumber, availableParallelism())
  .option('--sample', 'have the scripts mark one student of each kind, who stands for the rest')
  .option('--wide-loop', 'put the endless loop where most tests reach it, and leave out mutants')
  .option('--stages', "also time each of Playmark's checks")
  .option('--scale <times>', 'instead, time a regrade, and a class this many times as big', wholeNumber)
  .option('--against <checkout>', 'instead, time three commands here and in another checkout')
  .addOption(
    new Option('--commands <names...>', 'which of the three')
      .choices(Object.keys(COMMANDS))
      .default(Object.keys(COMMANDS)),
  )
  .action(bench)
  .parseAsync();
