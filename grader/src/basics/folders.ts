import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Files } from './files';
import { readText } from './text';
import { compareText } from './words';

export function isFolder(file: string): boolean {
  return existsSync(file) && statSync(file).isDirectory();
}

export function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}

/** What a folder holds, in order, less hidden files and packages. A missing folder holds nothing. */
export function entriesOf(folder: string, { hidden = false } = {}): string[] {
  if (!isFolder(folder)) return [];
  return readdirSync(folder)
    .filter((name) => (hidden || !name.startsWith('.')) && name !== 'node_modules' && name !== '__MACOSX')
    .sort(compareText);
}

/**
 * The files in a folder of the course, by relative path. It follows links, so it is not for work that was handed in.
 * @param keep Is asked about each file's relative path, and about each folder's with `/` at the end.
 */
export function listTree(
  folder: string,
  keep: (relativePath: string) => boolean = () => true,
  { hidden = false } = {},
): string[] {
  const files: string[] = [];
  const visit = (prefix: string, ancestors: readonly string[]): void => {
    const real = realpathSync(path.join(folder, prefix));
    if (ancestors.includes(real)) return;
    for (const name of entriesOf(real, { hidden })) {
      const file = path.join(real, name);
      if (isFolder(file)) {
        if (keep(`${prefix}${name}/`)) visit(`${prefix}${name}/`, [...ancestors, real]);
      } else if (keep(prefix + name) && isFile(file)) files.push(prefix + name);
    }
  };
  if (isFolder(folder)) visit('', []);
  return files;
}

/** Reads, as text, the files that `listTree` gives. */
export function readTree(folder: string, keep?: (relativePath: string) => boolean): Files {
  return Object.fromEntries(listTree(folder, keep).map((file) => [file, readText(path.join(folder, file))]));
}
