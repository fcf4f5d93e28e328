import { buildFolder } from '../basics/built';
import { manifestIn, packageName } from '../basics/installed-packages';
import type { Materials } from '../course/assignment';
import { importsIn, locate, packageDigest } from './package-digest';
import { isLocked } from '../course/lock-file';
import { isGivenToTests } from '../runtimes/given-modules';

/** A digest of each package, by the name that a suite imports. */
export type SuitePackages = Readonly<Record<string, string>>;

const COMPUTED_IMPORT = /\b(?:require|import)\s*\((?!\s*(?:'[^']*'|"[^"]*")\s*\))|\bcreateRequire\b/;

/** The course's copy comes before Playmark's, as when the suite runs. */
function digestFor(specifier: string, root: string): string | undefined {
  const place = locate(specifier, root) ?? locate(specifier, buildFolder);
  return place && packageDigest(place);
}

/** The packages that the hidden suites can load, as they are on this machine. */
export function suitePackages(materials: Materials): SuitePackages {
  const { root, suites, support, starter, solution } = materials;
  // A student's `check` has no suites, and nothing else loads a package in the worker.
  if (Object.keys(suites).length === 0) return {};
  const code = [suites, support, starter, solution]
    .flatMap((files) => Object.entries(files))
    .flatMap(([file, text]) => (/\.[cm]?[jt]s$/.test(file) ? [text] : []));
  const names = code.flatMap(importsIn);
  if (code.some((text) => COMPUTED_IMPORT.test(text))) {
    // The name is not known until the suite runs, so any that the course lists or the code quotes may be meant.
    const { dependencies, devDependencies } = manifestIn(root);
    names.push(...Object.keys({ ...dependencies, ...devDependencies }).filter((name) => name !== 'playmark'));
    names.push(...code.flatMap((text) => text.match(/(?<=['"`])@?\w[\w./-]*(?=['"`])/g) ?? []));
  }
  // A suite is given the grader's own runner, whatever is installed, and a lock file is in the materials.
  const packages = names.filter(
    (name) =>
      !name.startsWith('.') && !isGivenToTests(name) && !isLocked(packageName(name), materials.packages),
  );
  return Object.fromEntries(
    [...new Set(packages)].sort().flatMap((name) => {
      const digest = digestFor(name, root);
      return digest === undefined ? [] : [[name, digest]];
    }),
  );
}

const confirmed = new Set<string>();

/** Evidence is filed under the packages of the machine that asked for it, so a worker must have the same. */
export function requireSamePackages(root: string, packages: SuitePackages): void {
  for (const [name, digest] of Object.entries(packages)) {
    const claim = JSON.stringify([root, name, digest]);
    if (!confirmed.has(claim) && digestFor(name, root) !== digest) {
      throw new Error(
        `The suites import "${name}", and this worker's copy is missing, or is not the one that grading began with. Install the same packages on every machine, and grade again.`,
      );
    }
    confirmed.add(claim);
  }
}
