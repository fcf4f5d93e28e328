import type { Files } from '../../../basics/files';
import type { Materials } from '../../../course/assignment';
import { rolesOf } from '../../../course/file-roles';

/** The test files that the student wrote or changed. Only these can earn anything. */
export function changedTestFiles({ shape, starter }: Materials, files: Files): string[] {
  const { isTestFile } = rolesOf(shape);
  return Object.keys(files).filter((path) => isTestFile(path) && files[path] !== starter[path]);
}
