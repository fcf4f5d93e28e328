import path from 'node:path';
import { kitFolder } from '../../grader/src/course/course-folder';
import { runNode } from './measure';

/** What each kind of user first waits for. */
export const COMMANDS = {
  check: (): string[] => ['check', 'hangman'],
  grade: (out: string): string[] => ['grade', '--no-cache', '--out', out],
  verify: (): string[] => ['verify'],
};
export type CommandName = keyof typeof COMMANDS;

async function time(checkout: string, args: string[]): Promise<number> {
  const { status, stdout, seconds } = await runNode(['bin/playmark.js', ...args], checkout);
  if (status !== 0) throw new Error(`In ${checkout}, ${args[0]} ended with status ${status}.\n${stdout}`);
  return seconds;
}

/** Times each command in another checkout and then in this one, each on its own kit, and prints the figures. */
export async function sideBySide(
  other: string,
  names: readonly CommandName[],
  folder: string,
): Promise<void> {
  const checkouts = [path.resolve(other), kitFolder];
  // One unmeasured run of each makes its build, and fills the disk's cache.
  for (const checkout of checkouts) await time(checkout, COMMANDS.check());
  const rows: Record<string, object> = {};
  for (const name of names) {
    const there = await time(checkouts[0], COMMANDS[name](path.join(folder, 'there')));
    const here = await time(checkouts[1], COMMANDS[name](path.join(folder, 'here')));
    rows[name] = {
      'there (s)': +there.toFixed(1),
      'here (s)': +here.toFixed(1),
      'share of the time': +(here / there).toFixed(2),
    };
  }
  console.table(rows);
}
