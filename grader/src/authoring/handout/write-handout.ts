import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { isFile, isFolder } from '../../basics/folders';
import { InputError } from '../../basics/input-error';
import { writeAtomically } from '../../basics/write-file';
import { type Contents, zipOf } from '../../basics/zip-bytes';

/** Lists what was written, so that a later run can tell an old handout from someone's work. */
const MANIFEST = '.playmark/written.json';
const LEFT_ALONE = /^(node_modules|\.git|package-lock\.json|\.DS_Store|Thumbs\.db)$/;

const digest = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

function everyFile(folder: string, prefix = ''): string[] {
  return readdirSync(path.join(folder, prefix), { withFileTypes: true })
    .filter(({ name }) => !LEFT_ALONE.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? everyFile(folder, `${prefix}${entry.name}/`) : [prefix + entry.name],
    );
}

function readManifest(folder: string): Map<string, string> {
  try {
    const { files } = JSON.parse(readFileSync(path.join(folder, MANIFEST), 'utf8')) as { files: object };
    return new Map(Object.entries(files));
  } catch {
    return new Map();
  }
}

/** The files of an earlier handout in this folder. It refuses a folder that holds anything else. */
function replaceable(folder: string, contents: Contents): string[] {
  if (!existsSync(folder)) return [];
  if (!isFolder(folder)) throw InputError.at(folder, undefined, 'this is a file, and --out needs a folder.');
  const written = readManifest(folder);
  const present = everyFile(folder).filter((file) => file !== MANIFEST);
  const foreign = present.find((file) => {
    if (!isFile(path.join(folder, file))) return true;
    const bytes = readFileSync(path.join(folder, file));
    return written.get(file) !== digest(bytes) && contents.get(file)?.equals(bytes) !== true;
  });
  if (foreign === undefined) return present;
  const why = `this folder holds ${foreign}, which may be someone's work. Choose an empty folder with --out.`;
  throw InputError.at(folder, undefined, why);
}

/** Writes the project as `folder`, and a zip of it beside that. Gives the zip's path. */
export async function writeHandout(contents: Contents, folder: string): Promise<string> {
  const old = replaceable(folder, contents);
  const files = Object.fromEntries([...contents].map(([file, bytes]) => [file, digest(bytes)]));
  const zip = `${folder}.zip`;
  writeAtomically(zip, await zipOf(contents, `${path.basename(folder)}/`));
  for (const file of old) if (!contents.has(file)) rmSync(path.join(folder, file));
  for (const [file, bytes] of contents) writeAtomically(path.join(folder, file), bytes);
  writeAtomically(path.join(folder, MANIFEST), JSON.stringify({ version: 1, files }));
  return zip;
}
