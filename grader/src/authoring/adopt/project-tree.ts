import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { isFolder } from '../../basics/folders';
import { InputError } from '../../basics/input-error';
import { isWithin, shownPath } from '../../basics/paths';
import { decodeText } from '../../basics/text';
import { writeAtomically } from '../../basics/write-file';
import { LARGEST_PROJECT_MB, listProject } from '../../course/adopted-project';

/** A project's files, by path from its top. */
export type Tree = ReadonlyMap<string, Buffer>;

/** @param others Folders that are no part of it, even if they are inside it. */
export function readProjectTree(folder: string, others: readonly string[] = []): Tree {
  const inside = others.filter((other) => other !== folder && isWithin(folder, other));
  const files = listProject(folder).filter(
    (file) => file !== '.git' && !inside.some((other) => isWithin(other, path.join(folder, file))),
  );
  const bytes = files.reduce((sum, file) => sum + statSync(path.join(folder, file)).size, 0);
  if (bytes > LARGEST_PROJECT_MB * 2 ** 20) {
    const remedy = 'Remove what the tests do not need.';
    throw InputError.at(shownPath(folder), undefined, `this is over ${LARGEST_PROJECT_MB} MB. ${remedy}`);
  }
  return new Map(files.map((file) => [file, readFileSync(path.join(folder, file))]));
}

export function requireFolder(folder: string, what: string): void {
  if (!isFolder(folder))
    throw InputError.at(
      shownPath(folder),
      undefined,
      `there is no such folder. Name the one that holds ${what}.`,
    );
}

export function writeTree(folder: string, tree: Tree): void {
  for (const [file, bytes] of tree) writeAtomically(path.join(folder, file), bytes);
}

export function textOf(tree: Tree, file: string): string {
  const bytes = tree.get(file);
  return bytes === undefined ? '' : decodeText(bytes).text;
}

/** Line endings and trailing space differ between two checkouts of one file. */
export function tidied(text: string): string {
  return text.replace(/\r\n?/g, '\n').trimEnd();
}

export function isSameIn(first: Tree, second: Tree, file: string): boolean {
  const [a, b] = [first.get(file), second.get(file)];
  if (a === undefined || b === undefined) return false;
  return a.equals(b) || tidied(a.toString('latin1')) === tidied(b.toString('latin1'));
}
