// What a hidden suite sees of Node. It runs in the grader's own process, which it must leave as it found it.
import os from 'node:os';
import path from 'node:path';
import { REFUSAL } from '../../boundary/fault';
import type { CallTracker, Link } from '../../boundary/link';
import type { Disk } from '../../runtimes/files/disk';
import { follow, LANGUAGE_OWNERS } from '../../runtimes/mocks/owners';

const OWNERS = ['', 'Date', 'performance', ...LANGUAGE_OWNERS];

function putBack(owner: object, saved: PropertyDescriptorMap): void {
  for (const key of Object.keys(owner)) if (!Object.hasOwn(saved, key)) Reflect.deleteProperty(owner, key);
  for (const key in saved) {
    const now = Reflect.getOwnPropertyDescriptor(owner, key);
    if (now?.value !== saved[key].value || now?.get !== saved[key].get)
      Reflect.defineProperty(owner, key, saved[key]);
  }
}

/** Silences `console` and guards `fetch`. Returns the function that undoes this, and all that the suite replaces. */
export function lendGlobals(): () => void {
  const owners = OWNERS.map((name) => follow(globalThis, name) as object);
  const saved = owners.map((owner) => Object.getOwnPropertyDescriptors(owner) as PropertyDescriptorMap);
  const { fetch } = globalThis;
  Object.assign(globalThis, {
    console: Object.fromEntries(Object.keys(console).map((name) => [name, (): void => undefined])),
    // The code must not choose what the grader fetches, and no test's clock would wait for an answer.
    fetch: (address: unknown): Promise<Response> =>
      typeof address === 'string' && address.startsWith('data:')
        ? fetch(address)
        : Promise.reject(new Error(`${REFUSAL} fetch.`)),
  });
  return () => {
    // The last first, since this loop may need what they hold.
    for (let index = owners.length - 1; index >= 0; index--) putBack(owners[index], saved[index]);
  };
}

/** A `process` whose members a suite can replace at no risk to the grader. */
export function suiteProcess(link: Link, calls: CallTracker, cwd: string): NodeJS.Process {
  const output = (): object => ({ write: () => true, isTTY: false, columns: 80, rows: 24 });
  const own: Record<string, unknown> = {
    // Only a suite's own variables reach the code.
    env: Object.assign(Object.create({ ...process.env }), { NODE_ENV: 'test' }),
    argv: ['node', 'tests'],
    stdout: output(),
    stderr: output(),
    cwd: () => cwd,
    exit(status = 0): never {
      throw link.abandon({ cause: 'exited', message: `process.exit(${Number(status)}) was called.` });
    },
  };
  const isReplaced = (key: string | symbol): boolean => Object.hasOwn(own, key);
  for (const key of ['hrtime', 'memoryUsage', 'nextTick', 'platform', 'uptime'] as const)
    own[key] = process[key];
  // The code could otherwise listen to the grader, through a spy.
  own.on = (event: string, listener: () => void): unknown =>
    calls.current !== undefined || process.on(event, listener);
  return new Proxy(own, {
    get(_own, key): unknown {
      const value: unknown = Reflect.get(isReplaced(key) ? own : process, key);
      return typeof value === 'function' && !isReplaced(key) ? value.bind(process) : value;
    },
    has: (_own, key) => key in own || key in process,
  }) as unknown as NodeJS.Process;
}

/** Node's modules that deal in files, for a suite whose files are in memory. Each is made when it is first imported. */
export function fileModules(disk: Disk, cwd: string): Record<string, () => unknown> {
  const resolve = (...parts: string[]): string => path.posix.resolve(cwd, ...parts);
  const relative = (from: string, to: string): string => path.posix.relative(resolve(from), resolve(to));
  return {
    fs: () => disk.fs,
    os: () => ({ ...os, tmpdir: () => '/tmp' }),
    path: () => ({ ...path.posix, resolve, relative }),
  };
}
