import { statSync } from 'node:fs';
import path from 'node:path';
import { isFile, readTree } from '../basics/folders';
import { filesWhere, type Files } from '../basics/files';
import { readText } from '../basics/text';
import { pathsMeantBy, relativeImportsIn } from './code-text';
import { hasTestSuffix, SHAPE } from './project-shape';
import { applyVariantsTo, type VariantChoice } from './variants';

const largestSupportFile = 8 * 1024 * 1024;
const mentionsData = /['"`/]data['"`/]/;

function readUnder(root: string, folder: string, keep: (file: string) => boolean): Files {
  const small = (file: string): boolean =>
    (statSync(path.join(root, folder, file), { throwIfNoEntry: false })?.size ?? 0) <= largestSupportFile;
  const files = readTree(path.join(root, folder), (file) => keep(file) && small(file));
  const texts = Object.entries(files).filter(([, text]) => !text.includes('\0'));
  return Object.fromEntries(texts.map(([file, text]) => [`${folder}/${file}`, text]));
}

function resolveImport(root: string, importer: string, specifier: string): string | undefined {
  return pathsMeantBy(importer, specifier).find(
    (file) => !file.startsWith('..') && isFile(path.join(root, file)),
  );
}

/** The hidden suites, and what else of the course they may import or read. */
export function readSuiteFiles(
  root: string,
  id: string,
  choice: VariantChoice,
): { suites: Files; support: Files } {
  const folder = `grader/suites/${id}`;
  const apply = (files: Files): Files => applyVariantsTo(files, '', { ...choice, keepLines: true });
  const found = new Map(
    Object.entries(apply(readUnder(root, folder, (file) => !/^(mutants|alternatives)\//.test(file)))),
  );
  const imported = new Set<string | undefined>();
  // A course may keep shared checks in a rules.spec.ts that its suites import.
  const isSuite = (file: string): boolean =>
    file.startsWith(`${folder}/`) &&
    hasTestSuffix(file) &&
    (file.endsWith(SHAPE.testSuffixes[0] + SHAPE.codeExtension) || !imported.has(file));
  const isSubject = (file: string): boolean =>
    ['solution', 'starter'].some((top) => file.startsWith(`${top}/${id}/${SHAPE.sourceFolder}/`));

  // A Map's loop also visits what is added on the way, so helpers' own imports are followed.
  for (const [file, text] of found) {
    if (!/\.[jt]s$/.test(file)) continue;
    for (const specifier of relativeImportsIn(text)) {
      const target = resolveImport(root, file, specifier);
      imported.add(target);
      if (target === undefined || found.has(target) || isSubject(target)) continue;
      const helper = apply({ [target]: readText(path.join(root, target)) })[target];
      if (helper !== undefined) found.set(target, helper);
    }
  }
  // data/ is shared by every assignment, so it joins only those whose suites name it.
  const usesData = [...found.values()].some((text) => mentionsData.test(text));
  const data = usesData
    ? readUnder(root, 'data', (file) => file !== 'sample-class/' && !file.endsWith(SHAPE.codeExtension))
    : {};
  const all = Object.fromEntries(found);
  return {
    suites: filesWhere(all, isSuite),
    support: { ...data, ...filesWhere(all, (file) => !isSuite(file)) },
  };
}
