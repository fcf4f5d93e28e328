import path from 'node:path';
import { manifestIn } from '../../basics/installed-packages';
import type { Materials } from '../../course/assignment';
import { installedPackages } from '../../course/install-packages';
import { suiteName } from '../../course/suite-names';
import { packageNameOf } from '../../runtimes/packages';
import type { ForgeableLibrary } from '../evidence';
import { isInstalled } from '../shared/packages/find-package';
import { quotedImports } from '../shared/packages/quoted-imports';

/** These have refusals and cheats of their own, or make no assertions. */
const SAFE = /^(chai|assert|expect|vitest|mocha|jest|@jest\/.*|fast-check)$/;
const KNOWN =
  /^(should|expect\.js|must|unexpected|power-assert|earl|tape|tap|uvu|ava|sinon|@hapi\/code|jest-extended|chai-.*|.*-chai)$/;
const KEYWORD = /^(assert|asserts|assertions?|chai-plugin|matchers?)$/i;

function isAssertionLibrary(name: string, folder: string): boolean {
  if (SAFE.test(name) || KNOWN.test(name)) return !SAFE.test(name);
  if (!isInstalled(name, folder)) return false;
  const { keywords } = manifestIn(path.join(folder, 'node_modules', name)) as { keywords?: unknown };
  return Array.isArray(keywords) && keywords.some((word) => KEYWORD.test(word));
}

/** Each assertion library that the suites use apart, and for which there are no refusals. */
export function forgeableLibraries(materials: Materials): ForgeableLibrary[] {
  const { suites, support, together = [], root } = materials;
  const apart = Object.entries(suites).filter(([file]) => !together.includes(suiteName(materials, file)));
  const folder = installedPackages(materials) ?? root;
  const users = new Map<string, string[]>();
  for (const [file, text] of apart.length > 0 ? [...apart, ...Object.entries(support)] : []) {
    const names = quotedImports({ [file]: text }).flatMap((specifier) => packageNameOf(specifier) ?? []);
    for (const name of new Set(names)) users.set(name, [...(users.get(name) ?? []), file]);
  }
  return [...users]
    .filter(([name]) => isAssertionLibrary(name, folder))
    .map(([library, files]) => ({
      library,
      files,
      text:
        `${files[0]}${files.length > 1 ? ` (and ${files.length - 1} more)` : ''}: marks from assertions made with ${library} can be forged. ` +
        "Playmark refuses the values that fool Jest's and Vitest's expect, Chai and node:assert, and no others.",
    }));
}
