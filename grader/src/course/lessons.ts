import path from 'node:path';
import type { Files } from '../basics/files';
import { readTree } from '../basics/folders';
import { kitFolder } from './course-folder';

/** Where a spec's link finds the lessons, from the top of a course. */
export const LESSONS_IN_COURSE = 'docs/lessons/';
export const LESSONS_IN_HANDOUT = 'lessons/';

/** The kit's lessons, by their paths in a handout. Any course may link to them. */
export function readLessons(): Files {
  const lessons = readTree(path.join(kitFolder, LESSONS_IN_COURSE));
  return Object.fromEntries(Object.entries(lessons).map(([file, text]) => [LESSONS_IN_HANDOUT + file, text]));
}
