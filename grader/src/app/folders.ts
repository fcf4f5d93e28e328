import path from 'node:path';
import { entriesOf, isFile } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { shownPath } from '../basics/paths';
import { kitFolder, listAssignments } from '../course/course-folder';
import { outFiles } from '../store/out-folder';

/** The folder that `--course` names; or else the current one, if it is a course; or else the kit. */
export function courseFolder(option: string | undefined): string {
  if (option !== undefined) return path.resolve(option);
  return listAssignments('.').length > 0 ? path.resolve() : kitFolder;
}

/** The folder that `--out` names; or else the current one, if `grade` wrote it; or else the only one in reports/. */
export function gradedFolder(option: string | undefined): string {
  if (option !== undefined) return path.resolve(option);
  const isGraded = (folder: string): boolean =>
    [outFiles(folder).results, outFiles(folder).owner].some(isFile);
  if (isGraded('.')) return path.resolve();
  const found = entriesOf('reports')
    .map((name) => path.resolve('reports', name))
    .filter(isGraded);
  if (found.length === 1) return found[0];
  if (found.length === 0)
    throw new InputError('No class has been graded here. Run grade first, or name its folder with --out.');
  throw new InputError(
    [
      'Several classes have been graded here. Add one of:',
      ...found.map((folder) => `  --out ${shownPath(folder)}`),
    ].join('\n'),
  );
}
