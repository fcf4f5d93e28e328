import path from 'node:path';
import { listTree } from '../basics/folders';
import { readText } from '../basics/text';
import { listOf } from '../basics/words';
import type { Materials } from '../course/assignment';
import { holdsTests, pathsMeantBy, relativeImportsIn } from '../course/code-text';
import { isBuiltFolder, isCode, isConfiguration, rolesOf } from '../course/file-roles';
import { isInTestFolder, SHAPE } from '../course/project-shape';

/** A file that holds tests, and is not run. */
export interface UnrunFile {
  readonly file: string;
  /** What to do about it, as a sentence. */
  readonly remedy: string;
}

/** What in the project could be the student's own: all but the course's code and what tools write. */
export function ownFiles(folder: string, { shape, starter }: Materials): string[] {
  const { isProvided, isFixture } = rolesOf(shape);
  const isTheCourses = (file: string): boolean =>
    isProvided(file) || (isFixture(file) && Object.hasOwn(starter, file)) || isConfiguration(file);
  return listTree(folder, (file) =>
    file.endsWith('/') ? !isBuiltFolder(file.slice(0, -1)) : !isTheCourses(file),
  );
}

/** `tests/moves_test.js` needs to be `test/moves.test.ts`. */
function neededName(file: string, taken: ReadonlySet<string>): string {
  const folder = isInTestFolder(file) ? path.posix.dirname(file) : SHAPE.testFolder;
  const bare = path.posix.basename(file).replace(/(\.([cm]?[jt]sx?|txt))+$/i, '');
  const stem = bare.replace(/[-_. ](tests?|specs?)$/i, '').replace(/(?<=[a-z])Tests?$/, '') || 'my';
  const named = (turn: number): string =>
    `${folder}/${stem}${turn > 1 ? `-${turn}` : ''}${SHAPE.testSuffixes[0]}${SHAPE.codeExtension}`;
  let turn = 1;
  while (taken.has(named(turn))) turn++;
  return named(turn);
}

/** The student's files that hold tests which neither `check` nor `npm test` runs. */
export function unrunTests(folder: string, materials: Materials): UnrunFile[] {
  const { shape, starter } = materials;
  const { isTestFile, isSource } = rolesOf(shape);
  // An editor on Windows may add .txt, and hide it.
  const files = ownFiles(folder, materials).filter(
    (file) => isCode(file.toLowerCase().replace(/\.txt$/, '')) || /\.(test|spec)$/i.test(file),
  );
  const texts = new Map(files.map((file) => [file, readText(path.join(folder, file))]));
  const reached = new Set(files.filter(isTestFile));
  // A Set's loop also visits what is added on the way.
  for (const file of reached)
    for (const specifier of relativeImportsIn(texts.get(file) ?? ''))
      pathsMeantBy(file, specifier).forEach((meant) => texts.has(meant) && reached.add(meant));
  const taken = new Set(files);
  return files
    .filter(
      (file) => !reached.has(file) && texts.get(file) !== starter[file] && holdsTests(texts.get(file) ?? ''),
    )
    .map((file) => {
      if (shape.adopted) return { file, remedy: `Its name must match ${listOf(shape.tests, 'or')}.` };
      const needed = neededName(file, taken);
      taken.add(needed);
      return {
        file,
        remedy: `${isSource(file) && file in starter ? 'Move its tests to' : 'It must be called'} ${needed}.`,
      };
    });
}
