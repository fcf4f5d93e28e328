import { spellingsOfImport } from '../course/import-paths';

/** Joins a relative import to the file that makes it. Gives nothing if it climbs out of the project. */
export function importedPath(importer: string, specifier: string): string | undefined {
  const parts = importer.split('/').slice(0, -1);
  for (const part of specifier.split(/[\\/]/)) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/**
 * The file that a path means: with `.js`, `.ts` or nothing, and in any letter case if only one fits.
 * Marking, the type check and a handout's Jest all use this one rule.
 */
export function findModule(wanted: string, paths: readonly string[]): string | undefined {
  const spellings = spellingsOfImport(wanted);
  const exact = spellings.find((spelling) => paths.includes(spelling));
  if (exact !== undefined) return exact;
  const alike = spellings
    .map((spelling) => paths.filter((path) => path.toLowerCase() === spelling.toLowerCase()))
    .find((matches) => matches.length > 0);
  return alike?.length === 1 ? alike[0] : undefined;
}

export function isRelative(specifier: string): boolean {
  return /^\.\.?([\\/]|$)/.test(specifier);
}
