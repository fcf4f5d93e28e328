import { InputError } from '../basics/input-error';
import { isCode } from '../course/file-roles';
import { SHAPE } from '../course/project-shape';
import { itemAt } from './archives/disk';
import { isArchiveName, openArchive } from './archives/open-archive';
import { isClutter, type Item } from './archives/tree';
import { downloadName } from './download-name';
import { readByPattern, readFolder } from './layouts/folder';
import type { HandIn, LayoutContext, Reading } from './layouts/hand-in';
import type { Layout, OwnNumbers } from './layouts/layout';
import { LIMITS, Unreadable } from './limits';
import { baseName, everyFile, isTypeScript } from './work/file-names';

export interface Download {
  /** The layout's name, or `folder`. */
  readonly layout: string;
  readonly ownNumbers?: OwnNumbers;
  readonly handIns: readonly HandIn[];
  /** The names of the files that belong to nobody. */
  readonly strays: readonly string[];
  readonly warnings: readonly string[];
}

/** What an instructor may keep beside the submissions. */
const PAPERWORK = /\.(csv|tsv|xlsx?)$|^(index\.html|readme(\.\w+)?)$/i;

/**
 * Finds out whose work is where, without reading any of it.
 * @param sources An adopted project's source files, by which one student's project is told from a class.
 */
export async function openDownload(
  path: string,
  layouts: readonly Layout[],
  context: LayoutContext,
  pattern?: RegExp,
  sources: readonly string[] = [],
): Promise<Download> {
  try {
    const { items, refused } = await topOf(path, layouts, sources);
    const layout = pattern === undefined ? layoutOf(items, layouts) : undefined;
    const reading = (await layout?.read(items, context)) ?? readPlain(items, path, pattern, sources);
    // Work under a name that the LMS would not give is still somebody's, so it is marked and pointed out.
    const extra = readFolder(reading.strays);
    const attention = ['This work is not named as the rest of the download is. Check whose it is.'];
    const leftOut = extra.strays.map(({ name }) => name).filter((name) => !PAPERWORK.test(name));
    const warnings = [
      leftOut.length > 0 &&
        `Left out, since they are not a student's folder or archive: ${everyFile(leftOut)}.`,
      refused.length > 0 && `Refused, since they lead out of the download: ${everyFile(refused)}.`,
    ];
    return {
      layout: layout?.name ?? 'folder',
      ownNumbers: layout?.ownNumbers,
      handIns: [...reading.handIns, ...extra.handIns.map((handIn) => ({ ...handIn, attention }))],
      strays: leftOut,
      warnings: warnings.filter((warning) => warning !== false),
    };
  } catch (error) {
    throw error instanceof Unreadable ? InputError.at(path, undefined, error.message) : error;
  }
}

function readPlain(
  items: readonly Item[],
  path: string,
  pattern: RegExp | undefined,
  sources: readonly string[],
): Reading {
  if (pattern !== undefined) return readByPattern(items, pattern);
  if (!holdsSource(items, sources)) return readFolder(items);
  return { handIns: [{ id: downloadName(path), name: '', attempts: [{ items }] }], strays: [] };
}

function layoutOf(items: readonly Item[], layouts: readonly Layout[]): Layout | undefined {
  const work = items.filter(({ name }) => !PAPERWORK.test(name));
  return layouts.find((layout) => layout.recognises(work));
}

/** The level that has an item for each student, below any folders that merely wrap it. */
async function topOf(
  path: string,
  layouts: readonly Layout[],
  sources: readonly string[],
): Promise<{ items: Item[]; refused: readonly string[] }> {
  const root = itemAt(path);
  if (root.kind === 'link' || (root.kind === 'file' && isCode(root.name.toLowerCase()))) {
    throw new Unreadable('this is not a folder or an archive of submissions.');
  }
  const limits = { entries: LIMITS.downloadEntries, tarBytes: LIMITS.downloadTarBytes };
  const top =
    root.kind === 'file' ? await openArchive(root, limits) : { items: root.children(), refused: [] };
  let items = withoutClutter(top.items);
  for (let depth = 0; depth < LIMITS.folderDepth && !layoutOf(items, layouts); depth++) {
    const [only, ...others] = items.filter(({ name }) => !PAPERWORK.test(name));
    if (only?.kind !== 'folder' || others.length > 0) break;
    const inside = withoutClutter(only.children());
    const mayWrapClass = root.kind === 'file' || only.name.endsWith('-submissions');
    const wrapsClass =
      mayWrapClass &&
      !holdsSource(inside, sources) &&
      inside.some(({ kind, name }) => kind === 'folder' || isArchiveName(name));
    const isProjectFolder =
      only.name.toLowerCase() === SHAPE.sourceFolder || sources.some((source) => holds([only], source));
    if (isProjectFolder || (!layoutOf(inside, layouts) && !wrapsClass)) break;
    items = inside;
  }
  return { items, refused: top.refused };
}

function withoutClutter(items: readonly Item[]): Item[] {
  return items.filter(({ name }) => !isClutter(name));
}

function holds(items: readonly Item[], path: string): boolean {
  const [first, ...rest] = path.toLowerCase().split('/');
  const item = items.find(({ name }) => name.toLowerCase() === first);
  return rest.length === 0
    ? item?.kind === 'file'
    : item?.kind === 'folder' && holds(item.children(), rest.join('/'));
}

/** Whether this is the top of one student's project, rather than of a class. */
function holdsSource(items: readonly Item[], sources: readonly string[]): boolean {
  const hasFolders = items.some(({ kind, name }) => kind === 'folder' || isArchiveName(name));
  // One file at the top of a class is a stray, though a project has a file of that name.
  const isProject = !hasFolders || holds(items, 'package.json');
  if (sources.some((path) => (path.includes('/') || isProject) && holds(items, path))) return true;
  if (!hasFolders && sources.some((path) => holds(items, baseName(path)))) return true;
  const source = items.find(({ name }) => name.toLowerCase() === SHAPE.sourceFolder);
  if (source?.kind === 'folder' && source.children().some(({ name }) => isTypeScript(name))) return true;
  const isFileOrTests = ({ kind, name }: Item): boolean =>
    (kind === 'file' && !isArchiveName(name)) || /^tests?$/i.test(name);
  return items.every(isFileOrTests) && items.some(({ name }) => isTypeScript(name));
}
