import { decode } from 'iconv-lite';
import { chardet } from 'jschardet';

/** Text whose lines end in `\n`, and how it had been saved. */
export interface Decoded {
  readonly text: string;
  readonly encoding: 'UTF-8' | 'UTF-16' | 'Windows-1252';
  readonly bom: boolean;
}

/** Given a free choice, the detector takes short files for encodings that nobody uses. */
const names: Record<string, Decoded['encoding']> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  'utf-8-sig': 'UTF-8',
  'utf-16': 'UTF-16',
  'utf-16-le': 'UTF-16',
  'utf-16-be': 'UTF-16',
  cp1252: 'Windows-1252',
};

/** Decodes a file however an editor or a spreadsheet saved it, for the games and the grader alike. It never fails. */
export function decodeText(bytes: Uint8Array): Decoded {
  const options = { includeEncodings: Object.keys(names), compatNames: false, maxBytes: bytes.length + 1 };
  const found = chardet.detect(bytes, options).encoding ?? 'utf-8';
  const raw = decode(bytes, found.replace('-sig', ''), { stripBOM: false });
  return {
    text: raw.replace(/^\uFEFF+/, '').replace(/\r{1,2}\n|\r/g, '\n'),
    encoding: names[found],
    bom: raw.startsWith('\uFEFF'),
  };
}
