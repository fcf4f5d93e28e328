// A suite may give the code a function that reads or writes files, such as `(name) => fs.readFileSync(name)`.
// Another may read the expected answer. They are told apart by what such functions did under the solution.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isObject } from '../../boundary/wire';
import type { CodeCalls, Gate } from './code-calls';

/** `look` changes nothing and reads no contents. */
type Access = 'look' | 'read' | 'write';

/** The files that a suite has: the course's, in memory, or this machine's. */
export interface FileSpace {
  /** Where a relative path starts. */
  readonly cwd: string;
  readonly paths: Pick<typeof path, 'resolve' | 'relative'>;
  /** What a noted path is relative to, so that it means the same on another machine. */
  readonly top: string;
  /** Whether the code may do this, though the solution never did. A number is a descriptor. */
  isHarmless(access: Access, target: string | number): boolean;
  /** Hears of a call that is about to be made. Returns the function that hears its result. */
  watch?(name: string, targets: readonly string[]): (result: unknown) => void;
}

const LOOKS = /^(access|exists|[fl]?stat(fs)?|readdir|opendir|realpath|readlink|close|mkdir)(Sync)?$/;
const READS = /^(read(File|v)?(Sync)?|(create|File)?ReadStream|openAsBlob)$/;
const TAKES_FLAGS = /^readFile|Stream$/;
const COPIES = /^(copyFile|cp)(Sync)?$/;
const MOVES = /^(rename|link|symlink)(Sync)?$/;

function accessesOf(name: string, [, second]: readonly unknown[]): Access[] {
  if (COPIES.test(name)) return ['read', 'write'];
  if (MOVES.test(name)) return ['write', 'write'];
  if (LOOKS.test(name)) return ['look'];
  const written = name.startsWith('open') && !isObject(second) ? second : Object(second).flag;
  const flags: unknown = written ?? Object(second).flags ?? 'r';
  return [(READS.test(name) || /^open(Sync)?$/.test(name)) && flags === 'r' ? 'read' : 'write'];
}

function targetOf(given: unknown, { paths, cwd }: FileSpace): string | number | undefined {
  if (typeof given === 'number') return given;
  if (given instanceof URL) return paths.resolve(cwd, fileURLToPath(given));
  if (given instanceof Uint8Array) return paths.resolve(cwd, Buffer.from(given).toString());
  return typeof given === 'string' ? paths.resolve(cwd, given) : undefined;
}

function refusal(target: unknown): Error {
  const message = `ENOENT: no such file or directory, open '${typeof target === 'string' ? target : 'a file'}'`;
  return Object.assign(new Error(message), { code: 'ENOENT' });
}

/** Fails in the way that the function would for a missing file. */
function refuse(name: string, args: readonly unknown[], error: Error): unknown {
  const callback = args.at(-1);
  if (name === 'existsSync') return false;
  if (/Sync$|Stream$/.test(name)) throw error;
  if (typeof callback !== 'function') return Promise.reject(error);
  return queueMicrotask(() => callback(name === 'exists' ? false : error));
}

/**
 * @param known What calls from the code did under the solution, each as `read data/a.txt`.
 * @param isSolution Whether to add to that.
 */
export function fileGate(calls: CodeCalls, space: FileSpace, known: Set<string>, isSolution: boolean): Gate {
  function allows(access: Access, target: string | number | undefined): boolean {
    if (target !== undefined && space.isHarmless(access, target)) return true;
    if (typeof target !== 'string') return false;
    const entry = `${access} ${space.paths.relative(space.top, target).replaceAll('\\', '/')}`;
    return (isSolution ? known.add(entry) : known).has(entry);
  }

  return (name, args, call) => {
    // Getters could give one flag here, and another to `fs`.
    if (
      calls.current !== undefined &&
      TAKES_FLAGS.test(name) &&
      isObject(args[1]) &&
      typeof args[1] !== 'function'
    )
      args[1] = { ...args[1] };
    const accesses = accessesOf(name, args);
    const targets = accesses.map((_, index) => targetOf(args[index], space));
    if (calls.current !== undefined) {
      const barred = accesses.findIndex((access, index) => !allows(access, targets[index]));
      if (barred >= 0) return refuse(name, args, refusal(args[barred]));
      // A link can lead anywhere, and so can a stream's options.
      const leadsAway = name.startsWith('symlink') || ['fd', 'fs'].some((key) => key in Object(args[1]));
      if (leadsAway) return refuse(name, args, refusal(args[0]));
    }
    const hear = space.watch?.(
      name,
      targets.filter((target) => typeof target === 'string'),
    );
    const result = call();
    hear?.(result);
    // A stream opens its file later, and the code may hold it by then.
    if (name.endsWith('Stream') && isObject(result))
      Reflect.defineProperty(result, 'path', { writable: false, configurable: false });
    return result;
  };
}

/** This machine's files, of which only the temporary ones that the suite has made are harmless. */
export function machineFiles(top: string): FileSpace {
  const made = new Set<string | number>();
  const isNew = (file: string): boolean => path.dirname(file) === tmpdir() && !fs.existsSync(file);
  const isMade = (file: string): boolean =>
    made.has(file) || (file !== path.dirname(file) && isMade(path.dirname(file)));
  const keep = (folder: unknown): unknown => made.add(path.resolve(String(folder)));
  return {
    cwd: process.cwd(),
    paths: path,
    top,
    isHarmless: (_access, target) =>
      typeof target === 'number' ? made.has(target) : isMade(target) || isNew(target),
    watch(name, targets) {
      for (const target of targets.filter(isNew)) made.add(target);
      return (result): void => {
        if (name === 'openSync') made.add(result as number);
        if (name === 'mkdtemp' && result instanceof Promise) result.then(keep, () => undefined);
        if (name === 'mkdtempSync') keep(result);
      };
    },
  };
}
