import type { Materials } from './assignment';

/** The folder of the course that an assignment's marked suites are in, with `/` at the end. */
export function suiteFolder({ id, shape }: Pick<Materials, 'id' | 'shape'>): string {
  return shape.adopted ? `solution/${id}/` : `grader/suites/${id}/`;
}

/** What evidence, `select` and `together` call a suite, given its key in `Materials.suites`. */
export function suiteName(materials: Pick<Materials, 'id' | 'shape'>, path: string): string {
  const folder = suiteFolder(materials);
  return path.startsWith(folder) ? path.slice(folder.length) : path;
}
