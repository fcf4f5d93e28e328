import { spawn } from 'node:child_process';
import path from 'node:path';

export const checkout = path.resolve(__dirname, '../../..');
export const playmarkBin = path.join(checkout, 'bin/playmark.js');

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the real command, as if it were typed in `cwd`. */
export function playmark(
  args: string[],
  options: { cwd?: string; env?: Record<string, string>; input?: string } = {},
): Promise<Run> {
  const cwd = options.cwd ?? checkout;
  const child = spawn(process.execPath, [playmarkBin, ...args], {
    cwd,
    env: { ...process.env, INIT_CWD: cwd, ...options.env },
  });
  const run: Run = { status: null, stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (run.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (run.stderr += text));
  child.stdin.on('error', () => undefined).end(options.input ?? '');
  return new Promise((resolve) => child.on('close', (status) => resolve({ ...run, status })));
}
