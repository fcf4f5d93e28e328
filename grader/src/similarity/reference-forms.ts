import { filesWhere, type Files } from '../basics/files';
import { rolesOf } from '../course/file-roles';
import { relativeImportsIn } from '../course/code-text';
import { findModule, importedPath } from '../runtimes/resolve';

/**
 * The ways in which a copy of an alternative could be handed in. It is laid over the solution, so it comes with files
 * of the solution that it no longer imports. A copier may or may not include those.
 */
export function formsOf(
  alternative: Files,
  solution: Files,
  starter: Files,
  isSource = rolesOf().isSource,
): Files[] {
  const whole = filesWhere({ ...solution, ...alternative }, isSource);
  const paths = Object.keys(whole);
  const used = new Set(paths.filter((path) => path in alternative || path in starter));
  // A Set's loop also visits what is added on the way.
  for (const file of used) {
    for (const specifier of relativeImportsIn(whole[file])) {
      const target = findModule(importedPath(file, specifier) ?? '', paths);
      if (target !== undefined) used.add(target);
    }
  }
  return used.size === paths.length ? [whole] : [filesWhere(whole, (path) => used.has(path)), whole];
}
