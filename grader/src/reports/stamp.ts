import { statSync } from 'node:fs';
import { buildDigest } from '../basics/built';
import { isFile } from '../basics/folders';
import { fingerprint } from '../basics/file-name';
import { writeAtomically } from '../basics/write-file';
import { readRange } from '../intake/archives/disk';

/**
 * A page or a zip ends with a stamp: a digest of all that it was made from, the code that draws it included.
 * So a regrade makes only the files that would change.
 */
export function stamper(common: unknown): (inputs: unknown) => string {
  const digest = fingerprint([buildDigest(), common]);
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
