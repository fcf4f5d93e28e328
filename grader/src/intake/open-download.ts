import { InputError } from '../basics/input-error';
import { itemAt } from './archives/disk';
import { isArchiveName, openArchive } from './archives/open-archive';
import { isClutter, type Item } from './archives/tree';
import { downloadName } from './download-name';
import { parseBlackboardName, readBlackboard } from '../lms/blackboard/download';
import { parseBrightspaceName, readBrightspace } from '../lms/brightspace/download';
import { parseCanvasName, readCanvas } from '../lms/canvas/download';
import { readByPattern, readFolder } from './layouts/folder';
import type { HandIn, LayoutContext, Reading } from './layouts/hand-in';
import { parseMoodleName, readMoodle } from '../lms/moodle/download';
import { LIMITS, Unreadable } from './limits';
import type { Layout } from './submission';
import { isTypeScript, listed } from './work/file-names';

export interface Download {
  readonly layout: Layout;
  readonly handIns: readonly HandIn[];
  readonly warnings: readonly string[];
}

/** In the order of how hard each is to match by accident. */
const RECOGNISERS: readonly [Layout, (item: Item) => unknown][] = [
  ['moodle', ({ name }) => parseMoodleName(name)],
  ['blackboard', ({ name }) => parseBlackboardName(name)],
  ['brightspace', ({ name }) => parseBrightspaceName(name)],
  ['canvas', ({ kind, name }) => kind !== 'folder' && parseCanvasName(name)],
];

/** What an instructor may keep beside the submissions. */
const PAPERWORK = /\.(csv|tsv|xlsx?)$|^(index\.html|readme(\.\w+)?)$/i;

/** Finds out whose work is where, without reading any of it. */
export async function openDownload(
  path: string,
  context: LayoutContext,
  pattern?: RegExp,
): Promise<Download> {
  try {
    const { items, refused } = await topOf(path);
    const layout = pattern === undefined ? layoutOf(items) : 'folder';
    const reading =
      pattern === undefined ? await read(layout, items, context, path) : readByPattern(items, pattern);
    // Work under a name that the LMS would not give is still somebody's, so it is marked and pointed out.
    const extra = readFolder(reading.strays);
    const attention = ['This work is not named as the rest of the download is. Check whose it is.'];
    const leftOut = extra.strays.map(({ name }) => name).filter((name) => !PAPERWORK.test(name));
    const warnings = [
      leftOut.length > 0 && `Left out, since they are not a student's folder or archive: ${listed(leftOut)}.`,
      refused.length > 0 && `Refused, since they lead out of the download: ${listed(refused)}.`,
    ];
    return {
      layout,
      handIns: [...reading.handIns, ...extra.handIns.map((handIn) => ({ ...handIn, attention }))],
      warnings: warnings.filter((warning) => warning !== false),
    };
  } catch (error) {
    throw error instanceof Unreadable ? InputError.at(path, undefined, error.message) : error;
  }
}

function read(
  layout: Layout,
  items: readonly Item[],
  context: LayoutContext,
  path: string,
): Reading | Promise<Reading> {
  switch (layout) {
    case 'folder':
      if (!holdsSource(items)) return readFolder(items);
      return { handIns: [{ id: downloadName(path), name: '', attempts: [{ items }] }], strays: [] };
    case 'canvas':
      return readCanvas(items, context);
    case 'moodle':
      return readMoodle(items);
    case 'blackboard':
      return readBlackboard(items, context);
    case 'brightspace':
      return readBrightspace(items, context);
    case 'gradescope':
      // Only this layout needs a YAML parser, which is slow to load.
      // eslint-disable-next-line @typescript-eslint/no-require-imports
      return (
        require('../lms/gradescope/download') as typeof import('../lms/gradescope/download')
      ).readGradescope(items, context);
  }
}

function layoutOf(items: readonly Item[]): Layout {
  if (items.some(({ name }) => name === 'submission_metadata.yml')) return 'gradescope';
  const work = items.filter(({ name }) => !PAPERWORK.test(name));
  const found = RECOGNISERS.find(([, matches]) => {
    const count = work.filter(matches).length;
    return count > 0 && count * 2 >= work.length;
  });
  return found?.[0] ?? 'folder';
}

/** The level that has an item for each student, below any folders that merely wrap it. */
async function topOf(path: string): Promise<{ items: Item[]; refused: readonly string[] }> {
  const root = itemAt(path);
  if (root.kind === 'link' || (root.kind === 'file' && isTypeScript(root.name))) {
    throw new Unreadable('this is not a folder or an archive of submissions.');
  }
  const limits = { entries: LIMITS.downloadEntries, tarBytes: LIMITS.downloadTarBytes };
  const top =
    root.kind === 'file' ? await openArchive(root, limits) : { items: root.children(), refused: [] };
  let items = withoutClutter(top.items);
  for (let depth = 0; depth < LIMITS.folderDepth && layoutOf(items) === 'folder'; depth++) {
    const [only, ...others] = items.filter(({ name }) => !PAPERWORK.test(name));
    if (only?.kind !== 'folder' || others.length > 0) break;
    const inside = withoutClutter(only.children());
    const mayWrapClass = root.kind === 'file' || only.name.endsWith('-submissions');
    const wrapsClass =
      mayWrapClass &&
      !holdsSource(inside) &&
      inside.some(({ kind, name }) => kind === 'folder' || isArchiveName(name));
    if (only.name.toLowerCase() === 'src' || (layoutOf(inside) === 'folder' && !wrapsClass)) break;
    items = inside;
  }
  return { items, refused: top.refused };
}

function withoutClutter(items: readonly Item[]): Item[] {
  return items.filter(({ name }) => !isClutter(name));
}

/** Whether this is the top of one student's project, rather than of a class. */
function holdsSource(items: readonly Item[]): boolean {
  const source = items.find(({ name }) => name.toLowerCase() === 'src');
  if (source?.kind === 'folder' && source.children().some(({ name }) => isTypeScript(name))) return true;
  const isFileOrTests = ({ kind, name }: Item): boolean =>
    (kind === 'file' && !isArchiveName(name)) || /^tests?$/i.test(name);
  return items.every(isFileOrTests) && items.some(({ name }) => isTypeScript(name));
}
