import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../basics/input-error';
import { Unreadable } from '../limits';
import { byName, type Item } from './tree';

/** A path that a person typed. It may itself be a link, but no link inside it is followed. */
export function itemAt(typedPath: string): Item {
  try {
    return itemOnDisk(realpathSync(typedPath), path.basename(path.resolve(typedPath)));
  } catch (error) {
    const cause =
      codeOf(error) === 'ENOENT'
        ? 'there is no such file or folder'
        : `it cannot be opened (${codeOf(error)})`;
    throw InputError.at(typedPath, undefined, `${cause}.`);
  }
}

export function readRange(diskPath: string, position: number, length: number): Buffer {
  return guarded(path.basename(diskPath), () => {
    const descriptor = openSync(diskPath, 'r');
    try {
      const buffer = Buffer.allocUnsafe(length);
      return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Paths are bytes where they have to be, since `unzip` can leave names that are not UTF-8. */
function itemOnDisk(location: string | Buffer, rawName: string): Item {
  const name = rawName.normalize('NFC');
  const stats = lstatSync(location);
  if (stats.isDirectory()) {
    return { kind: 'folder', name, children: () => guarded(name, () => childrenOf(location)) };
  }
  if (!stats.isFile()) return { kind: 'link', name };
  return {
    kind: 'file',
    name,
    size: stats.size,
    diskPath: typeof location === 'string' ? location : undefined,
    read: async () => guarded(name, () => readFileSync(location)),
  };
}

function childrenOf(folder: string | Buffer): Item[] {
  return readdirSync(folder, { encoding: 'buffer' })
    .map((bytes) => {
      const name = bytes.toString();
      if (typeof folder === 'string' && !name.includes('\uFFFD'))
        return itemOnDisk(path.join(folder, name), name);
      const location = Buffer.concat([Buffer.from(folder), Buffer.from(path.sep), bytes]);
      return itemOnDisk(location, name.includes('\uFFFD') ? bytes.toString('latin1') : name);
    })
    .sort(byName);
}

function guarded<T>(name: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new Unreadable(`${name} cannot be opened (${codeOf(error)}).`);
  }
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}
