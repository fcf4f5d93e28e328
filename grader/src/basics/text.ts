import { readFileSync, statSync } from 'node:fs';
import { InputError } from './input-error';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** Text whose lines end in `\n`, and how it had been saved. */
export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
  readonly crlf: boolean;
}

const largestFile = 64 * 1024 * 1024;

/** Bytes 0x80 to 0x9F. Some releases of Node decode Windows-1252 as Latin-1, which differs just here. */
const windowsExtras = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function wideEncoding(bytes: Buffer): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, UTF-16 shows as a zero in every other byte of mostly Latin text.
  const sample = bytes.subarray(0, 1024);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += byte === 0 ? 1 : 0));
  if (zeros[1] > sample.length / 4 && zeros[0] < sample.length / 20) return 'utf-16le';
  if (zeros[0] > sample.length / 4 && zeros[1] < sample.length / 20) return 'utf-16be';
  return undefined;
}

function decode(bytes: Buffer): [string, Encoding] {
  const wide = wideEncoding(bytes);
  if (wide !== undefined) return [new TextDecoder(wide, { ignoreBOM: true }).decode(bytes), wide];
  try {
    return [new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes), 'utf-8'];
  } catch {
    const latin = bytes.toString('latin1');
    if (latin.startsWith('\xef\xbb\xbf')) return [bytes.toString('utf8'), 'utf-8'];
    return [latin.replace(/[\x80-\x9f]/g, (c) => windowsExtras[c.charCodeAt(0) - 0x80]), 'windows-1252'];
  }
}

/** Decodes a file however an editor or a spreadsheet saved it. It never fails. */
export function decodeText(bytes: Uint8Array): Decoded {
  const [raw, encoding] = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  return {
    text: raw.replace(/^\uFEFF+/, '').replace(/\r{1,2}\n|\r/g, '\n'),
    encoding,
    bom: raw.startsWith('\uFEFF'),
    crlf: raw.includes('\r\n'),
  };
}

/** Reads a file that a person supplied, and says what is wrong if it cannot. */
export function readBytes(file: string, shownAs = file): Buffer {
  const refuse = (why: string): InputError => InputError.at(shownAs, undefined, why);
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw refuse('this is a folder, and a file is needed.');
    if (stats.size > largestFile) throw refuse(`the file is over ${largestFile / 2 ** 20} MB.`);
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
