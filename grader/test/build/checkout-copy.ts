import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { checkout } from '../support/playmark';
import { scratchFolder } from '../support/scratch';

/** What a clone of the checkout would hold if all of its changes were committed. */
export function checkoutCopy(): string {
  const folder = scratchFolder();
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: checkout,
    encoding: 'utf8',
  });
  for (const file of listed.split('\0').filter((each) => each && existsSync(path.join(checkout, each)))) {
    cpSync(path.join(checkout, file), path.join(folder, file));
  }
  return folder;
}

/** Gives what the program printed, and rejects if it fails. */
export async function runIn(cwd: string, program: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, INIT_CWD: cwd, NODE_PATH: '' };
  return (
    await promisify(execFile)(program, args, {
      cwd,
      env,
      shell: program === 'npm' && process.platform === 'win32',
    })
  ).stdout;
}
