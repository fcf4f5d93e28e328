import { isTestPath, SHAPE } from '../../course/project-shape';
import { isArchiveName } from '../archives/open-archive';
import { LIMITS, Undecided, Unreadable } from '../limits';
import { arrangeCode, type Arranged } from './arrange-code';
import { findCopies, type Copy } from './copies';
import type { Expected } from './expected';
import { everyFile, listed } from './file-names';
import { findStrayTests, gatherHelpers } from './gather-code';
import type { Ledger } from './ledger';
import { readCode, type CodeFile } from './read-code';
import { isInside, pathOf } from './unpack';

export interface Chosen extends Arranged {
  readonly root: readonly string[];
  readonly attention: readonly string[];
  /** The files of the other copies that `attention` points out. */
  readonly backups: ReadonlySet<string>;
}

/**
 * Finds the one copy of the work among all that was handed in, or nothing if there is no source file.
 * @throws Unreadable if it would take a guess.
 */
export async function chooseCopy(ledger: Ledger, expected: Expected): Promise<Chosen | undefined> {
  const [copy, ...rivals] = findCopies(ledger.found, expected);
  if (copy === undefined) return undefined;
  if (rivals.length >= LIMITS.copies)
    throw new Unreadable(`There are more than ${LIMITS.copies} copies of the work.`);

  const strays = await findStrayTests(copy, rivals, ledger, expected);
  const { files, notes } = await readCode([...copy.files, ...strays], expected);
  const attention: string[] = [];
  const backups = new Set<string>();
  const isUntouched = [...files.values()].every(
    ({ path, text }) => isTestPath(path) || expected.starter?.[path] === text,
  );

  for (const rival of rivals) {
    const others = [...(await readCode(rival.files, expected)).files.values()].filter(
      ({ found }) => !strays.some((stray) => stray.found === found),
    );
    if (others.every(({ path, text }) => (files.get(path)?.text ?? text) === text)) {
      const lacking = others.filter(({ path }) => expected.sources.includes(path) && !files.has(path));
      for (const file of lacking) files.set(file.path, file);
      notes.push(
        lacking.length > 0
          ? `Took ${everyFile(lacking.map(({ path }) => path))} from ${placeName(rival)}.`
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
      for (const { found } of others) backups.add(pathOf(found));
    } else {
      throw new Undecided(
        `There are two different copies of the work, in ${placeName(copy)} and in ${placeName(rival)}.`,
      );
    }
  }

  const { helpers, lost } = await gatherHelpers([...files.values()], copy, ledger, expected);
  const arranged = arrangeCode([...files.values(), ...helpers], copy.root, expected, {
    loose: copy.loose,
    hasStrays: strays.length > 0,
  });
  for (const { found } of arranged.files) ledger.use(found);

  const isMoved = ({ path, found }: CodeFile): boolean =>
    found.names.slice(copy.root.length).join('/') !== path;
  const taken = copy.loose
    ? []
    : helpers.filter(isMoved).map(({ found, path }) => `${pathOf(found)} as ${path}`);
  if (strays.length > 0)
    notes.push(`Put ${everyFile(strays.map(({ found }) => pathOf(found)))} in ${SHAPE.testFolder}/.`);
  if (taken.length > 0) notes.push(`Read ${everyFile(taken)}.`);
  if (lost.length > 0) attention.push(`The code imports ${listed(lost)}, which is too large or is not text.`);
  if (copy.loose)
    notes.unshift(`There is no ${SHAPE.sourceFolder}/ folder, so the loose files were put in their places.`);
  else if (copy.root.some((name) => !isArchiveName(name)))
    notes.unshift(`Found the work in ${copy.root.join('/')}/.`);
  return { ...arranged, notes: [...notes, ...arranged.notes], root: copy.root, attention, backups };
}

function placeName({ root, loose }: Copy): string {
  return (
    [...root, ...(loose ? [] : [SHAPE.sourceFolder])].map((name) => `${name}/`).join('') || 'the top folder'
  );
}
