import { readFileSync } from 'node:fs';
import path from 'node:path';
import { builtText } from '../basics/built';
import { isFile } from '../basics/folders';

export interface Asset {
  readonly type: string;
  readonly content: string | Uint8Array<ArrayBuffer>;
}

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.wasm': 'application/wasm',
};

/** The desk starts from the style of the pages on disk, and sorts tables with their script. */
const OWN: ReadonlyMap<string, readonly string[]> = new Map([
  ['desk.css', ['reports/html/page.css', 'desk/desk.css']],
  ['desk.js', ['desk-page.js']],
  ['tables.js', ['reports/html/tables.browser.js']],
]);

/** The parts of PDF.js that draw a page. The part that runs a PDF's scripts is not among them. */
const PDF_FILE = /^pdf\/(legacy\/build\/pdf(\.worker)?\.min\.mjs|(cmaps|standard_fonts|wasm)\/[\w-]+\.\w+)$/;

export function assetCalled(name: string): Asset | undefined {
  const type = TYPES[path.extname(name)] ?? 'application/octet-stream';
  const own = OWN.get(name);
  if (own !== undefined) return { type, content: own.map(builtText).join('\n') };
  const inPackage = PDF_FILE.exec(name)?.[1];
  if (inPackage === undefined) return undefined;
  const file = path.join(path.dirname(require.resolve('pdfjs-dist/package.json')), inPackage);
  return isFile(file) ? { type, content: readFileSync(file) } : undefined;
}
