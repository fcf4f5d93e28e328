import { isInProvidedFolder, SHAPE } from '../../course/project-shape';
import { LIMITS } from '../limits';
import type { Expected } from './expected';
import { baseName, isTestName, isTypeScript, spellingsOf, TEST_FOLDER } from './file-names';
import { isInside, type Found } from './unpack';

/** A place that holds some of the expected source files: one candidate for the student's work. */
export interface Copy {
  /** The folder that holds `src/` or, if `loose`, the source files themselves. */
  readonly root: readonly string[];
  readonly loose: boolean;
  /** By the path that each would have in a clean submission, before its spelling is put right. */
  readonly files: readonly Placed[];
}

export interface Placed {
  readonly path: string;
  readonly found: Found;
}

const { sourceFolder, testFolder, providedFolder } = SHAPE;
const NOT_SOURCE_FOLDER = new RegExp(`${TEST_FOLDER.source}|^(${providedFolder}|dist|coverage)$`, 'i');

/** Every candidate, those with a `src/` first and then the shallowest. */
export function findCopies(found: readonly Found[], expected: Expected): Copy[] {
  const code = found.filter(({ file }) => isTypeScript(file.name));
  const roots = new Map<string, Omit<Copy, 'files'>>();
  for (const { names } of code) {
    const place = placeOf(names, expected);
    if (place !== undefined) roots.set(JSON.stringify(place), place);
  }
  const places = [...roots.values()]
    .sort((a, b) => Number(a.loose) - Number(b.loose) || a.root.length - b.root.length)
    .slice(0, LIMITS.copies + 1);
  return places.map((place) => {
    const others = places.filter(
      (other) => other.root.length > place.root.length && isInside(other.root, place.root),
    );
    const own = code.filter(({ names }) => isInside(names, place.root));
    const files = place.loose
      ? placeLoose(
          own.filter(({ names }) => !others.some((other) => isInside(names, other.root))),
          place.root,
          expected,
        )
      : placeLaidOut(own, place.root);
    return { ...place, files };
  });
}

function placeOf(names: readonly string[], expected: Expected): Omit<Copy, 'files'> | undefined {
  const spellings = spellingsOf(`/${names.join('/')}`);
  const endsWith = (tail: string): boolean =>
    spellings.some((path) => path.endsWith(`/${tail.toLowerCase()}`));
  const whole = expected.sources.find(endsWith);
  if (whole !== undefined) return { root: names.slice(0, -whole.split('/').length), loose: false };
  // Elsewhere under a src/, a file with an expected name is just another of the student's files.
  if (names.some((name) => name.toLowerCase() === sourceFolder)) return undefined;
  const tail = [
    ...expected.sources.map((path) => path.slice(sourceFolder.length + 1)),
    ...expected.sources.map(baseName),
  ].find(endsWith);
  if (tail === undefined) return undefined;
  const root = names.slice(0, -tail.split('/').length);
  return NOT_SOURCE_FOLDER.test(root.at(-1) ?? '') ? undefined : { root, loose: true };
}

function placeLaidOut(code: readonly Found[], root: readonly string[]): Placed[] {
  const hasTestFolder = code.some(({ names }) => names[root.length].toLowerCase() === testFolder);
  return code.flatMap((found) => {
    const [folder, ...rest] = found.names.slice(root.length);
    if (rest.length === 0) return [];
    if (folder.toLowerCase() === sourceFolder) return [{ path: `${sourceFolder}/${rest.join('/')}`, found }];
    const holdsTests = hasTestFolder ? folder.toLowerCase() === testFolder : TEST_FOLDER.test(folder);
    return holdsTests ? [{ path: `${testFolder}/${rest.join('/')}`, found }] : [];
  });
}

function placeLoose(code: readonly Found[], root: readonly string[], expected: Expected): Placed[] {
  const provided = Object.keys(expected.starter ?? {}).filter(isInProvidedFolder);
  return code.flatMap((found) => {
    const names = found.names.slice(root.length);
    const path = names.join('/');
    if (names.length > 1) {
      if (TEST_FOLDER.test(names[0])) return [{ path: `${testFolder}/${names.slice(1).join('/')}`, found }];
      return NOT_SOURCE_FOLDER.test(names[0]) || names[0].toLowerCase() === sourceFolder
        ? []
        : [{ path: `${sourceFolder}/${path}`, found }];
    }
    const spellings = spellingsOf(path);
    const sameName = (other: string): boolean => spellings.includes(baseName(other).toLowerCase());
    // An LMS that takes single files loses their folders, so each goes back where the starter has it.
    const [home] = [...expected.sources, ...(expected.tests ?? [])]
      .filter(sameName)
      .sort((a, b) => a.length - b.length);
    if (home !== undefined) return [{ path: home.slice(0, -baseName(home).length) + path, found }];
    if (provided.some(sameName) || spellings.some((name) => name.endsWith(`.config${SHAPE.codeExtension}`)))
      return [];
    return [{ path: `${isTestName(path) ? testFolder : sourceFolder}/${path}`, found }];
  });
}
