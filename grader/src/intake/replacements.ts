import { InputError } from '../course/input-error';
import { itemAt } from './archives/disk';
import { isClutter } from './archives/tree';
import { readFolder } from './layouts/folder';
import type { HandIn } from './layouts/hand-in';
import { Unreadable } from './limits';

/** A folder with a child for each student whose work the instructor has put right, named by their id or their group's name. */
export function openReplacements(folder: string): Map<string, HandIn> {
  const root = itemAt(folder);
  if (root.kind !== 'folder') {
    throw InputError.at(
      folder,
      undefined,
      'the replacements must be a folder, with a folder or an archive for each student.',
    );
  }
  try {
    const { handIns } = readFolder(root.children().filter(({ name }) => !isClutter(name)));
    return new Map(handIns.map((handIn) => [handIn.id, handIn]));
  } catch (error) {
    throw error instanceof Unreadable ? InputError.at(folder, undefined, error.message) : error;
  }
}
