import { posix } from 'node:path';
import { pathsMeantBy, relativeImportsIn, rewriteImports } from '../../course/code-text';
import { rolesOf } from '../../course/file-roles';
import { SHAPE } from '../../course/project-shape';
import type { Expected } from './expected';
import { baseName, spellingsOf } from './file-names';
import type { CodeFile } from './read-code';
import { pathOf } from './unpack';

/** For each file, the path of the file that each of its imports means. */
export type Links = ReadonlyMap<string, ReadonlyMap<string, string>>;

const COURSE_IMPORT = new RegExp(`(^|/)(${SHAPE.providedFolder}|shared)/`);

function indexOf(paths: Iterable<string>, keysOf: (path: string) => string[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const path of paths) for (const key of keysOf(path)) index.set(key, [...(index.get(key) ?? []), path]);
  return index;
}

/**
 * Finds the one file that each import must mean, so that the work gets the same mark on every system. The
 * student's own disk may have ignored letter case, or the LMS renamed a file.
 *
 * @param lostFolders Whether files came without their folders, so that only their names can be matched.
 * @returns The links, and the files with an import that had to be matched.
 */
export function linkImports(
  files: readonly CodeFile[],
  root: readonly string[],
  { starter = {}, sources, layout }: Expected,
  lostFolders: boolean,
): { links: Links; matched: string[] } {
  const given = [...Object.keys(starter), ...sources];
  const paths = new Set([...files.map(({ path }) => path), ...given]);
  const origins = new Map([
    ...given.map((path) => [[...root, path].join('/'), path] as const),
    ...files.map(({ found, path }) => [pathOf(found), path] as const),
  ]);
  const bySpelling = indexOf(paths, spellingsOf);
  const byName = indexOf(
    lostFolders ? [...paths].filter(layout ? () => true : rolesOf().isWork) : [],
    (path) => spellingsOf(baseName(path)),
  );
  const matched = new Set<string>();

  function targetOf({ path, found }: CodeFile, specifier: string): string | undefined {
    const meant = pathsMeantBy(path, specifier);
    const exact =
      pathsMeantBy(pathOf(found), specifier)
        .map((origin) => origins.get(origin))
        .find(Boolean) ?? meant.find((one) => paths.has(one));
    if (exact !== undefined) return exact;
    const lower = meant.map((one) => one.toLowerCase());
    const names =
      layout === undefined && COURSE_IMPORT.test(specifier)
        ? []
        : lower.filter((one) => !/\/index\.\w+$/.test(one)).map(baseName);
    const matches =
      lower.map((one) => bySpelling.get(one)).find(Boolean) ??
      names.map((name) => byName.get(name)).find(Boolean);
    if (matches?.length !== 1 || matches[0] === path) return undefined;
    matched.add(path);
    return matches[0];
  }

  const links = new Map(
    files.map((file) => [
      file.path,
      new Map(
        relativeImportsIn(file.text).flatMap((specifier) => {
          const target = targetOf(file, specifier);
          return target === undefined ? [] : [[specifier, target] as const];
        }),
      ),
    ]),
  );
  return { links, matched: [...matched] };
}

/** These files, and all that they import, however indirectly. */
export function reachedFrom(starts: Iterable<string>, links: Links): Set<string> {
  const reached = new Set(starts);
  for (const path of reached) for (const target of links.get(path)?.values() ?? []) reached.add(target);
  return reached;
}

/** Moves files to their new paths, and rewrites each import that would no longer find its file. */
export function relink(
  files: readonly CodeFile[],
  links: Links,
  moves: ReadonlyMap<string, string>,
): CodeFile[] {
  const homeOf = (path: string): string => moves.get(path) ?? path;
  return files.map(({ path, text, found }) => {
    const home = homeOf(path);
    const rewritten = rewriteImports(text, (specifier) => {
      const linked = links.get(path)?.get(specifier);
      const target = linked && homeOf(linked);
      if (!target || pathsMeantBy(home, specifier).includes(target) || /['"\\\n]/.test(target))
        return specifier;
      const relative = posix.relative(`/${posix.dirname(home)}`, `/${target}`);
      const written = relative.endsWith(SHAPE.codeExtension)
        ? relative.slice(0, -SHAPE.codeExtension.length) + (/\.[jt]s$/.exec(specifier)?.[0] ?? '')
        : relative;
      return written.startsWith('../') ? written : `./${written}`;
    });
    return { path: home, text: rewritten, found };
  });
}
