import { safeFileName } from '../basics/file-name';
import { InputError } from '../basics/input-error';
import { itemAt } from './archives/disk';
import { isClutter } from './archives/tree';
import { readFolder } from './layouts/folder';
import type { HandIn } from './layouts/hand-in';
import { Unreadable } from './limits';
import { readWork } from './read-work';
import type { Work } from './submission';
import type { Expected } from './work/expected';
import { everyFile } from './work/file-names';

/** A folder with a child for each student or group whose work the instructor has put right. */
export class Replacements {
  private readonly folderName: string = '';
  private readonly byName = new Map<string, HandIn>();
  private readonly unused = new Set<string>();

  constructor(folder: string | undefined) {
    if (folder === undefined) return;
    try {
      const root = itemAt(folder);
      if (root.kind !== 'folder')
        throw new Unreadable(
          'the replacements must be a folder, with a folder or an archive for each student.',
        );
      const { handIns, strays } = readFolder(root.children().filter(({ name }) => !isClutter(name)));
      this.folderName = root.name;
      this.byName = new Map(handIns.map((handIn) => [handIn.id, handIn]));
      this.unused = new Set([...this.byName.keys(), ...strays.map(({ name }) => name)]);
    } catch (error) {
      throw error instanceof Unreadable ? InputError.at(folder, undefined, error.message) : error;
    }
  }

  /** @param names All that the student goes by, the best first. */
  async read(names: readonly string[], expected: Expected): Promise<Work | undefined> {
    if (this.byName.size === 0) return undefined;
    const found = names
      .map((name) => this.byName.get(name) ?? this.byName.get(safeFileName(name)))
      .find(Boolean);
    if (found === undefined) return undefined;
    this.unused.delete(found.id);
    const work = await readWork(found.attempts[0].items, expected);
    return { ...work, notes: [`Used the replacement in ${this.folderName}/${found.id}.`, ...work.notes] };
  }

  warnings(): string[] {
    if (this.unused.size === 0) return [];
    return [
      `These replacements are not a folder or archive with a student's id, and were not used: ${everyFile(this.unused)}.`,
    ];
  }
}
