import ts from 'typescript';
import type { Files } from '../../basics/files';
import { Recent } from '../../basics/recent';
import type { Materials } from '../../course/assignment';
import { suiteFolder } from '../../course/suite-names';
import { findModule, importedPath, isRelative } from '../../runtimes/resolve';

/** Ways to reach a file without a plain import of it. */
const INDIRECT = /\b(require|jest|createRequire)\b|\bimport\s*\(|Snapshot/;

const imports = new Recent<string[]>(300);

function importsOf(text: string): string[] {
  return imports.get(text, () => ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName));
}

/**
 * The text of a suite and of every file that it can load, when it runs on this code. There is none where imports
 * may not tell the whole story: in a project with its own rules for them, or beside a package, a mock or a file.
 */
export function reachOf(materials: Materials, suite: string, code: Files): Files | undefined {
  const { id, shape, starter, suites, support } = materials;
  if (shape.adopted) return undefined;
  const inProject = Object.entries({ ...starter, ...code }).map(([file, text]) => [
    `solution/${id}/${file}`,
    text,
  ]);
  const files: Files = { ...Object.fromEntries(inProject), ...support, ...suites };
  const paths = Object.keys(files);
  const reached = new Set([suiteFolder(materials) + suite]);
  for (const file of reached) {
    if (INDIRECT.test(files[file])) return undefined;
    for (const specifier of importsOf(files[file])) {
      const wanted = isRelative(specifier) ? importedPath(file, specifier) : undefined;
      const found = wanted && findModule(wanted, paths);
      if (!found) return undefined;
      reached.add(found);
    }
  }
  return Object.fromEntries([...reached].map((file) => [file, files[file]]));
}
