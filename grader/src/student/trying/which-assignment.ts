import path from 'node:path';
import { readTree } from '../../basics/folders';
import { InputError } from '../../basics/input-error';
import { listOf } from '../../basics/words';
import { listAssignments } from '../../course/course-folder';
import { isBuiltFolder, isCode } from '../../course/file-roles';
import { homesIn } from './names';

const NOT_THE_WORK = /^(ui|tests?|__tests__)\/|\.(test|spec)\.\w+$/;

function exportsOf(course: string, id: string): Set<string> {
  const files = readTree(
    path.join(course, 'starter', id),
    (file) =>
      !NOT_THE_WORK.test(file) && (file.endsWith('/') ? !isBuiltFolder(file.slice(0, -1)) : isCode(file)),
  );
  return new Set([...homesIn(files)].flatMap(([name, [{ kind }]]) => (kind === 'exported' ? [name] : [])));
}

/** The assignment of a course that exports the most of the names in a call, if just one does. */
export function whichAssignment(course: string, call: string): string {
  const ids = listAssignments(course);
  const names = [...new Set(call.replace(/(['"`]).*?\1/g, '').match(/(?<![.\w$])[\w$]+/g))];
  const scores = ids.map((id) => {
    const exported = names.length > 0 ? exportsOf(course, id) : new Set();
    return names.filter((name) => exported.has(name)).length;
  });
  const best = ids.filter((_, index) => scores[index] === Math.max(...scores));
  if (best.length === 1) return best[0];
  if (best.length === 0) throw InputError.at(course, undefined, 'there is no assignment here.');
  const example = `npm run try -- ${best[0]}${call && ' "…"'}`;
  throw new InputError(`Say which assignment: ${listOf(best, 'or')}. For example: ${example}`);
}
