import { filesWhere, type Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import { isJavaScript } from '../../course/file-roles';
import { CompiledProject } from '../shared/compiling/compiled-project';
import { outOfReachApart } from '../shared/own-tests/out-of-reach';

/** The files whose statements and branches count: the source, and the JavaScript of the student's that it imports. */
export function countedFiles(materials: Materials, work: Files, project: CompiledProject): Set<string> {
  const { isSource, isProgram } = project.dialect.roles;
  const excused = outOfReachApart(materials);
  const isNew = (path: string): boolean => !Object.hasOwn(materials.solution, path);
  const isOnlyForExcused = (): ((path: string) => boolean) => {
    const program = new CompiledProject(filesWhere(work, isProgram), project.dialect, materials.rescue);
    const reachedFrom = (start: (path: string) => boolean): string[] =>
      program.reachedFrom((path) => !isNew(path) && start(path), isNew);
    const [theirs, others] = [
      reachedFrom((path) => excused.has(path)),
      reachedFrom((path) => !excused.has(path)),
    ];
    return (path) => theirs.includes(path) && !others.includes(path);
  };
  const isExcused = excused.size > 0 ? isOnlyForExcused() : (): boolean => false;
  const isOwnHelper = (path: string): boolean => isJavaScript(path) && work[path] !== materials.starter[path];
  const reached = project.reachedFrom(isSource, isProgram);
  return new Set(reached.filter((path) => (isSource(path) || isOwnHelper(path)) && !isExcused(path)).sort());
}
