import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { debug } from '../basics/debug';
import { isFolder } from '../basics/folders';
import { InputError } from '../basics/input-error';

const LONGEST_INSTALL_MS = 15 * 60_000;

/** The part of `Materials` that says what to install. */
interface WithPackages {
  readonly id: string;
  readonly packages?: { readonly manifest: string; readonly lock: string };
}

function storeFolder(): string {
  const caches = process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache');
  return path.resolve(process.env.PLAYMARK_PACKAGES || path.join(caches, 'playmark', 'packages'));
}

/** Whether the process that wrote this file is still at work. */
function isHeld(claim: string): boolean {
  try {
    const pid = Number(readFileSync(claim, 'utf8'));
    const ageMs = Date.now() - statSync(claim).mtimeMs;
    // It is empty for a moment after it is made.
    return pid > 0 ? process.kill(pid, 0) && ageMs < LONGEST_INSTALL_MS : ageMs < 5000;
  } catch {
    return false;
  }
}

/** Waits until no other process is installing here. This only saves work: the final rename is what makes it safe. */
function claim(file: string): void {
  for (;;) {
    try {
      return writeFileSync(file, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    if (isHeld(file)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    else rmSync(file, { force: true });
  }
}

export function runNpm(folder: string, command = 'ci'): void {
  // `npm run` passes its own settings down, and some of them would send the packages elsewhere.
  const inherited = /^npm_config_(local_prefix|global|omit|only|production|workspaces?|dry_run)$/i;
  const { status, error, stderr } = spawnSync(
    `npm ${command} --ignore-scripts --include=dev --no-audit --no-fund --prefer-offline --loglevel=error`,
    {
      cwd: folder,
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))),
      // On Windows, npm is a script for the shell.
      shell: true,
      encoding: 'utf8',
      timeout: LONGEST_INSTALL_MS,
      windowsHide: true,
    },
  );
  if (status === 0) return;
  // A lock file that was made with this flag, or by npm 6, installs only with it.
  if (command === 'ci' && /ERESOLVE|Missing: .* from lock file/.test(stderr))
    return runNpm(folder, 'ci --legacy-peer-deps');
  const lines = (stderr ?? '').split('\n').map((line) => line.replace(/^npm (error|ERR!)/, '').trim());
  throw new Error(error?.message ?? lines.filter(Boolean).slice(0, 6).join('\n  '));
}

function install(folder: string, manifest: string, lock: string): void {
  const draft = mkdtempSync(`${folder}.draft-`);
  try {
    writeFileSync(path.join(draft, 'package.json'), manifest);
    writeFileSync(path.join(draft, 'package-lock.json'), lock);
    runNpm(draft);
    mkdirSync(path.join(draft, 'node_modules'), { recursive: true });
    renameSync(draft, folder);
  } catch (error) {
    if (!isFolder(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/**
 * A folder whose `node_modules` holds what the course's lock file lists, or nothing if the course has no lock file.
 * The first call installs them, without their scripts, and blocks meanwhile. Any number of processes may call at once.
 */
export function installedPackages({ id, packages }: WithPackages): string | undefined {
  if (packages === undefined) return undefined;
  const digest = createHash('sha256').update(packages.lock).digest('hex').slice(0, 24);
  const folder = path.join(storeFolder(), `${process.platform}-${process.arch}-${digest}`);
  if (isFolder(folder)) return folder;
  try {
    mkdirSync(storeFolder(), { recursive: true });
    claim(`${folder}.claim`);
    try {
      debug(`installing the packages of ${id} in ${folder}`);
      if (!isFolder(folder)) install(folder, packages.manifest, packages.lock);
    } finally {
      rmSync(`${folder}.claim`, { force: true });
    }
  } catch (error) {
    throw new InputError(
      `solution/${id}/package-lock.json: its packages could not be installed in ${storeFolder()}.\n` +
        `  ${(error as Error).message}\n` +
        `Check that "npm ci" works in solution/${id}. PLAYMARK_PACKAGES names another folder to install in.`,
    );
  }
  return folder;
}
