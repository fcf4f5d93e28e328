import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { kitFolder } from '../../grader/src/course/course-folder';
import type { Files } from '../../grader/src/basics/files';
import { smallCourse, togetherCourse } from './small-course';

export function writeFiles(folder: string, files: Files): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
}

const INVENTED: Record<string, () => Files> = { dice: smallCourse, 'dice-together': togetherCourse };

/** Writes a course of one assignment, with its mutants row or without, and with no diagnosis. Gives its id. */
export function writeCourse(folder: string, name: string, withMutants: boolean): string {
  const id = name in INVENTED ? 'dice' : name;
  if (name in INVENTED) writeFiles(folder, INVENTED[name]());
  for (const top of name in INVENTED ? [] : ['specs', 'starter', 'solution', 'grader/suites']) {
    cpSync(path.join(kitFolder, top, id), path.join(folder, top, id), { recursive: true });
  }
  appendFileSync(path.join(folder, 'specs', id, 'assignment.yaml'), 'diagnosis: false\n');
  const scheme = path.join(folder, 'specs', id, 'scheme.csv');
  if (!withMutants) writeFileSync(scheme, readFileSync(scheme, 'utf8').replace(/^.*,mutants,.*\n/m, ''));
  return id;
}
