import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { entriesOf, isFile } from '../basics/folders';
import { fingerprint } from '../basics/file-name';
import { writeAtomically } from '../basics/write-file';
import { readRange } from '../intake/archives/disk';

/**
 * A page or a zip ends with a stamp: a digest of all that it was made from, the code that draws it included.
 * So a regrade makes only the files that would change.
 */
export function stamper(common: unknown): (inputs: unknown) => string {
  const base = createHash('sha256').update(JSON.stringify(common));
  for (const folder of ['.', 'feedback', 'html', 'tutors'].map((name) => path.join(__dirname, name))) {
    const sources = entriesOf(folder).map((name) => path.join(folder, name));
    for (const source of sources.filter(isFile)) base.update(readFileSync(source));
  }
  const digest = base.digest('hex');
  return (inputs) => fingerprint([digest, inputs]);
}

export function endsWith(file: string, ending: string): boolean {
  const size = isFile(file) ? statSync(file).size : 0;
  return size >= ending.length && readRange(file, size - ending.length, ending.length).toString() === ending;
}

/** Gives a function that draws and writes a page, unless the page already ends with the stamp of these inputs. */
export function pageWriter(common: unknown): (file: string, inputs: unknown, draw: () => string) => void {
  const stampOf = stamper(common);
  return (file, inputs, draw) => {
    const ending = `<!-- ${stampOf(inputs)} -->\n`;
    if (!endsWith(file, ending)) writeAtomically(file, draw() + ending);
  };
}
