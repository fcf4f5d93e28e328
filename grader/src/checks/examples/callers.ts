import ts from 'typescript';
import { isCode } from '../../course/file-roles';
import type { CompiledProject } from '../shared/compiling/compiled-project';
import { ownerOf } from '../shared/edits/owner';
import { nodesOf, parseShallow } from '../shared/static/syntax-tree';

/** For each name that is called, the declarations at the top of a file that call it. */
function directCallers(project: CompiledProject): Map<string, Set<string>> {
  const callers = new Map<string, Set<string>>();
  for (const path of project.paths.filter((file) => project.dialect.roles.isSource(file) && isCode(file))) {
    for (const statement of parseShallow(path, project.textOf(path)).statements) {
      const owner = ownerOf(statement).name;
      for (const node of nodesOf(statement)) {
        if (owner === '' || !ts.isCallExpression(node) || !ts.isIdentifier(node.expression)) continue;
        callers.set(
          node.expression.text,
          (callers.get(node.expression.text) ?? new Set<string>()).add(owner),
        );
      }
    }
  }
  return callers;
}

/** The names of all that call a function, directly or through others, as far as the text shows. */
export function callersOf(project: CompiledProject, name: string): Set<string> {
  const direct = directCallers(project);
  const callers = new Set(direct.get(name));
  for (const caller of callers) direct.get(caller)?.forEach((each) => callers.add(each));
  return callers;
}
