import { posix } from 'node:path';
import type { Files } from '../../basics/files';
import { decodeText } from '../../basics/text';
import { holdsTests, pathsMeantBy, relativeImportsIn } from '../../course/code-text';
import { isInTestFolder, isProgramPath, isWorkPath, SHAPE } from '../../course/project-shape';
import { LIMITS } from '../limits';
import { isToolOutput } from './clutter';
import type { Copy, Placed } from './copies';
import type { Expected } from './expected';
import { baseName, isHelperName, isTestName, isTypeScript, spellingsOf, TEST_FOLDER } from './file-names';
import { isBinary, type Ledger } from './ledger';
import type { CodeFile } from './read-code';
import { isInside, pathOf, type Found } from './unpack';

/** `wanted` or, if another file has that path in any letter case, a path like it. It is then taken. */
export function claimPath(wanted: string, taken: Set<string>): string {
  let path = wanted;
  for (let turn = 2; taken.has(path.toLowerCase()); turn++)
    path = posix.join(posix.dirname(wanted), `${turn}-${baseName(wanted)}`);
  taken.add(path.toLowerCase());
  return path;
}

export function pathsTakenBy(files: readonly { readonly path: string }[], starter: Files = {}): Set<string> {
  return new Set(
    [...files.map(({ path }) => path), ...Object.keys(starter)].map((path) => path.toLowerCase()),
  );
}

function stemsOf(path: string): string[] {
  return spellingsOf(baseName(path)).map((name) => name.replace(/\.[jt]s$/, ''));
}

/** The tests of this work that are outside its two folders: in `tests/`, at the top, or in an archive of their own. */
export async function findStrayTests(
  copy: Copy,
  rivals: readonly Copy[],
  ledger: Ledger,
  expected: Expected,
): Promise<Placed[]> {
  const placed = new Set(
    [copy, ...rivals.filter(({ loose }) => !loose)].flatMap(({ files }) => files.map(({ found }) => found)),
  );
  const others = rivals.filter(({ root }) => !isInside(copy.root, root));
  const sources = new Set(expected.sources.flatMap(stemsOf));
  const ownStems = new Set(copy.files.flatMap(({ path }) => stemsOf(path)));
  const ownTests = new Set(copy.files.map(({ path }) => baseName(path)));
  for (const path of expected.tests ?? []) ownTests.delete(baseName(path));
  const taken = pathsTakenBy(copy.files);
  const strays: Placed[] = [];
  for (const found of ledger.found) {
    const { names, file } = found;
    if (!isTypeScript(file.name) || others.some(({ root }) => isInside(names, root))) continue;
    if (placed.has(found)) continue;
    const text = (await ledger.peek(found)) ?? '';
    if (!isTestName(file.name) && !holdsTests(text)) continue;
    const inProject = isInside(names, copy.root) ? names.slice(copy.root.length) : [file.name];
    const isInTests = inProject.length > 1 && TEST_FOLDER.test(inProject[0]);
    // Deeper down it may be a backup, or a test of some other project.
    const isNear = inProject.length === 1;
    const tried = relativeImportsIn(text).flatMap(stemsOf);
    const isOfThisWork = tried.some((stem) => sources.has(stem) || (isNear && ownStems.has(stem)));
    if (!isInTests && (!isOfThisWork || (!isNear && ownTests.has(file.name)))) continue;
    const home = [SHAPE.testFolder, ...(isInTests ? inProject.slice(1) : [file.name])].join('/');
    const namesake = copy.files.find(({ path }) => path === home);
    if (namesake !== undefined && (await ledger.peek(namesake.found)) === text) continue;
    strays.push({ path: claimPath(home, taken), found });
    if (strays.length > LIMITS.sourceFiles) break;
  }
  return strays;
}

/** The path that a file would have if its project were laid out as the starter is. */
function pathIn({ root }: Copy, { names }: Found): string {
  const [folder, ...rest] = names.slice(root.length);
  const path = [
    [SHAPE.sourceFolder, SHAPE.testFolder].find((name) => name === folder.toLowerCase()) ?? folder,
    ...rest,
  ].join('/');
  return path.replace(/\.\w+$/, (extension) => extension.toLowerCase());
}

