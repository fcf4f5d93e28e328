import type { Materials } from '../../../course/assignment';
import { CompiledProject } from '../compiling/compiled-project';
import { dialectOf } from '../compiling/dialect';

/**
 * Where some suites run together: the solution's source files that no other suite imports. Students' own tests run
 * apart, with no server, DOM or child processes, so they are not asked to test these.
 */
export function outOfReachApart(materials: Omit<Materials, 'checks'>): Set<string> {
  const { starter, solution, together } = materials;
  if (together === undefined) return new Set();
  const project = new CompiledProject({ ...starter, ...solution }, dialectOf(materials));
  const { isTestFile, isSource } = project.dialect.roles;
  const reached = project.reachedFrom(
    (path) => isTestFile(path) && Object.hasOwn(solution, path) && !together.includes(path),
  );
  return new Set(Object.keys(solution).filter((path) => isSource(path) && !reached.includes(path)));
}
