import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buildFolder, builtText } from '../../basics/built';
import type { Assignment } from '../../course/assignment';
import { listProject } from '../../course/adopted-project';
import { kitFolder } from '../../course/course-folder';
import { entriesOf, isFile, isFolder } from '../../basics/folders';
import { zipBytes, type ZipEntry } from '../../basics/zip-bytes';

const PLAYMARK = [
  'package.json',
  'package-lock.json',
  'npm-shrinkwrap.json',
  'tsconfig.json',
  'LICENSE',
  'bin',
  'grader/src',
  'starter/shared',
  'scripts/build',
  `dist/${path.basename(buildFolder)}`,
];
const DEEPEST = 20;

/** A Gradescope autograder: its two scripts, Playmark itself, and a course of this one assignment. */
export function autograderZip({ id, materials }: Assignment): Promise<Buffer> {
  const course = [
    `specs/${id}`,
    `starter/${id}`,
    'starter/shared',
    `solution/${id}`,
    `grader/suites/${id}`,
    ...Object.keys(materials.support),
    // Its runner may be set up by a hidden file.
    ...(materials.shape.adopted
      ? [`starter/${id}`, `solution/${id}`].flatMap((folder) =>
          listProject(path.join(materials.root, folder)).map((file) => `${folder}/${file}`),
        )
      : []),
  ];
  const scripts = ['setup.sh', 'run_autograder'].map((name) => ({
    path: name,
    executable: true,
    content: () => builtText(`lms/gradescope/${name}`),
  }));
  return zipBytes([
    ...scripts,
    ...entriesFor('playmark', kitFolder, PLAYMARK),
    ...entriesFor('course', materials.root, course),
  ]);
}

function entriesFor(under: string, root: string, paths: readonly string[]): ZipEntry[] {
  const filesAt = (relative: string, depth: number): string[] => {
    const full = path.join(root, relative);
    if (isFolder(full) && depth < DEEPEST)
      return entriesOf(full).flatMap((name) => filesAt(`${relative}/${name}`, depth + 1));
    return isFile(full) ? [relative] : [];
  };
  return [...new Set(paths.flatMap((relative) => filesAt(relative, 0)))].map((relative) => ({
    path: `${under}/${relative}`,
    content: () => readFileSync(path.join(root, relative)),
  }));
}
