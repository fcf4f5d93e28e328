import { createHash } from 'node:crypto';
import path from 'node:path';
import { isFile } from '../../basics/folders';
import { InputError } from '../../basics/input-error';
import { readText } from '../../basics/text';
import { tidied, type Tree } from './project-tree';

/** What `adopt` itself last wrote. Whatever differs from it is the instructor's, and is kept. */
export interface AdoptionRecord {
  readonly format: 1;
  /** The settings that it worked out, by their path in assignment.yaml, such as `shape.source`. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** A digest of each file, by its path in the course. */
  readonly files: Readonly<Record<string, string>>;
}

export function recordFile(id: string): string {
  return `specs/${id}/.adopted.json`;
}

export function readRecord(course: string, id: string): AdoptionRecord | undefined {
  const file = path.join(course, recordFile(id));
  if (!isFile(file)) return undefined;
  let record: AdoptionRecord | undefined;
  try {
    record = JSON.parse(readText(file));
  } catch {
    // It is refused below.
  }
  if (record?.format === 1 && record.settings && record.files) return record;
  const remedy = 'Restore it, or delete it and check the settings after adopting.';
  throw InputError.at(recordFile(id), undefined, `this is damaged, or from a newer Playmark. ${remedy}`);
}

/** Git may change a file's line endings, and that is no edit. */
export function digestOf(bytes: Buffer): string {
  return createHash('sha256')
    .update(tidied(bytes.toString('latin1')))
    .digest('hex')
    .slice(0, 16);
}

export function digestsOf(folder: string, tree: Tree): Record<string, string> {
  return Object.fromEntries([...tree].map(([file, bytes]) => [`${folder}/${file}`, digestOf(bytes)]));
}

/** The project as it now is, with any change that was made to the course's copy of it. A file changed in both is refused. */
export function withCourseEdits(
  incoming: Tree,
  inCourse: Tree,
  folder: string,
  record: AdoptionRecord | undefined,
): Tree {
  const merged = new Map(incoming);
  for (const [file, bytes] of inCourse) {
    const [copied, theirs] = [record?.files[`${folder}/${file}`], incoming.get(file)];
    const now = theirs && digestOf(theirs);
    if (digestOf(bytes) === copied || digestOf(bytes) === now) continue;
    if (now !== copied) {
      const remedy = 'Bring the change into the project, or delete this copy. Nothing was written.';
      throw InputError.at(
        `${folder}/${file}`,
        undefined,
        `this was changed in the course, and adopting would replace it. ${remedy}`,
      );
    }
    merged.set(file, bytes);
  }
  return merged;
}
