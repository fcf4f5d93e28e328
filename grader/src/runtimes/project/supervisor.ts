// The first process of a project's sandbox. It lays the project out on the scratch disk, and runs its commands.
import { spawn } from 'node:child_process';
import { appendFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Command } from '../../course/test-script';
import type { Setup } from './protocol';

const WINDOWS = process.platform === 'win32';
/** Tools keep caches in `node_modules`, so the project has a folder of its own, of links to the packages. */
const isPackage = (name: string): boolean => name === '.bin' || !name.startsWith('.');

function layOut({ project, folders, files, packages }: Setup): void {
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  for (const [name, base64] of Object.entries(files)) {
    const file = path.join(project, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, base64, { encoding: 'base64', mode: 0o755 });
  }
  if (packages === undefined) return;
  for (const name of readdirSync(packages).filter(isPackage))
    symlinkSync(path.join(packages, name), path.join(project, 'node_modules', name), 'junction');
}

function run({ words, env }: Command, cwd: string): Promise<number> {
  // On Windows, a package's command is a script for the shell.
  const [program, ...args] = WINDOWS ? words.map((word, index) => (index > 0 ? `"${word}"` : word)) : words;
  return new Promise((resolve) => {
    spawn(program, args, { cwd, env, shell: WINDOWS, stdio: ['ignore', 'inherit', 'inherit'] })
      .on('exit', (status) => resolve(status ?? 1))
      .on('error', () => {
        console.error(`${program} is not among the project's packages.`);
        resolve(1);
      });
  });
}

const input = createInterface({ input: process.stdin });
input.once('line', async (line) => {
  const setup = JSON.parse(line) as Setup;
  layOut(setup);
  appendFileSync(setup.events, '{"kind":"ready"}\n');
  let status = 0;
  // A build that reports an error has often written its output, so the tests are still tried.
  for (const command of setup.commands) status = await run(command, setup.project);
  process.exit(status);
});
// The grader has gone. Outside bubblewrap, nothing else would end the group that this process leads.
input.on('close', () => {
  if (process.pid !== 1 && !WINDOWS) process.kill(-process.pid, 'SIGKILL');
  process.exit(1);
});
