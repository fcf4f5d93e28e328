import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { kitFolder } from '../course/course-folder';
import { isFile } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { loadAssignment } from '../checks/load-assignment';
import { requireAssignment } from '../course/read-assignment';
import { writeAtomically, writeOnce } from '../basics/write-file';
import { updateSpec } from './marking-section';
import { isEditable, listFiles } from './raw-files';
import { writeSettingsSchema } from './settings-schema';
import { templateFiles } from './template';
import type { Contents } from '../basics/zip-bytes';

const PLACES = ['specs', 'starter', 'solution', 'grader/suites'];

function copyFromKit(from: string, id: string): Contents {
  requireAssignment(kitFolder, from);
  const oldName = new RegExp(
    `\\b(specs/|starter/|solution/|suites/|(?:check|play) (?:-- )?)${from}\\b(?!-)`,
    'g',
  );
  const contents = new Map<string, Buffer>();
  for (const place of PLACES) {
    for (const file of listFiles(path.join(kitFolder, place, from))) {
      const bytes = readFileSync(path.join(kitFolder, place, from, file));
      const renamed = isEditable(file) ? Buffer.from(bytes.toString().replace(oldName, `$1${id}`)) : bytes;
      contents.set(`${place}/${id}/${file}`, renamed);
    }
  }
  const text = [...contents]
    .flatMap(([file, bytes]) => (isEditable(file) ? [bytes.toString()] : []))
    .join('\n');
  for (const file of listFiles(path.join(kitFolder, 'data'))) {
    const isNeeded =
      file.startsWith(`${from}/`) || (!file.startsWith('sample-class/') && text.includes(file));
    if (isNeeded) contents.set(`data/${file}`, readFileSync(path.join(kitFolder, 'data', file)));
  }
  return contents;
}

export function requireUsableNames(course: string, id: string): void {
  if (!/^[a-z][a-z0-9]*([-_][a-z0-9]+)*$/.test(id) || id.length > 60) {
    throw new InputError(
      `"${id}" cannot be an id. Use small letters, digits and hyphens, as in connect-four.`,
    );
  }
  if (/^(shared|node_modules|con|prn|aux|nul|com\d|lpt\d)$/.test(id)) {
    throw new InputError(`"${id}" is a reserved name. Choose another id.`);
  }
  if (isFile(course)) throw InputError.at(course, undefined, 'this is a file, and --course needs a folder.');
}

/** Adds an assignment to a course, which need not exist yet. It never writes over a file. */
export function newAssignment(course: string, id: string, from?: string): void {
  requireUsableNames(course, id);
  const taken = PLACES.map((place) => path.join(course, place, id)).find((folder) => existsSync(folder));
  if (taken)
    throw InputError.at(taken, undefined, 'this already exists. Choose another id, or another --course.');

  const contents = from === undefined ? Object.entries(templateFiles(id)) : copyFromKit(from, id);
  for (const [file, content] of contents) {
    // Assignments share data/, so the course's own version of a file there stays.
    (file.startsWith('data/') ? writeOnce : writeAtomically)(path.join(course, file), content);
  }
  writeSettingsSchema(course);
  updateSpec(loadAssignment(course, id));
}
