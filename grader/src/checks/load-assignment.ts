import type { Assignment } from '../course/assignment';
import { readAssignment, type LoadOptions } from '../course/read-assignment';
import { allChecks } from './all-checks';

/** Reads and checks one assignment, with the settings and rows of every kind of check. */
export function loadAssignment(courseDir: string, id: string, options: LoadOptions = {}): Assignment {
  return readAssignment(courseDir, id, allChecks, options);
}
