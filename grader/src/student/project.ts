import path from 'node:path';
import type { Brief } from '../authoring/brief';
import { BRIEF_VERSION } from '../authoring/brief-version';
import type { Files } from '../basics/files';
import { InputError } from '../basics/input-error';
import { readText } from '../basics/text';
import { type UnrunFile, unrunTests } from './unrun-tests';
import { asMarked, readWork } from './work-files';

/** A folder that a student works in: a handout, or `starter/<id>/` in a course. */
export interface StudentProject {
  readonly brief: Brief;
  readonly folder: string;
  /** The source and tests as they now stand. */
  read(): Files;
  /** The files that hold tests and are not run, as they now stand. */
  readonly unrun?: () => UnrunFile[];
  /** What structure rules take to be the starter, where the student has written over the real one. */
  readonly front?: Files;
  /** Tells a public test by its file, where there is no untouched starter to compare it with. */
  readonly isPublic?: (file: string) => boolean;
  /** What goes before a file's path in the project to make a path that the student's editor can open. */
  readonly prefix: string;
  /** Whether a command must be told the assignment, as in a course. */
  readonly isInCourse?: boolean;
  /** What to type for a hint. */
  readonly hintCommand: string;
}

/** The student's files as marking would have them. */
export function markedFiles({ brief, read }: StudentProject): Files {
  return asMarked(read(), brief.materials.starter, brief.frozen);
}

/** Whether the files could not be read just now, as when an editor is half way through a save. */
export function isPassingTrouble(error: unknown): boolean {
  return error instanceof InputError || (error as NodeJS.ErrnoException).syscall !== undefined;
}

/** What `read` gives, or nothing if the files cannot be read just now. */
export function ifReadable(read: () => Files): Files | undefined {
  try {
    return read();
  } catch (error) {
    if (isPassingTrouble(error)) return undefined;
    throw error;
  }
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
  const { materials, hintScript = 'hint' } = brief;
  return {
    brief,
    folder,
    read: () => readWork(folder, materials),
    unrun: () => unrunTests(folder, materials),
    prefix: '',
    hintCommand: `npm run ${hintScript}`,
  };
}
