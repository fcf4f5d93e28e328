import { posix } from 'node:path';
import { isBuiltFolder, isImportable, matcherOf, rolesOf } from '../../course/file-roles';
import { isArchiveName } from '../archives/open-archive';
import { Undecided } from '../limits';
import type { Chosen } from './choose-copy';
import { claimsOn, likeliestRoot, type Claim } from './claims';
import type { Expected, OwnLayout } from './expected';
import { baseName, everyFile, listed, withPlainExtension } from './file-names';
import { linkImports, reachedFrom, relink } from './imports';
import type { Ledger } from './ledger';
import { Placing } from './placing';
import { readCode } from './read-code';
import { isInside, pathOf, type Found } from './unpack';

/** Where a test goes that is not in a place where the project's runner would find it. */
function homeOfTest(name: string, { suites, shape }: OwnLayout): string | undefined {
  const stem = name.split('.')[0].toLowerCase();
  const isNamesake = (suite: string): number => Number(baseName(suite).toLowerCase().startsWith(`${stem}.`));
  return /\.(test|spec)\.\w+$/.test(name)
    ? suites
        .toSorted((a, b) => isNamesake(b) - isNamesake(a))
        .map((suite) => posix.join(posix.dirname(suite), name))
        .find(rolesOf(shape).isTestFile)
    : undefined;
}

/**
 * Deals with the other files that claim the place of one that was taken.
 * @throws Undecided if it would take a guess to say which was meant.
 */
async function weighRivals(
  rivals: readonly Claim[],
  placing: Placing,
  ledger: Ledger,
  root: readonly string[],
  { starter = {} }: Expected,
): Promise<{ notes: string[]; attention: string[]; backups: Set<string> }> {
  const [same, backups] = [[] as string[], new Set<string>()];
  for (const rival of rivals) {
    const taken = placing.at(rival.path) as Found;
    const [text, other] = [(await ledger.peek(taken))?.trim(), (await ledger.peek(rival.found))?.trim()];
    const given = starter[rival.path]?.trim();
    const isDeeper = rival.found.names.length > taken.names.length && isInside(rival.found.names, root);
    if (other === text || other === given) {
      ledger.use(rival.found);
      same.push(pathOf(rival.found));
    } else if (isDeeper && text !== given) backups.add(pathOf(rival.found));
    else {
      throw new Undecided(
        `There are two different copies of ${rival.path}: ${pathOf(taken)} and ${pathOf(rival.found)}.`,
      );
    }
  }
  return {
    notes: same.length > 0 ? [`Left out copies with nothing new in them: ${everyFile(same)}.`] : [],
    attention:
      backups.size > 0
        ? [`Another copy of the work is in ${listed(backups)}, and was not marked. Check which was meant.`]
        : [],
    backups,
  };
}

/** The claims less those of any copy of the starter that was left as it was, if there is a whole copy besides. */
async function withoutUntouchedCopies(
  claims: readonly Claim[],
  ledger: Ledger,
  { starter = {} }: Expected,
): Promise<readonly Claim[]> {
  const touched = new Set<string>();
  for (const { found, path, root, isWhole } of claims)
    if (isWhole && (await ledger.peek(found))?.trim() !== starter[path]?.trim()) touched.add(root.join('/'));
  return touched.size > 0 ? claims.filter(({ root }) => touched.has(root.join('/'))) : claims;
}

/** Enters the student's copies of what the course provides as used, and gives those that were edited. */
async function editedCopies(
  ledger: Ledger,
  inProject: ReadonlyMap<Found, string>,
  { courseFiles }: OwnLayout,
  { isHandedOut }: Expected,
): Promise<string[]> {
  const edited: string[] = [];
  for (const [found, path] of inProject) {
    if (!courseFiles.has(path)) continue;
    ledger.use(found);
    const text = await ledger.peek(found);
    if (text !== undefined && isHandedOut?.(path, text) === false) edited.push(path);
  }
  return edited;
}

/**
 * Finds the work for an adopted project, or nothing if there is no source file. Each file is known by how its path
 * ends, so the project may be wrapped in folders and archives, split among them, or handed in as loose files.
 * @throws Unreadable if it would take a guess.
 */
