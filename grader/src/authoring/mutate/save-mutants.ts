import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { InputError } from '../../basics/input-error';
import { didYouMean } from '../../basics/suggest';
import { loadAssignment } from '../../checks/load-assignment';
import { withEdit } from '../../checks/shared/edits/small-edits';
import type { Assignment } from '../../course/assignment';
import { changesOf, type Change } from './changes';

function occursOnce(text: string | undefined, part: string): boolean {
  return text !== undefined && text.includes(part) && text.indexOf(part) === text.lastIndexOf(part);
}

/** The change's own lines, and as many of their neighbours as make the text occur once. */
export function patchFor(text: string, { edit }: Change): { find: string; replace: string } {
  const lineStart = (offset: number): number => (offset <= 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1);
  const lineEnd = (offset: number): number =>
    text.includes('\n', offset) ? text.indexOf('\n', offset) : text.length;
  let [start, end] = [lineStart(edit.start), lineEnd(edit.start + edit.before.length)];
  while (!occursOnce(text, text.slice(start, end))) [start, end] = [lineStart(start - 1), lineEnd(end + 1)];
  const find = text.slice(start, end);
  return { find, replace: withEdit(find, { ...edit, start: edit.start - start }) };
}

/** The switch without which the patch would not fit, as `NAME` or `!NAME`. */
function variantNeeded(
  { id, variants, knownVariants, materials }: Assignment,
  file: string,
  find: string,
): string | undefined {
  const needed = knownVariants.find((name) => {
    const switched = knownVariants.filter((each) => variants.includes(each) !== (each === name));
    return !occursOnce(
      loadAssignment(materials.root, id, { variants: switched }).materials.solution[file],
      find,
    );
  });
  return needed === undefined || variants.includes(needed) ? needed : `!${needed}`;
}

/**
 * Writes each named change as a mutant, or none of them if a name is wrong. Gives the files' paths in the course.
 *
 * @param ways The assignment, with each choice of variants in which to look for the names.
 */
export function saveMutants(ways: readonly Assignment[], names: readonly string[]): string[] {
  const known = ways.flatMap((assignment) => changesOf(assignment).map((change) => ({ assignment, change })));
  const { id, materials } = ways[0];
  const patches = [...new Set(names)].map((name) => {
    const found = known.find(({ change }) => change.name === name);
    if (found === undefined) {
      const suggestion = didYouMean(
        name,
        known.map(({ change }) => change.name),
      );
      throw new InputError(
        `No change to ${id} is called "${name}". verify --mutate lists their names.${suggestion}`,
      );
    }
    const folder = `grader/suites/${id}/mutants/${name}`;
    if (existsSync(path.join(materials.root, folder)))
      throw InputError.at(folder, undefined, 'this mutant is there already, and was left as it is.');
    const { assignment, change } = found;
    const edit = { file: change.file, ...patchFor(assignment.materials.solution[change.file], change) };
    const variant = variantNeeded(assignment, edit.file, edit.find);
    return { file: `${folder}/patch.yaml`, text: stringify({ variant, edits: [edit] }, { lineWidth: 0 }) };
  });
  for (const { file, text } of patches) {
    mkdirSync(path.dirname(path.join(materials.root, file)), { recursive: true });
    writeFileSync(path.join(materials.root, file), text);
  }
  return patches.map(({ file }) => file);
}
