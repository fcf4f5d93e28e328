import { existsSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { remove } from '../basics/write-file';
import { outFiles } from './out-folder';
import { readStored, writeStored } from './stored-json';

/** An option that names a file or a folder, such as `roster`, and the path that it named. */
const namedPath = z.object({ option: z.string(), path: z.string() });

const callShape = z.object({
  /** Where the output folder was. Every path here is stored relative to it. */
  out: z.string(),
  paths: z.array(namedPath),
  /** The other options. */
  values: z.record(z.string(), z.unknown()),
  /** What an earlier run was given and this one was not, until that is confirmed. */
  dropped: z.array(namedPath.partial({ path: true })),
});

const runShape = callShape.extend({
  /** Of all that the course held for the assignment, which only the same build of Playmark can compare. */
  course: z.object({ build: z.string(), fingerprint: z.string() }),
  /** A sentence for each report that could not be made. */
  failures: z.array(z.string()),
  /** Every file that the run wrote, with its SHA-256 and the stamp of what it was made from. */
  files: z.record(z.string(), z.object({ digest: z.string(), stamp: z.string().optional() })),
});

/** How `grade` was called. */
export type Call = Omit<z.infer<typeof callShape>, 'out'>;
export type RunRecord = Omit<z.infer<typeof runShape>, 'out'>;

/** Finds a file by its stored path, wherever the output folder is now. */
export type Locate = (stored: string) => string;

/** A path as the records hold it: relative to the output folder, and with `/` on every system. */
export function storedPath(out: string, file: string): string {
  return path.relative(out, file).replaceAll(path.sep, '/');
}

function withPaths<Record extends Call>(record: Record, change: (file: string) => string): Record {
  return {
    ...record,
    paths: record.paths.map((each) => ({ ...each, path: change(each.path) })),
    dropped: record.dropped.map((each) => ({ ...each, path: each.path && change(each.path) })),
  };
}

/**
 * The folder may have moved alone, or with the project around it. What is found at its old distance from the folder
 * shows how many levels moved. Anything further away than that is still where it was.
 */
function locator(out: string, call: z.infer<typeof callShape>): Locate {
  const levelsUp = (stored: string): number => stored.split('/').filter((part) => part === '..').length;
  const movedLevels = call.paths
    // The course may be a parent of the output folder, and some parent is always found.
    .map(({ option, path: stored }) => (option === 'course' ? `${stored}/specs` : stored))
    .filter((stored) => path.resolve(out, stored) !== path.resolve(call.out, stored))
    .filter((stored) => existsSync(path.resolve(out, stored)))
    .map(levelsUp);
  const moved = Math.max(0, ...movedLevels);
  return (stored) => path.resolve(levelsUp(stored) <= moved ? out : call.out, stored);
}

function read<Stored extends z.infer<typeof callShape>>(
  out: string,
  file: string,
  shape: z.ZodType<Stored>,
): (Stored & { locate: Locate }) | undefined {
  const record = readStored(file, shape);
  if (record === undefined) return undefined;
  const locate = locator(out, record);
  return { ...withPaths(record, locate), locate };
}

function write(out: string, file: string, record: Call): void {
  writeStored(file, { ...withPaths(record, (each) => storedPath(out, each)), out });
}

/** From now until `finishRun`, the folder may hold the files of two runs, and none of them counts. */
export function beginRun(out: string, call: Call): void {
  write(out, outFiles(out).unfinished, call);
}

export function finishRun(out: string, record: RunRecord): void {
  write(out, outFiles(out).run, record);
  remove(outFiles(out).unfinished);
}

/** The last run that finished. Playmark 0.1.0 kept no such record. */
export function readRun(out: string): (RunRecord & { locate: Locate }) | undefined {
  return read(out, outFiles(out).run, runShape);
}

/** The last call, whether or not its run finished. */
export function readCall(out: string): Call | undefined {
  return read(out, outFiles(out).unfinished, callShape) ?? readRun(out);
}
