import { realpathSync } from 'node:fs';
import path from 'node:path';
import { entriesOf, isFile, isFolder } from '../basics/folders';

/** The relative path of every file in a folder of a course, text or not. */
export function listFiles(folder: string, ancestors: readonly string[] = []): string[] {
  if (!isFolder(folder) || ancestors.includes(realpathSync(folder))) return [];
  return entriesOf(folder).flatMap((name) => {
    const file = path.join(folder, name);
    if (isFile(file)) return [name];
    return listFiles(file, [...ancestors, realpathSync(folder)]).map((inner) => `${name}/${inner}`);
  });
}

/** Whether a file is one that may hold variant markers, or paths that must follow a copy. */
export function isEditable(file: string): boolean {
  return /\.([cm]?[jt]s|md|json|ya?ml|html|css)$/i.test(file);
}
