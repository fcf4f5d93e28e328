import { noteClasses } from '../boundary/package-classes';

export { PACKAGES_MODULE } from './subject/bridge';

/** What the module of the course's packages exports: for each import, the function that loads it. */
export type Bundle = Readonly<Record<string, () => unknown>>;

/** `lodash` for `lodash/fp`. Nothing if this is not how a package is named. */
export function packageNameOf(specifier: string): string | undefined {
  return /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*(?=\/|$)/.exec(specifier)?.[0];
}

export function loadPackage(bundle: Bundle, specifier: string): unknown {
  const exported = bundle[specifier]();
  noteClasses(packageNameOf(specifier) as string, exported);
  return exported;
}
