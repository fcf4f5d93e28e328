import { posix } from 'node:path';
import { Recent } from '../../../basics/recent';
import { aliasTargets, PROJECT_TOP } from '../../../course/import-paths';
import type { Shape } from '../../../course/project-shape';
import { findModule, importedPath, isRelative } from '../../../runtimes/resolve';
import { moduleScript } from '../../../runtimes/subject-process';
import type { Compiled } from './compile';

/** A module's name where it is loaded or mocked. */
const NAMED_MODULE =
  /(\b(?:require|(?:do|un|dont|doUn)?[mM]ock|unstable_mockModule|(?:require|import)(?:Actual|Mock)|createMockFromModule)\(\s*)(["'`])([^"'`\n]*)\2/g;

/** Where imports are looked for. */
export interface Places {
  readonly aliases: Shape['aliases'];
  readonly paths: readonly string[];
  /** What comes before each of the project's paths, with `/` at the end. */
  readonly folder?: string;
}

/** What an import stands for: of the first alias that matches it, the first target that is a file, or else the last. */
export function unaliased(
  importer: string,
  specifier: string,
  { aliases, paths, folder = '' }: Places,
): string {
  const meant = aliasTargets(aliases, specifier).map((target) =>
    target.startsWith(PROJECT_TOP)
      ? `./${posix.relative(posix.dirname(`/${importer}`), `/${folder}${target.slice(PROJECT_TOP.length)}`)}`
      : target,
  );
  const isFile = (one: string): boolean =>
    isRelative(one) && findModule(importedPath(importer, one) ?? '..', paths) !== undefined;
  return meant.slice(0, -1).find(isFile) ?? meant.at(-1) ?? specifier;
}

const rewritten = new Recent<Compiled>(300);

/** A compiled file with each alias written out, so that nothing which runs it needs to know of aliases. */
export function withoutAliases(compiled: Compiled, places: Places): Compiled {
  if (Object.keys(places.aliases).length === 0 || compiled.path.endsWith('.json')) return compiled;
  const meant = (specifier: string): string => unaliased(compiled.path, specifier, places);
  const code = compiled.code.replace(NAMED_MODULE, (whole, call: string, _quote, specifier: string) =>
    meant(specifier) === specifier ? whole : call + JSON.stringify(meant(specifier)),
  );
  if (code === compiled.code) return compiled;
  return rewritten.get(JSON.stringify([compiled.path, compiled.source, code]), () => ({
    ...compiled,
    code,
    imports: compiled.imports.map(meant),
    script: moduleScript(compiled.path, code),
  }));
}