export async function chooseInOwnLayout(
  ledger: Ledger,
  layout: OwnLayout,
  expected: Expected,
): Promise<Chosen | undefined> {
  const { isSource, isTestFile, isForTests, isWork } = rolesOf(layout.shape);
  const code = ledger.found.filter(({ file }) => isImportable(file.name.toLowerCase()));
  const known = [...new Set([...layout.homes, ...Object.keys(expected.starter ?? {})])];
  const claims = claimsOn(known, code)
    .filter(({ path }) => isWork(path))
    .sort(
      (a, b) =>
        Number(b.isWhole) - Number(a.isWhole) ||
        a.root.length - b.root.length ||
        Number(a.isRenamed) - Number(b.isRenamed),
    );
  const onSource = claims.filter(({ path }) => isSource(path));
  const root = likeliestRoot(await withoutUntouchedCopies(onSource, ledger, expected));
  if (root === undefined) return undefined;
  const inProject = new Map(
    ledger.found
      .filter(({ names }) => isInside(names, root))
      .map((found) => [found, withPlainExtension(found.names.slice(root.length).join('/'))]),
  );
  const isAtRoot = (claim: Claim): boolean => claim.root.length === root.length && inProject.has(claim.found);
  const isLoose = !claims.some((claim) => claim.isWhole && isSource(claim.path));

  // Surer places are filled first, and imports are followed in between, so that a helper is not taken for a rival.
  const placing = new Placing(ledger, code, root, layout);
  for (const claim of claims) if (claim.isWhole && isAtRoot(claim)) placing.place(claim.path, claim.found);
  await placing.followImports();
  for (const { path, found } of claims) placing.place(path, found);
  await placing.followImports();
  const rivals = claims.filter(
    ({ path, found, isWhole, isRenamed }) =>
      !placing.has(found) &&
      isSource(path) &&
      (isWhole || isLoose) &&
      // part-2.js may be the student's own name for another file, but only a download is called part (2).js.
      (!isRenamed || found.file.name.includes('(')),
  );
  const { notes, attention, backups } = await weighRivals(rivals, placing, ledger, root, expected);

  const isNamed = matcherOf(layout.shape.source);
  const rivalFiles = new Set(rivals.map(({ found }) => found));
  const otherCopies = rivals.map((rival) => rival.root).filter((other) => other.length > root.length);
  for (const [found, path] of inProject) {
    const isCompiled = /\.[cm]?js$/.test(path) && placing.at(path.replace(/js$/, 'ts')) !== undefined;
    if (placing.has(found) || rivalFiles.has(found) || isCompiled || isBuiltFolder(path.split('/')[0]))
      continue;
    if (otherCopies.some((other) => isInside(found.names, other))) continue;
    const movedTest = isTestFile(path) && !isLoose ? undefined : homeOfTest(found.file.name, layout);
    const home = movedTest ?? (isWork(path) && (isForTests(path) || isNamed(path)) ? path : undefined);
    if (home !== undefined && (await ledger.peek(found)) !== undefined) placing.place(home, found);
  }
  await placing.followImports();

  const read = await readCode([...placing.placed.values()], expected);
  const gathered = [...read.files.values()];
  for (const { found } of gathered) ledger.use(found);
  const moved = gathered.filter(({ path, found }) => inProject.get(found) !== path);
  const { links, matched } = linkImports(gathered, root, expected, moved.length > 0);
  const allLinks = new Map(
    gathered.map(({ path }) => [
      path,
      new Map([...(placing.links.get(path) ?? []), ...(links.get(path) ?? [])]),
    ]),
  );
  const paths = gathered.map(({ path }) => path);
  const program = reachedFrom(layout.homes, allLinks);
  const loaded = reachedFrom([...program, ...layout.shape.setup, ...paths.filter(isTestFile)], allLinks);
  const edited = await editedCopies(ledger, inProject, layout, expected);
  const found = [
    root.some((name) => !isArchiveName(name)) && `Found the work in ${root.join('/')}/.`,
    moved.length > 0 && `Read ${everyFile(moved.map(({ path, found }) => `${pathOf(found)} as ${path}`))}.`,
    matched.length > 0 && `Matched the imports in ${everyFile(matched)} to the files' names.`,
    edited.length > 0 &&
      `The course's own copy of ${everyFile(edited)} is always used, so the edits to it had no effect.`,
  ];
  if (placing.lost.size > 0) attention.push(`The code imports ${listed(placing.lost)}, which is too large.`);
  return {
    root,
    files: relink(gathered, links, new Map()),
    program,
    idle: new Set(paths.filter((path) => !loaded.has(path))),
    notes: [...found.filter((note) => note !== false), ...read.notes, ...notes],
    attention,
    backups,
  };
}
