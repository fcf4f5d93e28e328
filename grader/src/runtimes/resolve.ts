/** Joins a relative import to the file that makes it. Gives nothing if it climbs out of the project. */
export function importedPath(importer: string, specifier: string): string | undefined {
  const parts = importer.split('/').slice(0, -1);
  for (const part of specifier.split(/[\\/]/)) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** TypeScript comes first, so that an old compiled copy beside a source is never run. */
const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.json'];
const ENDINGS = [...EXTENSIONS, ...EXTENSIONS.map((extension) => `/index${extension}`)];

/** The spellings of a path, in the order to try them. TypeScript is imported by the name of its compiled copy. */
export function spellingsOfImport(wanted: string): string[] {
  const stem = wanted.replace(/\.[cm]?jsx?$/i, '');
  const typed = wanted.slice(stem.length).toLowerCase().replace('j', 't');
  const sources = stem === wanted ? [] : [stem + typed, ...(typed === '.ts' ? [`${stem}.tsx`] : [])];
  return [...sources, wanted, ...ENDINGS.map((ending) => (wanted + ending).replace(/^\//, ''))];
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
