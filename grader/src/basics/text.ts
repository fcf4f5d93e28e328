import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../../../starter/shared/decode-text';
import { debug } from './debug';
import { InputError } from './input-error';

export { decodeText };

const largestFile = 64 * 1024 * 1024;

/** Reads a file that a person supplied, and says what is wrong if it cannot. */
export function readBytes(file: string, shownAs = file): Buffer {
  const refuse = (why: string): InputError => InputError.at(shownAs, undefined, why);
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw refuse('this is a folder, and a file is needed.');
    if (stats.size > largestFile) throw refuse(`the file is over ${largestFile / 2 ** 20} MB.`);
    debug(`read ${file}`);
    return readFileSync(file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw refuse(code === 'ENOENT' ? 'there is no such file.' : `the file cannot be read (${code}).`);
  }
}

export function readText(file: string, shownAs = file): string {
  return decodeText(readBytes(file, shownAs)).text;
}
