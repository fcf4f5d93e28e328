import { compareText } from '../../basics/words';
import { LIMITS, OverLimit } from '../limits';

/** Folders on disk and the insides of archives look alike. Nothing is read until asked for, or ever unpacked to disk. */
export type Item = Folder | File | Link;

export interface Folder {
  readonly kind: 'folder';
  readonly name: string;
  readonly children: () => readonly Item[];
}

export interface File {
  readonly kind: 'file';
  readonly name: string;
  readonly size: number;
  readonly read: () => Promise<Buffer>;
  /** Set for a file that is not inside an archive. */
  readonly diskPath?: string;
}

/** A symbolic or hard link, a device or a pipe. It is never opened. */
export interface Link {
  readonly kind: 'link';
  readonly name: string;
}

export interface Archive {
  readonly items: readonly Item[];
  /** Paths that lead out of the archive. They are not among the items. */
  readonly refused: readonly string[];
  /** Clutter included. */
  readonly entries: number;
}

export interface ArchiveLimits {
  readonly entries: number;
  readonly tarBytes: number;
}

const CLUTTER = new Set(['__macosx', 'node_modules', 'thumbs.db', 'desktop.ini']);

/** Hidden files and what tools leave behind. `._game.ts` is a Mac's metadata, not source. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || CLUTTER.has(name.toLowerCase());
}

export function byName(a: { readonly name: string }, b: { readonly name: string }): number {
  return compareText(a.name, b.name);
}

interface Branch {
  readonly folders: Map<string, Branch>;
  readonly items: Item[];
}

/** Turns an archive's flat list of paths into folders. */
export class TreeBuilder {
  private readonly root: Branch = { folders: new Map(), items: [] };
  private readonly refused: string[] = [];
  private folderCount = 0;
  private entries = 0;

  constructor(private readonly mostFolders: number) {}

  /** `leaf` is called only if the entry is kept. Without one, the entry is a folder. */
  add(rawPath: string, leaf?: (name: string) => File | Link): void {
    this.entries++;
    // Some Windows tools write backslashes, so those must be turned before the path is judged.
    const path = rawPath.replaceAll('\\', '/').normalize('NFC');
    const names = path.split('/').filter((name) => name !== '' && name !== '.');
    if (names.length === 0) return;
    if (/^(\/|[a-z]:\/)/i.test(path) || names.includes('..') || path.length > LIMITS.pathLength) {
      if (leaf !== undefined && !path.endsWith('/')) this.refused.push(path.slice(0, 200));
      return;
    }
    const clutterAt = names.findIndex(isClutter);
    if (clutterAt >= 0) this.branchAt(names.slice(0, clutterAt + 1));
    else if (leaf === undefined || path.endsWith('/')) this.branchAt(names);
    else this.branchAt(names.slice(0, -1)).items.push(leaf(names[names.length - 1]));
  }

  finish(): Archive {
    return { items: this.root.items.sort(byName), refused: this.refused, entries: this.entries };
  }

  private branchAt(names: readonly string[]): Branch {
    let branch = this.root;
    for (const name of names) branch = branch.folders.get(name) ?? this.grow(branch, name);
    return branch;
  }

  private grow(parent: Branch, name: string): Branch {
    if (++this.folderCount > this.mostFolders) {
      throw new OverLimit(`holds more than ${this.mostFolders} folders, which is the limit`);
    }
    const branch: Branch = { folders: new Map(), items: [] };
    parent.folders.set(name, branch);
    parent.items.push({ kind: 'folder', name, children: () => branch.items.sort(byName) });
    return branch;
  }
}
