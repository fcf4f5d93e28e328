// A handout's Jest finds the student's files with this, so that an import means there what it means in marking.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { hasWorkExtension, SHAPE } from '../../course/project-shape';
import { findModule, importedPath, isRelative } from '../../runtimes/resolve';

interface Request {
  readonly basedir: string;
  readonly rootDir?: string;
  defaultResolver(specifier: string, request: Request): string;
}

const FOLDERS: readonly string[] = [SHAPE.sourceFolder, SHAPE.testFolder, SHAPE.providedFolder];

function filesIn(root: string): string[] {
  return FOLDERS.filter((folder) => existsSync(path.join(root, folder)))
    .flatMap((folder) =>
      readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' }).map(
        (file) => `${folder}/${file.replaceAll(path.sep, '/')}`,
      ),
    )
    .filter(hasWorkExtension);
}

export function sync(specifier: string, request: Request): string {
  const root = request.rootDir ?? process.cwd();
  const folders = path.relative(root, request.basedir).split(path.sep);
  const isOwn = isRelative(specifier) && FOLDERS.includes(folders[0]);
  const wanted = isOwn ? importedPath(`${folders.join('/')}/`, specifier) : undefined;
  const found = wanted === undefined ? undefined : findModule(wanted, filesIn(root));
  return found === undefined ? request.defaultResolver(specifier, request) : path.join(root, found);
}
