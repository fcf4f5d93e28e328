import type { BuildFailure } from 'esbuild';
import { Recent } from '../../../basics/recent';
import { isGivenToTests } from '../../../runtimes/given-modules';
import { PACKAGES_MODULE } from '../../../runtimes/packages';
import { moduleScript, type Script } from '../../../runtimes/subject-process';
import { build, findPackage, isInstalled } from './find-package';

/** Some packages and all that they import, as one CommonJS module that exports a `Bundle`. */
export interface Bundled {
  readonly specifiers: readonly string[];
  readonly code: string;
  readonly script: Script;
}

type Entry = readonly [specifier: string, file: string];

const UNRESOLVED = /^Could not resolve "([^."][^"*]*)"$/;

/** Gives nothing if esbuild finds fault with the packages' code. Any other failure is the grader's. */
function bundleOf(entries: readonly Entry[], folder: string, absent: string[] = []): string | undefined {
  const loaders = entries
    .map((entry) => entry.map((text) => JSON.stringify(text)))
    .map(([specifier, file]) => `${specifier}: () => require(${file})`);
  try {
    return build({
      stdin: { contents: `module.exports = { ${loaders.join(', ')} };`, resolveDir: folder },
      absWorkingDir: folder,
      format: 'cjs',
      mainFields: ['main', 'module'],
      external: absent,
      keepNames: true,
      minifyWhitespace: true,
      legalComments: 'none',
      tsconfigRaw: {},
      define: { 'import.meta.url': '"file:///node_modules/index.js"' },
      // A real `import()` would be answered by Node, outside the sandbox's context.
      supported: { 'dynamic-import': false },
    }).outputFiles?.[0].text;
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (errors === undefined || errors.some(({ location }) => location === null)) throw error;
    // A package may name another that it needs only for some of its work.
    const unresolved = errors.flatMap(({ text }) => UNRESOLVED.exec(text)?.[1] ?? []);
    return absent.length === 0 && unresolved.length > 0 ? bundleOf(entries, folder, unresolved) : undefined;
  }
}

function bundleAfresh(specifiers: readonly string[], folder: string): Bundled {
  let entries = specifiers.flatMap((specifier): Entry[] => {
    const file = findPackage(specifier, folder);
    return file === undefined ? [] : [[specifier, file]];
  });
  let code = bundleOf(entries, folder);
  if (code === undefined) {
    // One that cannot be bundled, such as a native add-on, is lacked, and takes no other with it.
    entries = entries.filter((entry) => bundleOf([entry], folder) !== undefined);
    code = bundleOf(entries, folder) as string;
  }
  return {
    specifiers: entries.map(([specifier]) => specifier),
    code,
    script: moduleScript(PACKAGES_MODULE, code),
  };
}

const bundles = new Recent<Bundled>(12);

/** The course's packages among these imports. Nothing if there are none. */
export function bundlePackages(imports: readonly string[], folder: string | undefined): Bundled | undefined {
  if (folder === undefined) return undefined;
  const wanted = [...new Set(imports)]
    .filter((one) => !isGivenToTests(one) && isInstalled(one, folder))
    .sort();
  if (wanted.length === 0) return undefined;
  return bundles.get(JSON.stringify([folder, wanted]), () => bundleAfresh(wanted, folder));
}

/** Vitest's `expect` is also Chai's, so tests that may use it need that too. */
export function withChaiForVitest(imports: readonly string[], hasVitestGlobals: boolean): readonly string[] {
  return hasVitestGlobals || imports.includes('vitest') ? [...imports, 'chai'] : imports;
}
