import { readFileSync } from 'node:fs';
import path from 'node:path';
import { entriesOf, isFile, listTree } from '../basics/folders';
import type { Assignment } from './assignment';
import { holdsTests, pathsMeantBy, relativeImportsIn } from './code-text';
import { listAssignments } from './course-folder';
import { hintStepsFile } from './hint-steps';
import { hintsFile } from './hints';
import {
  hasTestSuffix,
  hasWorkExtension,
  isInProvidedFolder,
  isInSourceFolder,
  isWorkPath,
  SHAPE,
} from './project-shape';

/** A file of the course that looks as if it should count, and does not. */
export interface PassedOver {
  /** A sentence that begins with the file's path in the course. */
  readonly message: string;
  /** Whether it holds tests, so that marks may be wrong without it. */
  readonly isSuite: boolean;
}

const CODE = /\.[cm]?[jt]sx?$/i;
const LIKE_SUITE = /[._-](test|spec)s?\b[^/]*$/i;
const SUITE_NAME = `NAME${SHAPE.testSuffixes[0]}${SHAPE.codeExtension}`;

function filesUnder(root: string, folder: string): string[] {
  return listTree(path.join(root, folder)).map((file) => `${folder}/${file}`);
}

function isLikeSuite(root: string, file: string): boolean {
  return (
    (CODE.test(file) || LIKE_SUITE.test(file)) && holdsTests(readFileSync(path.join(root, file), 'utf8'))
  );
}

function unrunSuites({ id, materials: { root, suites, support } }: Assignment): PassedOver[] {
  const folder = `grader/suites/${id}`;
  const all = { ...support, ...suites };
  const loaded = new Set(Object.keys(suites));
  for (const file of loaded) {
    const meant = relativeImportsIn(all[file]).flatMap((specifier) => pathsMeantBy(file, specifier));
    for (const target of meant) if (Object.hasOwn(all, target)) loaded.add(target);
  }
  const others = listAssignments(root).filter((other) => other !== id);
  const isSwitchedOff = (file: string): boolean =>
    !Object.hasOwn(all, file) && readFileSync(path.join(root, file), 'utf8').includes('playmark:file-if');
  // Another folder of suites is most likely an assignment still to come, unless it is this one misspelt.
  const places = entriesOf(path.join(root, 'grader/suites'))
    .filter((name) => !others.includes(name))
    .flatMap((name) => {
      if (isFile(path.join(root, 'grader/suites', name))) return [`grader/suites/${name}`];
      return name.toLowerCase().startsWith(id.toLowerCase()) ? filesUnder(root, `grader/suites/${name}`) : [];
    });
  return places
    .filter((file) => !loaded.has(file) && isLikeSuite(root, file) && !isSwitchedOff(file))
    .map((file) => ({
      message: `${file}: these tests are never run. A hidden suite is ${folder}/${SUITE_NAME}.`,
      isSuite: true,
    }));
}

function unreadOverlays({ id, materials: { root } }: Assignment): string[] {
  return ['mutants', 'alternatives'].flatMap((kind) => {
    const folder = `grader/suites/${id}/${kind}`;
    const isRead = (file: string): boolean =>
      /^[^/]+\/patch\.yaml$/.test(file) || (file.includes('/') && hasWorkExtension(file));
    return listTree(path.join(root, folder))
      .filter((file) => !isRead(file) && !/\.md$/i.test(file))
      .map(
        (file) =>
          `${folder}/${file}: this is not read. Each needs a folder, with a patch.yaml or source files.`,
      );
  });
}

function unreadCode({ id, materials: { root, shape, support } }: Assignment): string[] {
  if (shape.adopted) return [];
  return ['starter', 'solution'].flatMap((top) => {
    const folder = `${top}/${id}`;
    const isLost = (file: string): boolean =>
      CODE.test(file) &&
      !isWorkPath(file) &&
      !isInProvidedFolder(file) &&
      !Object.hasOwn(support, `${folder}/${file}`) &&
      (isInSourceFolder(file) || hasTestSuffix(file) || isLikeSuite(root, `${folder}/${file}`));
    return listTree(path.join(root, folder))
      .filter(isLost)
      .map(
        (file) =>
          `${folder}/${file}: this is not used. Code is ${SHAPE.sourceFolder}/NAME${SHAPE.codeExtension}, and tests are ${SHAPE.testFolder}/${SUITE_NAME}.`,
      );
  });
}

function unreadSheets({ id, spec, schemeFile, materials: { root } }: Assignment): string[] {
  const settingsFile = `specs/${id}/assignment.yaml`;
  return filesUnder(root, `specs/${id}`)
    .filter(
      (file) =>
        /\.(ya?ml|[ct]sv|xlsx?|ods|numbers)$/i.test(file) &&
        ![settingsFile, schemeFile, hintsFile(id), hintStepsFile(id)].includes(file),
    )
    .filter((file) => /^(?!~\$).*(scheme|assignment|hint)/i.test(path.posix.basename(file)))
    .filter((file) => !spec.includes(path.posix.basename(file)))
    .map(
      (file) =>
        `${file}: this is not read. Only ${/hint[^/]*$/i.test(file) ? `${hintsFile(id)} and ${hintStepsFile(id)} are` : `${schemeFile} and ${settingsFile} are`}.`,
    );
}

/** The suites, patches, code and sheets of an assignment that have no effect where they are. */
export function passedOverIn(assignment: Assignment): PassedOver[] {
  const suites = unrunSuites(assignment);
  const others = [...unreadOverlays(assignment), ...unreadCode(assignment), ...unreadSheets(assignment)];
  return [...suites, ...others.map((message) => ({ message, isSuite: false }))];
}
