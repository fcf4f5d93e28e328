import { readFileSync, statSync } from 'node:fs';
import { PlayError } from './game';

const largestMb = 16;

/** Node 20's decoder takes Windows-1252 for Latin-1, which differs in these, from 0x80 on. */
const windowsExtras = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decode(bytes: Buffer): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] > 0 && bytes[1] === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] > 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return bytes
      .toString('latin1')
      .replace(/[\x80-\x9f]/g, (extra) => windowsExtras[extra.charCodeAt(0) - 0x80]);
  }
}

/** A text file as people save them: UTF-8, UTF-16 or Windows-1252, with any line ends. */
export function readText(file: string): string {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new PlayError(`${file}: this is not a file.`);
    if (stats.size > largestMb * 2 ** 20) throw new PlayError(`${file}: the limit is ${largestMb} MB.`);
    return decode(readFileSync(file)).replace(/\r\n?/g, '\n');
  } catch (error) {
    if (error instanceof PlayError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new PlayError(
      `${file}: ${code === 'ENOENT' ? 'there is no such file' : `it cannot be read (${code})`}.`,
    );
  }
}
