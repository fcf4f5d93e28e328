import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Launch } from '../../../../starter/shared/launch';
import type { Assignment } from '../../course/assignment';
import { isFile, readTree } from '../../basics/folders';
import { filesWhere, type Files } from '../../basics/files';
import { isInSourceFolder, isProgramPath, isSourcePath } from '../../course/project-shape';
import { InputError } from '../../basics/input-error';
import { oneLine } from '../../basics/terminal-text';
import { applyVariantsTo } from '../../course/variants';
import { readWorkAt } from '../../intake/read-work';
import type { Work } from '../../intake/submission';
import { ifReadable } from '../../student/project';
import { readWork } from '../../student/work-files';
import { typedPath } from '../paths';

function readSources(from: string, starter: Files): Promise<Work> {
  if (!existsSync(typedPath(from))) throw InputError.at(from, undefined, 'there is no such folder or file.');
  return readWorkAt(typedPath(from), { sources: Object.keys(starter).filter(isSourcePath) });
}

/** The `src/` of what `--from` names, found just as `grade` would find it. */
export async function readStudentWork(
  from: string,
  assignment: Assignment,
): Promise<{ owner: string; files: Files }> {
  const work = await readSources(from, assignment.materials.starter);
  if (work.state !== 'received')
    throw InputError.at(from, undefined, work.reason ?? 'there is no work here.');
  // Someone who works in starter/ still has the markers in their files.
  const choice = { known: assignment.knownVariants, on: assignment.variants, keepLines: true };
  const full = typedPath(from);
  return {
    owner: `the code in ${oneLine(`${path.basename(path.dirname(full))}/${path.basename(full)}`)}`,
    files: applyVariantsTo(filesWhere(work.files, isProgramPath), `${from}/`, choice),
  };
}

/** A folder can be watched if its own `src/` is the work that was found there. An archive or a nested copy cannot. */
export function workInHand(from: string, assignment: Assignment, found: Files): Launch['work'] {
  const { materials, knownVariants: known, variants: on } = assignment;
  const folder = typedPath(from);
  const read = (): Files =>
    applyVariantsTo(filesWhere(readWork(folder, materials), isProgramPath), `${from}/`, {
      known,
      on,
      keepLines: true,
    });
  const first = isFile(folder) ? undefined : ifReadable(read);
  if (first === undefined || Object.keys(found).some((file) => !Object.hasOwn(first, file))) return undefined;
  return { folder, read: () => ifReadable(() => ({ ...materials.starter, ...read() })) };
}

/** The game whose source files the work has most of. */
export async function tellGame(from: string, course: string, ids: readonly string[]): Promise<string> {
  const fits: { id: string; count: number }[] = [];
  for (const id of ids) {
    const starter = readTree(path.join(course, 'starter', id), isInSourceFolder);
    const { files } = await readSources(from, starter);
    fits.push({ id, count: Object.keys(files).filter((file) => Object.hasOwn(starter, file)).length });
  }
  const [best, next] = fits.sort((a, b) => b.count - a.count);
  if (best.count !== next?.count) return best.id;
  throw InputError.at(from, undefined, `its files do not say which game it is. Name one: ${ids.join(', ')}.`);
}
