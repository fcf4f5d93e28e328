import path from 'node:path';
import { routinesOf } from '../authoring/declarations';
import { unwrittenTest } from '../authoring/dummy-stubs';
import { zipOf } from '../basics/zip-bytes';
import { dialectOf } from '../checks/shared/compiling/dialect';
import { refusedImports } from '../checks/shared/compiling/refused-imports';
import { parse, readWithinLimits, syntaxErrors } from '../checks/shared/static/syntax-tree';
import { entriesOf, isFile } from '../basics/folders';
import { filesWhere, type Files } from '../basics/files';
import { holdsTests } from '../course/code-text';
import { isPictureName, pictureFinder, pictureReferences } from '../course/pictures';
import { isCode, rolesOf } from '../course/file-roles';
import {
  hasTestSuffix,
  hasWorkExtension,
  isInSourceFolder,
  isInTestFolder,
  SHAPE,
  WORK_EXTENSIONS,
} from '../course/project-shape';
import type { Materials } from '../course/assignment';
import { InputError } from '../basics/input-error';
import { oneLine } from '../basics/terminal-text';
import { decodeText, readBytes, readText } from '../basics/text';
import { count, listOf } from '../basics/words';
import { writeAtomically } from '../basics/write-file';
import type { StudentProject } from './project';
import { ownFiles, unrunTests } from './unrun-tests';

function findDocuments(folder: string, name: string): string[] {
  const wanted = ['md', 'pdf'].map((extension) => `${name}.${extension}`.toLowerCase());
  return ['', 'docs/', `${SHAPE.sourceFolder}/`].flatMap((prefix) =>
    entriesOf(path.join(folder, prefix))
      .filter((entry) => wanted.includes(entry.toLowerCase()) && isFile(path.join(folder, prefix, entry)))
      .map((entry) => prefix + entry),
  );
}

function codeWarnings(
  { folder, brief: { materials, frozen = [], dummyStubs } }: StudentProject,
  files: Files,
): string[] {
  const { shape } = materials;
  const { isSource, isTestFile, isWork } = rolesOf(shape);
  const stubs = routinesOf({ ...materials.starter, ...files }, shape).filter(unwrittenTest(dummyStubs));
  const gone = Object.keys(materials.starter).filter((file) => isSource(file) && !(file in files));
  const broken = Object.entries(files).filter(
    ([file, text]) =>
      isCode(file) && readWithinLimits(() => syntaxErrors(parse(file, text)).length).value !== 0,
  );
  const testsCount = materials.checks.includes('coverage') || materials.checks.includes('mutants');
  const hasOwnTests = Object.entries(files).some(
    ([file, text]) => (isTestFile(file) || holdsTests(text)) && text !== materials.starter[file],
  );
  const edited = frozen.filter(
    (file) => file in files && files[file].trim() !== materials.starter[file].trim(),
  );
  return [
    ...[...edited, ...editedProvided(folder, materials)].map(
      (file) => `You changed ${file}, but the course's own copy is used in marking.`,
    ),
    ...unrunTests(folder, materials).map(
      ({ file, remedy }) => `${file} holds tests that npm test does not run. ${remedy}`,
    ),
    ...gone.map((file) => `${file} is missing, so its stubs would be marked in its place.`),
    ...(stubs.length > 0 ? [`Not written yet: ${listOf(stubs.map(({ name }) => name))}.`] : []),
    ...broken.map(([file]) => `${file} has a syntax error. npm run check shows where.`),
    ...refusedImports(
      filesWhere(files, (file) => isWork(file) && !materials.together?.includes(file)),
      dialectOf(materials),
    ).map(({ file, line, message }) => `${file}:${line}: ${message}`),
    ...(testsCount && !hasOwnTests
      ? [
          `You have no tests of your own${shape.adopted ? '' : ` in ${SHAPE.testFolder}/`}, and they carry marks.`,
        ]
      : []),
  ];
}

/** Whether a student is likely to think that this file is handed in. */
function looksLikeWork(file: string, { shape }: Materials): boolean {
  return isCode(file.toLowerCase()) || (!shape.adopted && (isInSourceFolder(file) || isInTestFolder(file)));
}

