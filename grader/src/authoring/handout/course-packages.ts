import type { Packages } from '../../course/assignment';
import { lockedVersions } from '../../course/lock-file';

/** What a handout in the kit's layout needs so that `npm test` finds the course's packages. */
export interface CoursePackages {
  readonly dependencies: Record<string, string>;
  /** For Jest. */
  readonly moduleNameMapper: Record<string, string>;
}

const RUNS_THE_TESTS = /^(jest|ts-jest|typescript|@jest\/.*|@types\/.*)$/;

/** @param forTools The tools need these very versions, so another version for the course goes by another name. */
export function coursePackages(
  packages: Packages | undefined,
  forTools: Record<string, string>,
): CoursePackages {
  const found: CoursePackages = { dependencies: {}, moduleNameMapper: {} };
  for (const [name, version] of Object.entries(lockedVersions(packages))) {
    if (!Object.hasOwn(forTools, name)) found.dependencies[name] = version;
    else if (forTools[name] !== version && !RUNS_THE_TESTS.test(name)) {
      found.dependencies[`${name}-of-course`] = `npm:${name}@${version}`;
      found.moduleNameMapper[`^${name}(/.*)?$`] = `${name}-of-course$1`;
    }
  }
  return found;
}
