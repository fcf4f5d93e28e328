import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { kitFolder } from '../../grader/src/course/course-folder';
import type { Files } from '../../grader/src/basics/files';
import { smallCourse } from './small-course';

export function writeFiles(folder: string, files: Files): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
}

/** Writes a course that holds `othello` or `dice`, with its mutants row or without. */
export function writeCourse(folder: string, id: string, withMutants: boolean): void {
  if (id === 'dice') writeFiles(folder, smallCourse());
  for (const top of id === 'dice' ? [] : ['specs', 'starter', 'solution', 'grader/suites']) {
    cpSync(path.join(kitFolder, top, id), path.join(folder, top, id), { recursive: true });
  }
  const scheme = path.join(folder, 'specs', id, 'scheme.csv');
  if (!withMutants) writeFileSync(scheme, readFileSync(scheme, 'utf8').replace(/^.*,mutants,.*\n/m, ''));
}
