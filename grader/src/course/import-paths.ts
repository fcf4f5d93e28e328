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

/** How the target of an alias names the project's top. */
export const PROJECT_TOP = '<rootDir>/';

/** What to try in place of an import, by the first alias that matches it. */
export function aliasTargets(
  aliases: Readonly<Record<string, readonly string[]>>,
  specifier: string,
): string[] {
  for (const [pattern, targets] of Object.entries(aliases)) {
    const match = new RegExp(pattern).exec(specifier);
    if (match !== null)
      return targets.map((target) =>
        target.replace(/\$(\d+)/g, (_, group: string) => match[Number(group)] ?? ''),
      );
  }
  return [specifier];
}
