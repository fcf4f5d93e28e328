import { isTestPath } from '../../course/project-shape';
import { isArchiveName } from '../archives/open-archive';
import { LIMITS, Unreadable } from '../limits';
import { findCopies, isInside, type Copy } from './copies';
import type { Expected } from './expected';
import { isTestName, listed } from './file-names';
import { mendImports, moveTestHelpers, moveTestsOutOfSource } from './mend-imports';
import { readCode, type Code } from './read-code';
import type { Found } from './unpack';

export interface Chosen extends Code {
  readonly root: readonly string[];
  readonly attention: string[];
}

/**
 * Finds the one copy of the work among all that was handed in, or nothing if there is no source file.
 * @throws Unreadable if it would take a guess.
 */
export async function chooseCopy(found: readonly Found[], expected: Expected): Promise<Chosen | undefined> {
  const [copy, ...rivals] = findCopies(found, expected);
  if (copy === undefined) return undefined;
  if (rivals.length >= LIMITS.copies)
    throw new Unreadable(`There are more than ${LIMITS.copies} copies of the work.`);

  // Tests may have been handed in apart from the source, as a file or an archive of their own.
  const strayTests =
    copy.files.some(({ path }) => isTestPath(path)) ||
    rivals.some(({ loose, root }) => !loose || root.length > copy.root.length)
      ? []
      : found
          .filter((one) => isTestName(one.file.name) && !copy.files.some((placed) => placed.found === one))
          .filter(
            ({ names }) =>
              names.length <= copy.root.length + 1 ||
              !isInside(names, copy.root) ||
              isArchiveName(names[copy.root.length]),
          )
          .map((one) => ({ path: `test/${one.file.name}`, found: one }));
  const { files, notes } = await readCode([...copy.files, ...strayTests], expected);
  const attention: string[] = [];
  const isUntouched = [...files].every(
    ([path, text]) => isTestPath(path) || expected.starter?.[path] === text,
  );

  for (const rival of rivals) {
    const other = (await readCode(rival.files, expected)).files;
    if ([...other].every(([path, text]) => (files.get(path) ?? text) === text)) {
      const lacking = expected.sources.filter((path) => !files.has(path) && other.has(path));
      for (const path of lacking) files.set(path, other.get(path) ?? '');
      notes.push(
        lacking.length > 0
          ? `Took ${listed(lacking)} from ${placeName(rival)}.`
          : `Left out an identical copy in ${placeName(rival)}.`,
      );
    } else if (
      !copy.loose &&
      !isUntouched &&
      rival.root.length > copy.root.length &&
      isInside(rival.root, copy.root)
    ) {
      notes.push(`Left out another copy in ${placeName(rival)}.`);
      attention.push(
        `${placeName(copy)} was marked, and ${placeName(rival)} holds a different copy. Check which was meant.`,
      );
    } else {
      throw new Unreadable(
        `There are two different copies of the work, in ${placeName(copy)} and in ${placeName(rival)}.`,
      );
    }
  }

  if (strayTests.length > 0)
    notes.push(`Put ${listed(strayTests.map((test) => test.found.file.name))} in test/.`);
  const provided = Object.keys(expected.starter ?? {}).concat(expected.sources);
  const placed = copy.loose ? moveTestHelpers(files, expected.sources) : files;
  const mended = mendImports(placed, provided, copy.loose || strayTests.length > 0);
  if (mended.changed.length > 0)
    notes.push(`Matched the imports in ${listed(mended.changed)} to the files' names.`);
  const sorted = moveTestsOutOfSource(mended.files, expected.sources);
  if (sorted.changed.length > 0) notes.push(`Moved ${listed(sorted.changed)} to test/.`);
  if (copy.loose) notes.unshift('There is no src/ folder, so the loose files were put in their places.');
  else if (copy.root.some((name) => !isArchiveName(name)))
    notes.unshift(`Found the work in ${copy.root.join('/')}/.`);
  return { files: sorted.files, notes, root: copy.root, attention };
}

function placeName({ root, loose }: Copy): string {
  return [...root, ...(loose ? [] : ['src'])].map((name) => `${name}/`).join('') || 'the top folder';
}