/**
 * What the code imports from anywhere in the project, and the JSON and JavaScript in its two folders.
 * @returns Those files, and the ones that are imported but were too much to take.
 */
export async function gatherHelpers(
  code: readonly CodeFile[],
  copy: Copy,
  ledger: Ledger,
  expected: Expected,
): Promise<{ helpers: CodeFile[]; lost: string[] }> {
  const candidates = ledger.found.filter(
    ({ names, file }) => isInside(names, copy.root) && (isTypeScript(file.name) || isHelperName(file.name)),
  );
  const byOrigin = new Map(candidates.map((found) => [pathOf(found).toLowerCase(), found]));
  const looseHelpers = copy.loose ? candidates.filter(({ file }) => isHelperName(file.name)) : [];
  const byName = new Map(
    looseHelpers.flatMap((found) => spellingsOf(found.file.name).map((name) => [name, found] as const)),
  );
  const all = new Map(code.map((file) => [file.found, file]));
  const taken = pathsTakenBy(code);
  const known = pathsTakenBy(code, expected.starter);
  const lost: string[] = [];
  let bytes = code.reduce((sum, { found }) => sum + found.file.size, 0);

  function homeOf(found: Found, importer: CodeFile | undefined): string | undefined {
    const path = pathIn(copy, found);
    const given = Object.keys(expected.starter ?? {});
    if (!isWorkPath(path) && given.includes(path)) return undefined;
    const folder = importer && isInTestFolder(importer.path) ? SHAPE.testFolder : SHAPE.sourceFolder;
    const spelt = (one: string): string => (copy.loose ? baseName(one) : one).toLowerCase();
    const home =
      given.find((one) => isWorkPath(one) && spellingsOf(spelt(path)).includes(spelt(one))) ??
      (isWorkPath(path) ? path : `${folder}/${path.replace(/^(tests|__tests__)\//, '')}`);
    const isCompiled =
      /\.js$/.test(home) && known.has(home.replace(/\.js$/, SHAPE.codeExtension).toLowerCase());
    return isCompiled ? undefined : home;
  }

  async function take(found: Found, importer?: CodeFile): Promise<void> {
    const home = all.has(found) ? undefined : homeOf(found, importer);
    if (home === undefined) return;
    const fits = all.size < LIMITS.sourceFiles && bytes + found.file.size <= LIMITS.allSourceBytes;
    const text =
      fits && found.file.size <= LIMITS.textFileBytes ? decodeText(await found.file.read()).text : undefined;
    if (text === undefined || isBinary(text)) return void (importer && lost.push(pathOf(found)));
    bytes += found.file.size;
    const file = { path: claimPath(home, isTypeScript(home) ? known : taken), text, found };
    taken.add(file.path.toLowerCase());
    all.set(found, file);
    const types = byOrigin.get(pathOf(found).toLowerCase().replace(/\.js$/, `.d${SHAPE.codeExtension}`));
    if (types !== undefined) await take(types, importer);
    await follow(file);
  }

  async function follow(importer: CodeFile): Promise<void> {
    for (const specifier of relativeImportsIn(importer.text)) {
      const meant = pathsMeantBy(pathOf(importer.found), specifier).map((path) => path.toLowerCase());
      const isPlaced = pathsMeantBy(importer.path, specifier).some((path) => taken.has(path.toLowerCase()));
      const found =
        meant.map((path) => byOrigin.get(path)).find(Boolean) ??
        (isPlaced ? undefined : meant.map((path) => byName.get(baseName(path))).find(Boolean));
      if (found !== undefined) await take(found, importer);
    }
  }

  // The source goes first, so that what both it and the tests import ends up beside the source.
  for (const file of code.toSorted((a, b) => Number(isProgramPath(b.path)) - Number(isProgramPath(a.path))))
    await follow(file);
  for (const found of candidates) {
    const isGiven =
      looseHelpers.includes(found) && Object.hasOwn(expected.starter ?? {}, homeOf(found, undefined) ?? '');
    if (
      isHelperName(found.file.name) &&
      !isToolOutput(found.names) &&
      (isGiven || isWorkPath(pathIn(copy, found)))
    )
      await take(found);
  }
  return { helpers: [...all.values()].slice(code.length), lost };
}
