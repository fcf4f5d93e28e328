import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';

export interface Measured {
  readonly seconds: number;
  /** The most memory that all the processes started by the work held at once. */
  readonly peakMb: number;
  /** The resident size of the largest process, at each look. */
  readonly largestMb: readonly number[];
}

const LOOK_EVERY_MS = 500;

async function descendantsMb(): Promise<number[]> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const under = (parent: number): number[] =>
    rows
      .filter(([, ppid]) => ppid === parent)
      .flatMap(([pid, , residentKb]) => [residentKb / 1024, ...under(pid)]);
  return under(process.pid);
}

export async function measure(work: () => Promise<unknown>): Promise<Measured> {
  const looks: number[][] = [];
  const watch = setInterval(
    () =>
      void descendantsMb().then(
        (sizes) => looks.push(sizes),
        () => undefined,
      ),
    LOOK_EVERY_MS,
  );
  const start = performance.now();
  await work().finally(() => clearInterval(watch));
  return {
    seconds: (performance.now() - start) / 1000,
    peakMb: Math.max(0, ...looks.map((sizes) => sizes.reduce((total, size) => total + size, 0))),
    largestMb: looks.map((sizes) => Math.max(0, ...sizes)),
  };
}

/** Runs a Node script to its end, or until it is killed for taking too long. */
export function runNode(
  args: string[],
  cwd: string,
  timeout?: number,
): Promise<{ status: number | null; stdout: string; seconds: number }> {
  const start = performance.now();
  const env = { ...process.env, INIT_CWD: cwd };
  // A group of its own lets c8 be killed together with the Jest that it started.
  const detached = timeout !== undefined;
  const child = spawn(process.execPath, args, { cwd, env, detached, stdio: ['ignore', 'pipe', 'ignore'] });
  const timer = detached
    ? setTimeout(() => process.kill(-(child.pid as number), 'SIGKILL'), timeout)
    : undefined;
  let stdout = '';
  child.stdout.on('data', (text) => (stdout += text));
  child.on('exit', () => clearTimeout(timer));
  return new Promise((resolve) =>
    child.on('close', (status) => resolve({ status, stdout, seconds: (performance.now() - start) / 1000 })),
  );
}

/** Does the work for every item, `jobs` at a time. Each worker has its own slot number. */
export async function inParallel<Item>(
  items: readonly Item[],
  jobs: number,
  work: (item: Item, slot: number) => Promise<void>,
): Promise<void> {
  const remaining = items.values();
  await Promise.all(
    Array.from({ length: jobs }, async (_, slot) => {
      for (const item of remaining) await work(item, slot);
    }),
  );
}
