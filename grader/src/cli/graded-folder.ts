import path from 'node:path';
import { entriesOf, isFile } from '../basics/folders';
import { InputError } from '../basics/input-error';
import type { StudentResult } from '../store/class-result';
import { outFiles } from '../store/out-folder';
import { readResults, type ResultsHead } from '../store/results-file';
import { shownPath, typedIn, typedPath } from './paths';

/** The folder that `--out` names; or else the one that the person is in; or else the only one in reports/. */
export function gradedFolder(option: string | undefined): string {
  if (option !== undefined) return typedPath(option);
  const isGraded = (folder: string): boolean => isFile(outFiles(folder).results);
  if (isGraded(typedIn())) return typedIn();
  const found = entriesOf(typedPath('reports'))
    .map((name) => typedPath(path.join('reports', name)))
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

export function requireResults(folder: string, visit: (student: StudentResult) => void): ResultsHead {
  const { results } = outFiles(folder);
  const head = readResults(results, visit);
  if (head !== undefined) return head;
  throw InputError.at(
    shownPath(results),
    undefined,
    `${isFile(results) ? 'the file is damaged' : 'there is no such file'}. Run grade to make it.`,
  );
}
