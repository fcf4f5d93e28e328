import { readFileSync, statSync } from 'node:fs';
import { decodeText } from './decode-text';
import { PlayError } from './play-error';

const largestMb = 16;

/** A text file as people save them: UTF-8, UTF-16 or Windows-1252, with any line ends. */
export function readText(file: string): string {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new PlayError(`${file}: this is not a file.`);
    if (stats.size > largestMb * 2 ** 20) throw new PlayError(`${file}: the limit is ${largestMb} MB.`);
    return decodeText(readFileSync(file)).text;
  } catch (error) {
    if (error instanceof PlayError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new PlayError(
      `${file}: ${code === 'ENOENT' ? 'there is no such file' : `it cannot be read (${code})`}.`,
    );
  }
}
