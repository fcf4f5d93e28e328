import { loadAssignment } from '../../src/checks/load-assignment';
import { kitFolder } from '../../src/course/course-folder';

export const FILE = 'src/hangman.ts';
const loaded = loadAssignment(kitFolder, 'hangman');
/** Loops are stopped sooner, to keep the tests quick. */
export const hangman = {
  ...loaded,
  materials: { ...loaded.materials, limits: { ...loaded.materials.limits, cpuSeconds: 0.4 } },
};

/** The solution with a slip in it. `line` is the one that `replace` marks with a §. */
export function withSlip(find: string | RegExp, replace: string) {
  const solution = hangman.materials.solution[FILE];
  const marked = solution.replace(find, () => replace);
  if (marked === solution) throw new Error(`The solution does not hold ${find}.`);
  const line = marked.split('\n').findIndex((text) => text.includes('§')) + 1;
  return { files: { [FILE]: marked.replace('§', '') }, line };
}
