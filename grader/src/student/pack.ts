import path from 'node:path';
import { isStub, routinesOf } from '../authoring/declarations';
import { zipOf } from '../basics/zip-bytes';
import { refusedImports } from '../checks/shared/compiling/refused-imports';
import { parse, readWithinLimits, syntaxErrors } from '../checks/shared/static/syntax-tree';
import { entriesOf, isFile } from '../basics/folders';
import type { Files } from '../basics/files';
import { isSourcePath, isTestFile, SHAPE } from '../course/project-shape';
import { InputError } from '../basics/input-error';
import { oneLine } from '../basics/terminal-text';
import { readBytes } from '../basics/text';
import { count, listOf } from '../basics/words';
import { writeAtomically } from '../basics/write-file';
import type { StudentProject } from './project';

function findDocuments(folder: string, name: string): string[] {
  const wanted = ['md', 'pdf'].map((extension) => `${name}.${extension}`.toLowerCase());
  return ['', 'docs/', 'src/'].flatMap((prefix) =>
    entriesOf(path.join(folder, prefix))
      .filter((entry) => wanted.includes(entry.toLowerCase()) && isFile(path.join(folder, prefix, entry)))
      .map((entry) => prefix + entry),
  );
}

function codeWarnings({ brief: { materials } }: StudentProject, files: Files): string[] {
  const stubs = routinesOf({ ...materials.starter, ...files }).filter(isStub);
  const gone = Object.keys(materials.starter).filter((file) => isSourcePath(file) && !(file in files));
  const broken = Object.entries(files).filter(
    ([file, text]) =>
      file.endsWith(SHAPE.codeExtension) &&
      readWithinLimits(() => syntaxErrors(parse(file, text)).length).value !== 0,
  );
  const testsCount = materials.checks.includes('coverage') || materials.checks.includes('mutants');
  const hasOwnTests = Object.entries(files).some(
    ([file, text]) => isTestFile(file) && text !== materials.starter[file],
  );
  return [
    ...gone.map((file) => `${file} is missing, so its stubs would be marked in its place.`),
    ...(stubs.length > 0 ? [`Not written yet: ${listOf(stubs.map(({ name }) => name))}.`] : []),
    ...broken.map(([file]) => `${file} has a syntax error. npm run check shows where.`),
    ...refusedImports(files).map(({ file, line, message }) => `${file}:${line}: ${message}`),
    ...(testsCount && !hasOwnTests ? ['You have no tests of your own in test/, and they carry marks.'] : []),
  ];
}

/** Zips just what is marked, and gives the lines to tell the student. */
export async function pack(project: StudentProject): Promise<string[]> {
  const { folder, brief } = project;
  const files = project.read();
  if (!Object.keys(files).some(isSourcePath)) {
    throw InputError.at(
      path.join(folder, 'src'),
      undefined,
      'there is no .ts file here, so there is nothing to pack.',
    );
  }
  const contents = new Map<string, Buffer>(
    Object.entries(files).map(([file, text]) => [file, Buffer.from(text)]),
  );
  const warnings = codeWarnings(project, files);
  for (const name of brief.documents) {
    const found = findDocuments(folder, name);
    if (found.length === 0)
      warnings.push(`${name}.md or ${name}.pdf is missing. Put it beside package.json.`);
    for (const file of found) {
      const bytes = readBytes(path.join(folder, file));
      const template = path.join(folder, '.playmark', 'templates', file);
      const isUntouched = isFile(template) && readBytes(template).equals(bytes);
      if (isUntouched && found.length === 1) warnings.push(`${file} is still the empty template.`);
      if (!isUntouched && !contents.has(path.posix.basename(file)))
        contents.set(path.posix.basename(file), bytes);
    }
  }
  const zip = path.join(folder, `${brief.id}-submission.zip`);
  writeAtomically(zip, await zipOf(contents));
  return [
    `Packed ${count(contents.size, 'file')}:`,
    ...[...contents.keys()].map((file) => `  ${file}`),
    ...(warnings.length > 0 ? ['', ...warnings.map((warning) => `Warning: ${warning}`)] : []),
    '',
    'Nothing has been handed in yet. You must still upload this file:',
    `  ${zip}`,
  ].map((line) => oneLine(line));
}
