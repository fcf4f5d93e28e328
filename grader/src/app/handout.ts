import path from 'node:path';
import { z } from 'zod';
import { loadAssignment } from '../checks/load-assignment';
import { courseFolder } from './folders';
import { checkOptions, place, signal, text, type Cancellable } from './options';

export interface HandoutOptions extends Cancellable {
  readonly assignment: string;
  /** By default, the current folder if it is a course, and otherwise the kit. */
  readonly course?: string;
  /** By default, `handouts/<assignment>`. */
  readonly out?: string;
}

export interface HandoutResult {
  readonly folder: string;
  /** The file to give to students. */
  readonly zip: string;
  readonly variants: readonly string[];
}

const schema = z.object({ course: place, out: place, signal }).partial().extend({ assignment: text });

/**
 * Writes the student's project, and a zip of it, as `playmark handout` does.
 *
 * @example
 * const { zip } = await handout({ assignment: 'othello', out: 'handouts/othello' });
 */
export async function handout(options: HandoutOptions): Promise<HandoutResult> {
  const { assignment: id, course, out, signal } = checkOptions('handout', schema, options);
  const assignment = loadAssignment(courseFolder(course), id);
  const folder = out ?? path.resolve('handouts', id);
  const { buildHandout } = await import('../authoring/handout/build-handout');
  const { writeHandout } = await import('../authoring/handout/write-handout');
  signal?.throwIfAborted();
  return { folder, zip: await writeHandout(buildHandout(assignment), folder), variants: assignment.variants };
}
