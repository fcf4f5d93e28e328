import path from 'node:path';
import { buildFolder } from '../basics/built';
import { entriesOf, isFile } from '../basics/folders';

/** The course that comes with Playmark, wherever it is installed. */
export const kitFolder = path.resolve(buildFolder, '..', '..');

export function listAssignments(courseDir: string): string[] {
  const specs = path.join(courseDir, 'specs');
  const isSpec = (id: string, file: string): boolean => isFile(path.join(specs, id, file));
  return entriesOf(specs).filter((id) => isSpec(id, 'assignment.yaml') || isSpec(id, 'scheme.csv'));
}
