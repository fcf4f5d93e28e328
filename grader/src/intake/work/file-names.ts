import { count, someOf } from '../../basics/words';
import { hasTestSuffix, hasWorkExtension, SHAPE } from '../../course/project-shape';

/** Canvas's `-1` or `-<uuid>` and a browser's ` (1)`, before the whole run of extensions or before the last. */
const DUPLICATE_SUFFIX =
  /(?:-\d{1,3}|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}| ?\(\d{1,3}\)){1,2}(?=(?:\.[a-z]+){1,3}$)/i;

/** What students call a folder of tests. */
export const TEST_FOLDER = /^(tests?|__tests__)$/i;

const MOST_NAMED = 200;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function withoutDuplicateSuffix(path: string): string {
  return path.replace(DUPLICATE_SUFFIX, '');
}

/** What a path may have been meant as, in lower case, the closer guess first. */
export function spellingsOf(path: string): string[] {
  const lower = path.toLowerCase();
  const stripped = withoutDuplicateSuffix(lower);
  return stripped === lower ? [lower] : [lower, stripped];
}

export function withPlainExtension(path: string): string {
  return path.replace(/\.\w+$/, (extension) => extension.toLowerCase());
}

export function isTypeScript(name: string): boolean {
  return name.toLowerCase().endsWith(SHAPE.codeExtension);
}

/** A file that code may import, and that is not checked itself. */
export function isHelperName(name: string): boolean {
  return hasWorkExtension(name.toLowerCase()) && !isTypeScript(name);
}

export function isTestName(name: string): boolean {
  return spellingsOf(name).some(hasTestSuffix);
}

/** `a, b and c`, cut short if there are many. */
export function listed(names: Iterable<string>, most = 5): string {
  return someOf([...new Set(names)], most);
}

/** Names every path. Only when there are too many to read does a folder stand for its files, the fullest first. */
export function everyFile(paths: Iterable<string>): string {
  const all = [...new Set(paths)];
  const byFolder = new Map<string, number>();
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
  for (const path of all) byFolder.set(folderOf(path), (byFolder.get(folderOf(path)) ?? 0) + 1);
  const summed = new Map<string, string>();
  let length = all.length;
  for (const [folder, size] of [...byFolder].sort((a, b) => b[1] - a[1])) {
    if (length <= MOST_NAMED || size === 1) break;
    summed.set(folder, `${count(size, 'file')} in ${folder || 'the top folder'}`);
    length -= size - 1;
  }
  return listed(
    all.map((path) => summed.get(folderOf(path)) ?? path),
    MOST_NAMED,
  );
}
