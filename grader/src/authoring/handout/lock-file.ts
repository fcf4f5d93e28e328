import { readFileSync } from 'node:fs';
import path from 'node:path';
import { kitFolder } from '../../course/course-folder';
import { isFile } from '../../basics/folders';

interface Locked {
  readonly version?: string;
  readonly dependencies?: Record<string, string>;
  readonly optionalDependencies?: Record<string, string>;
  readonly peerDependencies?: Record<string, string>;
  readonly dev?: boolean;
}

type Packages = Record<string, Locked>;

/** Where Node would find a package, looking outwards from the one that needs it. */
function placeOf(name: string, from: string, all: Packages): string | undefined {
  const place = path.posix.join(from, 'node_modules', name);
  if (Object.hasOwn(all, place)) return place;
  return from === ''
    ? undefined
    : placeOf(name, from.slice(0, Math.max(0, from.lastIndexOf('/node_modules/'))), all);
}

/**
 * The part of the kit's lock file that these packages need, so that a whole class installs the same thing.
 * npm leaves the lock file out of a published package, and then there is none to give.
 */
export function lockFileFor(name: string, dependencies: Record<string, string>): object | undefined {
  const file = path.join(kitFolder, 'package-lock.json');
  if (!isFile(file)) return undefined;
  const all = (JSON.parse(readFileSync(file, 'utf8')) as { packages: Packages }).packages;
  if (
    Object.entries(dependencies).some(([each, version]) => all[`node_modules/${each}`]?.version !== version)
  ) {
    return undefined;
  }
  const needed = new Map<string, Locked>([['', { dependencies }]]);
  for (const [from, { dependencies: plain, optionalDependencies, peerDependencies }] of needed) {
    for (const each of Object.keys({ ...plain, ...optionalDependencies, ...peerDependencies })) {
      const place = placeOf(each, from, all);
      if (place === undefined || all[place].dev) continue;
      // An address would tie students to whichever registry the instructor uses.
      const { resolved, ...entry } = all[place] as Locked & { resolved?: string };
      needed.set(place, entry);
    }
  }
  return { name, lockfileVersion: 3, requires: true, packages: Object.fromEntries(needed) };
}
