import { SHAPE } from '../../course/project-shape';
import { formatOf, isArchiveName, openArchive } from '../archives/open-archive';
import { isClutter, type File, type Item } from '../archives/tree';
import { LIMITS, megabytes, OverLimit, Unreadable } from '../limits';

/** A file and the names that lead to it. An archive counts as a folder. */
export interface Found {
  readonly names: readonly string[];
  readonly file: File;
}

export function pathOf({ names }: Found): string {
  return names.join('/');
}

export function isInside(names: readonly string[], folder: readonly string[]): boolean {
  return names.length >= folder.length && folder.every((name, index) => names[index] === name);
}

/** Each thing that was handed in is in exactly one of these lists. */
export interface Unpacked {
  readonly found: Found[];
  readonly archives: string[];
  readonly clutter: Set<string>;
  readonly links: string[];
  readonly refused: string[];
  /** The archives and folders that would not open. */
  readonly damage: { readonly path: string; readonly message: string }[];
}

/** Archives in these folders are test data, and stay closed. */
const DATA_FOLDER = /^(tests?|data|fixtures?)$/i;
/** A file with no extension may be an archive. */
const UNLABELLED = /^[^.]*$/;

/**
 * Lists all that one student handed in, opening archives under one shared budget.
 * @throws OverLimit
 */
export async function unpack(items: readonly Item[]): Promise<Unpacked> {
  const result: Unpacked = {
    found: [],
    archives: [],
    clutter: new Set(),
    links: [],
    refused: [],
    damage: [],
  };
  let entries = 0;
  let packedEntries = 0;
  let bytes = 0;

  function spend(size: number): void {
    bytes += size;
    if (bytes > LIMITS.unpackedBytes) {
      throw new OverLimit(
        `The work unpacks to more than ${megabytes(LIMITS.unpackedBytes)}, which is the limit.`,
      );
    }
  }

  async function visit(item: Item, parents: readonly string[], depth: number, inTar: boolean): Promise<void> {
    if (isClutter(item.name) || isVendored(item, parents)) return void result.clutter.add(item.name);
    if (++entries > LIMITS.entries) {
      throw new OverLimit(`The work has more than ${LIMITS.entries} files and folders, which is the limit.`);
    }
    if (parents.length > LIMITS.folderDepth) {
      throw new OverLimit(`Folders are nested more than ${LIMITS.folderDepth} deep, which is the limit.`);
    }
    const names = [...parents, item.name];
    if (item.kind === 'link') return void result.links.push(names.join('/'));
    try {
      if (item.kind === 'folder') {
        for (const child of item.children()) await visit(child, names, depth, inTar);
        return;
      }
      // A tar's bytes were counted when it was opened.
      if (!inTar && (item.diskPath === undefined || isArchiveName(item.name))) spend(item.size);
      if (await isArchive(item, parents)) await open(item, names, depth + 1);
      else result.found.push({ names, file: item });
    } catch (error) {
      if (error instanceof OverLimit || !(error instanceof Unreadable)) throw error;
      result.damage.push({ path: names.join('/'), message: error.message });
    }
  }

  async function open(file: File, names: readonly string[], depth: number): Promise<void> {
    if (depth > LIMITS.archiveDepth) {
      throw new OverLimit(`Archives are nested more than ${LIMITS.archiveDepth} deep, which is the limit.`);
    }
    const archive = await openArchive(file, {
      entries: LIMITS.archiveEntries,
      tarBytes: LIMITS.unpackedBytes,
    });
    spend(archive.bytes);
    packedEntries += archive.entries;
    if (packedEntries > LIMITS.archiveEntries) {
      throw new OverLimit(`The archives hold more than ${LIMITS.archiveEntries} files, which is the limit.`);
    }
    result.archives.push(file.name);
    for (const path of archive.refused) result.refused.push(path);
    for (const child of archive.items) await visit(child, names, depth, archive.bytes > 0);
  }

  for (const item of items) await visit(item, [], 0, false);
  return result;
}

/** Gets a file's bytes later, without keeping them in memory meanwhile. */
export type ReadAgain = (path: string) => () => Promise<Uint8Array>;

/** It holds on to the items alone, and not to what was unpacked from them. */
export function rereader(items: readonly Item[]): ReadAgain {
  return (path) => async () => {
    const again = (await unpack(items)).found.find((found) => pathOf(found) === path);
    if (again === undefined) throw new Unreadable(`${path} is no longer in the download.`);
    return again.file.read();
  };
}

/** Under `src/`, a folder of this name may be something that the student's code imports. */
function isVendored({ name }: Item, parents: readonly string[]): boolean {
  return name === 'vendor' && !parents.includes(SHAPE.sourceFolder);
}

async function isArchive(file: File, parents: readonly string[]): Promise<boolean> {
  if (DATA_FOLDER.test(parents.at(-1) ?? '')) return false;
  if (isArchiveName(file.name)) return true;
  return parents.length === 0 && UNLABELLED.test(file.name) && (await formatOf(file)) !== undefined;
}
