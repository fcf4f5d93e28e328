import { isBuiltFolder } from '../../course/file-roles';
import { baseName, spellingsOf } from './file-names';
import type { Found } from './unpack';

/** A file whose name says that it may be one of the project's. */
export interface Claim {
  readonly found: Found;
  /** The project's file. */
  readonly path: string;
  /** The folders before the part that matched. */
  readonly root: readonly string[];
  /** Whether all of the project's path matched, and not only its end. */
  readonly isWhole: boolean;
  /** Whether a suffix such as `-1` had to be taken off. */
  readonly isRenamed: boolean;
}

function sharedEnd(folders: readonly string[], path: string): number {
  const wanted = path.toLowerCase().split('/').slice(0, -1);
  let length = 0;
  while (length < wanted.length && wanted.at(-1 - length) === folders.at(-1 - length)?.toLowerCase())
    length++;
  return length;
}

/** For each file, the one path of the project that it ends most like. A file that fits two as well has no claim. */
export function claimsOn(paths: readonly string[], files: readonly Found[]): Claim[] {
  const byName = new Map<string, string[]>();
  for (const path of paths) {
    const name = baseName(path).toLowerCase();
    byName.set(name, [...(byName.get(name) ?? []), path]);
  }
  const claims = files.flatMap((found) => {
    const folders = found.names.slice(0, -1);
    const spellings = spellingsOf(found.file.name);
    const name = spellings.find((spelling) => byName.has(spelling));
    const [best, next] = (byName.get(name ?? '') ?? [])
      .map((path) => {
        const length = sharedEnd(folders, path);
        const isWhole = length === path.split('/').length - 1;
        return { path, length, isWhole, fit: length * 2 + Number(isWhole) };
      })
      .sort((a, b) => b.fit - a.fit);
    if (best === undefined || best.fit === next?.fit) return [];
    const root = folders.slice(0, folders.length - best.length);
    return [{ found, path: best.path, root, isWhole: best.isWhole, isRenamed: name !== spellings[0] }];
  });
  // With nothing else, a folder of such a name is the student's own.
  const unbuilt = claims.filter(({ root }) => !root.some(isBuiltFolder));
  return unbuilt.length > 0 ? unbuilt : claims;
}

/** The top of the student's project: the shallowest place with a whole claim and, of those, the one with most. */
export function likeliestRoot(claims: readonly Claim[]): readonly string[] | undefined {
  const whole = claims.filter(({ isWhole }) => isWhole);
  const roots = new Map<string, { root: readonly string[]; count: number }>();
  for (const { root } of whole.length > 0 ? whole : claims) {
    const key = root.join('/');
    roots.set(key, { root, count: (roots.get(key)?.count ?? 0) + 1 });
  }
  return [...roots.values()].sort((a, b) => a.root.length - b.root.length || b.count - a.count)[0]?.root;
}
