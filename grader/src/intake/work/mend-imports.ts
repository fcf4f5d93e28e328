import { posix } from 'node:path';
import { isTestPath } from '../../course/project-shape';
import { baseName, isTestName, spellingsOf } from './file-names';

const RELATIVE_IMPORT = /(\b(?:from|import|require)\s{0,40}\(?\s{0,40})(['"])(\.\.?\/[^'"\n]{1,300})\2/g;

export interface Mended {
  readonly files: Map<string, string>;
  /** The files in which an import was rewritten. */
  readonly changed: readonly string[];
}

/**
 * Points each import that finds no file at the one file that it must mean, so that the work gets the same
 * mark on every system. The student's own disk may have ignored letter case, or the LMS renamed a file.
 *
 * @param provided Paths that the starter supplies.
 * @param moved Whether files have lost their folders, so that only their names can be matched.
 */
export function mendImports(
  files: ReadonlyMap<string, string>,
  provided: readonly string[],
  moved: boolean,
): Mended {
  const paths = new Set([...files.keys(), ...provided]);
  const bySpelling = indexOf(paths, spellingsOf);
  const byName = indexOf(moved ? [...paths].filter((path) => /^(src|test)\//.test(path)) : [], (path) =>
    spellingsOf(baseName(path)),
  );
  const changed = new Set<string>();

  function mend(importer: string, specifier: string): string {
    const stem = posix
      .join(posix.dirname(importer), specifier)
      .replace(/\.[jt]s$/i, '')
      .replace(/\/$/, '');
    const meant = [`${stem}.ts`, `${stem}/index.ts`];
    if (meant.some((path) => paths.has(path))) return specifier;
    const matches =
      bySpelling.get(meant[0].toLowerCase()) ??
      bySpelling.get(meant[1].toLowerCase()) ??
      (/(^|\/)(ui|shared)\//.test(specifier) ? undefined : byName.get(baseName(meant[0]).toLowerCase()));
    if (matches?.length !== 1 || matches[0] === importer || /['"\\\n]/.test(matches[0])) return specifier;
    changed.add(importer);
    return (
      specifierFor(importer, matches[0].slice(0, -'.ts'.length)) + (/\.[jt]s$/.exec(specifier)?.[0] ?? '')
    );
  }

  const mended = [...files].map(([path, text]): [string, string] => [
    path,
    text.replace(
      RELATIVE_IMPORT,
      (_, lead: string, quote: string, specifier: string) => lead + quote + mend(path, specifier) + quote,
    ),
  ]);
  return { files: new Map(mended), changed: [...changed] };
}

/** Among loose files, one that only tests import belongs with the tests, where it is not marked for style or coverage. */
export function moveTestHelpers(
  files: ReadonlyMap<string, string>,
  sources: readonly string[],
): Map<string, string> {
  const importedBy = (keep: (path: string) => boolean): Set<string> =>
    new Set(
      [...files]
        .filter(([path]) => keep(path))
        .flatMap(([, text]) => [...text.matchAll(RELATIVE_IMPORT)].map((match) => match[3]))
        .map((specifier) => `${specifier.replace(/\.[jt]s$/, '').toLowerCase()}.ts`),
    );
  const forTests = importedBy((path) => isTestPath(path) && isTestName(path));
  const forSources = new Set([...importedBy((path) => !isTestPath(path))].map(baseName));
  return new Map(
    [...files].map(([path, text]) => {
      const names = spellingsOf(baseName(path));
      const home = `test/${baseName(path)}`;
      const isHelper =
        names.some((name) => forTests.has(`./${name}`)) && !names.some((name) => forSources.has(name));
      return [
        isHelper && !isTestPath(path) && !sources.includes(path) && !files.has(home) ? home : path,
        text,
      ];
    }),
  );
}

/** Many projects keep each test beside its source. Here it would never run, and would be marked as source. */
export function moveTestsOutOfSource(files: ReadonlyMap<string, string>, sources: readonly string[]): Mended {
  const targetOf = (importer: string, specifier: string): string =>
    posix.join(posix.dirname(importer), specifier);
  const imported = new Set(
    [...files].flatMap(([path, text]) =>
      [...text.matchAll(RELATIVE_IMPORT)].map(
        (match) => `${targetOf(path, match[3]).replace(/\.[jt]s$/, '')}.ts`,
      ),
    ),
  );
  const changed: string[] = [];
  const moved = [...files].map(([path, text]): [string, string] => {
    const home = path.replace(/^src\//, 'test/');
    if (!isTestName(path) || files.has(home) || sources.includes(path) || imported.has(path))
      return [path, text];
    changed.push(path);
    return [
      home,
      text.replace(
        RELATIVE_IMPORT,
        (_, lead: string, quote: string, specifier: string) =>
          lead + quote + specifierFor(home, targetOf(path, specifier)) + quote,
      ),
    ];
  });
  return { files: new Map(moved), changed };
}

function specifierFor(importer: string, target: string): string {
  const relative = posix.relative(`/${posix.dirname(importer)}`, `/${target}`);
  return relative.startsWith('../') ? relative : `./${relative}`;
}

function indexOf(paths: Iterable<string>, keysOf: (path: string) => string[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const path of paths) for (const key of keysOf(path)) index.set(key, [...(index.get(key) ?? []), path]);
  return index;
}
