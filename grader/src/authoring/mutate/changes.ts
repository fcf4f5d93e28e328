import path from 'node:path';
import { readText } from '../../basics/text';
import { compareText } from '../../basics/words';
import { smallEdits, withEdit, type SmallEdit } from '../../checks/shared/edits/small-edits';
import type { Assignment } from '../../course/assignment';
import { isCode, rolesOf } from '../../course/file-roles';
import { digestOf } from '../../runner/cache';

/** One small edit of the solution. */
export interface Change {
  /** Such as `legal-moves-3fa91c`. It stays the same while the line does, wherever the line moves. */
  readonly name: string;
  /** Its path in the solution. */
  readonly file: string;
  /** Counted in the file on disk, which may hold the markers and blocks of other variants. */
  readonly line: number;
  readonly edit: SmallEdit;
}

/** For each line of the text with its variants applied, its number on disk. */
function linesOnDisk(applied: string, onDisk: string): number[] {
  const written = onDisk.split('\n');
  let next = 0;
  return applied.split('\n').map((line) => {
    if (line.trim() !== '') next = written.indexOf(line, next) + 1;
    return next;
  });
}

function kebabCase(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').match(/[a-z\d]+/gi) ?? ['top'];
  return words.join('-').toLowerCase();
}

function changesIn(file: string, text: string, onDisk: string): Change[] {
  const [lines, numbers] = [text.split('\n'), linesOnDisk(text, onDisk)];
  const [results, names] = [new Set([digestOf(text)]), new Set<string>()];
  return smallEdits(file, text).flatMap((edit) => {
    const result = digestOf(withEdit(text, edit));
    if (results.has(result)) return [];
    results.add(result);
    const column = edit.start - text.lastIndexOf('\n', edit.start - 1);
    const identity = [file, lines[edit.line - 1], column, edit.before, edit.after];
    let name;
    for (let turn = 0; name === undefined || names.has(name); turn++)
      name = `${kebabCase(edit.owner)}-${digestOf(identity, turn).slice(0, 6)}`;
    names.add(name);
    return [{ name, file, line: numbers[edit.line - 1], edit }];
  });
}

/** Every small change to the files that students write, in the order of the source. */
export function changesOf({ id, frozen, materials }: Assignment): Change[] {
  const { root, shape, starter, solution } = materials;
  const { isSource } = rolesOf(shape);
  return Object.keys(solution)
    .filter((file) => isSource(file) && isCode(file))
    .filter((file) => !frozen.includes(file) && solution[file] !== starter[file])
    .sort(compareText)
    .flatMap((file) => changesIn(file, solution[file], readText(path.join(root, 'solution', id, file))));
}

/** Each change has its own place in the draw, so the same ones are drawn after an edit elsewhere. They keep their order. */
export function sampleOf(changes: readonly Change[], size: number, seed: number): Change[] {
  const drawn = changes
    .map((change) => ({ change, place: digestOf(seed, change.name) }))
    .sort((a, b) => compareText(a.place, b.place))
    .slice(0, size);
  const chosen = new Set(drawn.map(({ change }) => change));
  return changes.filter((change) => chosen.has(change));
}
