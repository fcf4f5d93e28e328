import { existsSync, realpathSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import type * as esbuild from 'esbuild';
import { isWithin } from '../../../basics/paths';
import { packageNameOf } from '../../../runtimes/packages';

/** esbuild starts a process of its own, which a course with no packages never needs. */
export function build(options: esbuild.BuildOptions): esbuild.BuildResult {
  const { buildSync }: typeof esbuild = createRequire(__filename)('esbuild');
  return buildSync({ bundle: true, platform: 'node', write: false, logLevel: 'silent', ...options });
}

/** Whether an import names one of the packages that are installed in this folder. */
export function isInstalled(specifier: string, folder: string): boolean {
  const name = packageNameOf(specifier);
  const climbs = specifier.split(/[\\/]/).includes('..');
  return (
    name !== undefined &&
    !climbs &&
    !isBuiltin(specifier) &&
    existsSync(path.join(folder, 'node_modules', name))
  );
}

/** Node has no call that resolves for `import` from another folder. */
function fileForImport(specifier: string, folder: string): string | undefined {
  try {
    const stdin = { contents: `import ${JSON.stringify(specifier)};`, resolveDir: folder };
    const { metafile } = build({
      stdin,
      absWorkingDir: folder,
      format: 'esm',
      metafile: true,
      loader: { '.js': 'empty', '.mjs': 'empty' },
    });
    return path.resolve(folder, metafile?.inputs['<stdin>'].imports[0].path as string);
  } catch {
    return undefined;
  }
}

function fileFor(specifier: string, folder: string): string | undefined {
  try {
    return createRequire(path.join(folder, 'package.json')).resolve(specifier);
  } catch (error) {
    const mayBeForImportOnly = (error as NodeJS.ErrnoException).code === 'ERR_PACKAGE_PATH_NOT_EXPORTED';
    return mayBeForImportOnly ? fileForImport(specifier, folder) : undefined;
  }
}

/** The file that an import of a package means. A student writes the import, so it never leads out of the packages. */
export function findPackage(specifier: string, folder: string): string | undefined {
  if (!isInstalled(specifier, folder)) return undefined;
  const file = fileFor(specifier, folder);
  const packages = realpathSync(path.join(folder, 'node_modules'));
  return file !== undefined && isWithin(packages, realpathSync(file)) ? file : undefined;
}