/** The tests outside the kit's two folders, and their helpers. Marking finds them and puts them in their place. */
function strayTests(folder: string, materials: Materials): Files {
  if (materials.shape.adopted) return {};
  const paths = ownFiles(folder, materials).filter(
    (file) => hasWorkExtension(file) && !rolesOf().isWork(file),
  );
  const files = Object.fromEntries(paths.map((file) => [file, readText(path.join(folder, file))]));
  const isTest = (file: string): boolean =>
    file.endsWith(SHAPE.codeExtension) && (hasTestSuffix(file) || holdsTests(files[file]));
  return filesWhere(files, (file) => /^(tests?|__tests__)\//i.test(file) || isTest(file));
}

/** Names the provided files that the student changed, which are not packed. */
function editedProvided(folder: string, { shape, starter }: Materials): string[] {
  // A handout rewrites the imports of the kit's provided code.
  const provided = shape.adopted ? Object.keys(starter).filter(rolesOf(shape).isProvided) : [];
  return provided.filter(
    (file) =>
      isFile(path.join(folder, file)) && readText(path.join(folder, file)).trim() !== starter[file].trim(),
  );
}

/** Adds the pictures that a Markdown document shows, and gives a warning for each that cannot be. */
function addPictures(
  contents: Map<string, Buffer>,
  { folder, brief }: StudentProject,
  document: string,
  text: string,
): string[] {
  const find = pictureFinder(ownFiles(folder, brief.materials));
  return pictureReferences(text).flatMap((reference) => {
    const picture = find(document, reference);
    if (picture !== undefined) {
      contents.set(picture, readBytes(path.join(folder, picture)));
      return [];
    }
    const trouble = isPictureName(reference)
      ? 'is not in this folder'
      : 'is not a PNG, JPEG, GIF, WebP or SVG picture';
    return [`${document} shows ${reference}, which ${trouble}, so your marker would not see it.`];
  });
}

/** Gives what in a zip would lose marks. */
type Review = (zip: string) => Promise<string[]>;

/** The zip is the student's to hand in whatever becomes of this. */
async function reviewLines(review: Review, zip: string): Promise<string[]> {
  try {
    const losses = await review(zip);
    if (losses.length === 0)
      return ["check finds nothing wrong in the zip's code. The hidden tests try more."];
    return [
      'As it stands, this zip would lose marks:',
      ...losses.map((loss) => `  - ${loss}`),
      'npm run check says more. Mend what you can, and pack again.',
    ];
  } catch (error) {
    return [`The zip is made, but it could not be checked: ${(error as Error).message}`];
  }
}

/** Zips just what is marked, and gives the lines to tell the student. */
export async function pack(project: StudentProject, review?: Review): Promise<string[]> {
  const { folder, brief } = project;
  const { materials } = brief;
  const { shape } = materials;
  const files = { ...project.read(), ...strayTests(folder, materials) };
  if (!Object.keys(files).some(rolesOf(shape).isSource)) {
    if (shape.adopted)
      throw InputError.at(
        folder,
        undefined,
        `no code here matches ${listOf(shape.source, 'or')}, so there is nothing to pack.`,
      );
    throw InputError.at(
      path.join(folder, SHAPE.sourceFolder),
      undefined,
      `there is no ${SHAPE.codeExtension} file here, so there is nothing to pack.`,
    );
  }
  const contents = new Map<string, Buffer>(
    Object.entries(files).map(([file, text]) => [file, Buffer.from(text)]),
  );
  const warnings = codeWarnings(project, files);
  const documents = new Set<string>();
  for (const name of brief.documents) {
    const found = findDocuments(folder, name);
    if (found.length === 0)
      warnings.push(`${name}.md or ${name}.pdf is missing. Put it beside package.json.`);
    for (const file of found) {
      const bytes = readBytes(path.join(folder, file));
      const template = path.join(folder, '.playmark', 'templates', file);
      const isUntouched = isFile(template) && readBytes(template).equals(bytes);
      if (isUntouched && found.length === 1) warnings.push(`${file} is still the empty template.`);
      documents.add(file);
      if (isUntouched) continue;
      if (contents.has(path.posix.basename(file))) {
        warnings.push(`${file} is not packed, since there is another ${path.posix.basename(file)}.`);
        continue;
      }
      contents.set(path.posix.basename(file), bytes);
      if (/\.md$/i.test(file)) warnings.push(...addPictures(contents, project, file, decodeText(bytes).text));
    }
  }
  const leftOut = ownFiles(folder, materials).filter(
    (file) => looksLikeWork(file, materials) && !contents.has(file) && !documents.has(file),
  );
  if (leftOut.length > 0) {
    const marked = shape.adopted
      ? `${listOf(shape.source)}, your tests, and what they import`
      : `${listOf(WORK_EXTENSIONS)} files in ${SHAPE.sourceFolder}/ and ${SHAPE.testFolder}/`;
    warnings.push(`Not packed: ${listOf(leftOut)}. Only ${marked} are marked.`);
  }
  const zip = path.join(folder, `${brief.id}-submission.zip`);
  writeAtomically(zip, await zipOf(contents));
  return [
    `Packed ${count(contents.size, 'file')}:`,
    ...[...contents.keys()].map((file) => `  ${file}`),
    ...(warnings.length > 0 ? ['', ...warnings.map((warning) => `Warning: ${warning}`)] : []),
    ...(review ? ['', ...(await reviewLines(review, zip))] : []),
    '',
    'Nothing has been handed in yet. You must still upload this file:',
    `  ${zip}`,
  ].map((line) => oneLine(line));
}
