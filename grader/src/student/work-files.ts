import path from 'node:path';
import { filesWhere, type Files } from '../basics/files';
import { listTree, readTree } from '../basics/folders';
import { readText } from '../basics/text';
import type { Materials } from '../course/assignment';
import { importsIn, pathsMeantBy } from '../course/code-text';
import { isBuiltFolder, matcherOf, rolesOf } from '../course/file-roles';
import { aliasTargets, PROJECT_TOP } from '../course/import-paths';
import { isInSourceFolder, isInTestFolder, type Shape } from '../course/project-shape';

function pathsImportedBy(file: string, text: string, { aliases }: Shape): string[][] {
  return importsIn(text)
    .flatMap((specifier) => aliasTargets(aliases, specifier))
    .map((target) => {
      if (target.startsWith(PROJECT_TOP)) return pathsMeantBy('_', target.slice(PROJECT_TOP.length));
      return target.startsWith('.') ? pathsMeantBy(file, target) : [];
    });
}

/** The source and tests that the shape names, and all that they import. */
function readOwnLayout(folder: string, shape: Shape): Files {
  const { isWork, isForTests } = rolesOf(shape);
  const isNamed = matcherOf(shape.source);
  const all = new Set(
    listTree(folder, (file) => (file.endsWith('/') ? !isBuiltFolder(file.slice(0, -1)) : isWork(file))),
  );
  const isCompiled = (file: string): boolean => file.endsWith('js') && all.has(file.replace(/js$/, 'ts'));
  const taken = new Set([...all].filter((file) => (isNamed(file) || isForTests(file)) && !isCompiled(file)));
  const files: Record<string, string> = {};
  // A Set's loop also visits what is added on the way.
  for (const file of taken) {
    files[file] = readText(path.join(folder, file));
    for (const meant of pathsImportedBy(file, files[file], shape)) {
      const target = meant.find((one) => all.has(one));
      if (target !== undefined) taken.add(target);
    }
  }
  return files;
}

/** The files in a student's folder that are marked. */
export function readWork(folder: string, { shape }: Pick<Materials, 'shape'>): Files {
  if (shape.adopted) return readOwnLayout(folder, shape);
  return readTree(folder, (file) =>
    file.endsWith('/') ? isInSourceFolder(file) || isInTestFolder(file) : rolesOf(shape).isWork(file),
  );
}

/** The work with the course's copy of each frozen file, as marking has it. */
export function asMarked(files: Files, starter: Files, frozen: readonly string[] = []): Files {
  return { ...files, ...filesWhere(starter, (file) => frozen.includes(file)) };
}
