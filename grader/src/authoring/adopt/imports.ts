import { unaliased } from '../../checks/shared/compiling/aliases';
import { isCode } from '../../course/file-roles';
import type { Shape } from '../../course/project-shape';
import { findModule, importedPath, isRelative } from '../../runtimes/resolve';
import { textOf, type Tree } from './project-tree';

const NAMED_MODULE =
  /\b(?:from|import|require\w*|\w*[mM]ock\w*|import\w+)\s{0,40}\(?\s{0,40}(['"`])([^'"`\n]{1,300})\1/g;

/** What a project's files import, as far as their text shows. */
export class Imports {
  private readonly paths: string[];
  private readonly known = new Map<string, string[]>();

  constructor(
    private readonly tree: Tree,
    private readonly aliases: Shape['aliases'],
  ) {
    this.paths = [...tree.keys()];
  }

  /** The names that a file imports, as it writes them. */
  namesIn(file: string): string[] {
    return isCode(file)
      ? Array.from(textOf(this.tree, file).matchAll(NAMED_MODULE), (match) => match[2])
      : [];
  }

  /** These files and all of the project's that they import, directly or not. It goes only through those that `follows` allows. */
  reachedFrom(files: readonly string[], follows: (file: string) => boolean = () => true): string[] {
    const reached = new Set(files);
    for (const file of reached)
      this.importedBy(file)
        .filter(follows)
        .forEach((next) => reached.add(next));
    return [...reached];
  }

  private importedBy(file: string): string[] {
    const { aliases, paths, known } = this;
    if (!known.has(file)) {
      const specifiers = this.namesIn(file).map((name) => unaliased(file, name, { aliases, paths }));
      const wanted = specifiers
        .filter(isRelative)
        .flatMap((specifier) => importedPath(file, specifier) ?? []);
      known.set(
        file,
        wanted.flatMap((target) => findModule(target, paths) ?? []),
      );
    }
    return known.get(file) as string[];
  }
}
