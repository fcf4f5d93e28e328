import path from 'node:path';
import { type Brief, BRIEF_VERSION } from '../authoring/brief';
import { readTree } from '../basics/folders';
import type { Files } from '../basics/files';
import { InputError } from '../basics/input-error';
import { readText } from '../basics/text';
import { isInSourceFolder, isInTestFolder, isWorkPath } from '../course/project-shape';

/** A folder that a student works in: a handout, or `starter/<id>/` in a course. */
export interface StudentProject {
  readonly brief: Brief;
  readonly folder: string;
  /** The `src/…` and `test/…` files as they now stand. */
  read(): Files;
  /** What structure rules take to be the starter, where the student has written over the real one. */
  readonly front?: Files;
  /** Tells a public test by its file, where there is no untouched starter to compare it with. */
  readonly isPublic?: (file: string) => boolean;
  /** What goes before `src/…` to make a path that the student's editor can open. */
  readonly prefix: string;
  /** What to type for a hint. */
  readonly hintCommand: string;
}

export function readWork(folder: string): Files {
  return readTree(folder, (file) =>
    file.endsWith('/') ? isInSourceFolder(file) || isInTestFolder(file) : isWorkPath(file),
  );
}

export function openHandout(folder: string): StudentProject {
  const file = path.join(folder, '.playmark', 'brief.json');
  let brief: Brief | undefined;
  try {
    brief = JSON.parse(readText(file)) as Brief;
  } catch {
    // A file that is missing and one that is damaged have the same remedy.
  }
  if (brief?.version !== BRIEF_VERSION) {
    throw InputError.at(
      file,
      undefined,
      'this file is damaged. Copy the .playmark folder from a fresh handout.',
    );
  }
  return { brief, folder, read: () => readWork(folder), prefix: '', hintCommand: 'npm run hint' };
}
