import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { kitFolder, listAssignments } from '../course/course-folder';

/** Where the person typed the command. `npm run` moves to the package's folder, and leaves this behind. */
export function typedIn(): string {
  const { INIT_CWD, npm_package_json: manifest } = process.env;
  // A program started from a script inherits INIT_CWD, and may have been given a folder of its own since.
  const movedSince =
    manifest !== undefined &&
    existsSync(manifest) &&
    realpathSync(path.dirname(manifest)) !== realpathSync('.');
  return INIT_CWD === undefined || movedSince ? process.cwd() : INIT_CWD;
}

export function typedPath(file: string): string {
  return path.resolve(typedIn(), file);
}

/** The folder that `--course` names; or else the one that the person is in, if it is a course; or else the kit. */
export function courseFolder(option: string | undefined): string {
  if (option !== undefined) return typedPath(option);
  return listAssignments(typedIn()).length > 0 ? typedIn() : kitFolder;
}

/** A path as the person would type it. */
export function shownPath(file: string): string {
  const relative = path.relative(typedIn(), file);
  return relative.startsWith('..') ? file : relative || '.';
}
