import path from 'node:path';
import type MarkdownIt from 'markdown-it';
import { isFile } from '../../basics/folders';
import { terminalSafe } from '../../basics/terminal-text';
import { writeAtomically } from '../../basics/write-file';
import type { Document } from '../../intake/submission';
import { preformatted } from './blocks-view';
import { html, Html, type Content } from './html';

/** Anything longer is shown as it was typed, so that no text can keep the Markdown parser busy. */
const LONGEST_RENDERED = 100_000;

let parser: InstanceType<typeof MarkdownIt> | undefined;

/** Raw HTML stays text, and so do links and images: a page must not lead a marker anywhere, or load anything. */
function rendered(markdown: string): Html {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  parser ??= new (require('markdown-it') as typeof MarkdownIt)({ html: false }).disable([
    'link',
    'image',
    'autolink',
    'reference',
  ]);
  return new Html(parser.render(terminalSafe(markdown)));
}

/** A PDF's copy is named for its content, so the name gives no student away. */
function pdfName({ sha256 }: Document & { format: 'pdf' }): string {
  return `${sha256.slice(0, 16)}.pdf`;
}

/** Markdown in the page, and a link to each PDF. `writePdfs` puts those beside the page. */
export function documentsView(documents: readonly Document[]): Content {
  return documents.map((document) =>
    document.format === 'pdf'
      ? html`<p><a href="${pdfName(document)}">Open ${document.file}</a></p>`
      : html`<details open>
          <summary><code>${document.file}</code></summary>
          <div class="document">
            ${document.text.length > LONGEST_RENDERED ? preformatted(document.text) : rendered(document.text)}
          </div>
        </details>`,
  );
}

/** @returns The files' names. */
export async function writePdfs(folder: string, documents: readonly Document[]): Promise<string[]> {
  const pdfs = documents.filter((document) => document.format === 'pdf');
  for (const pdf of pdfs) {
    const file = path.join(folder, pdfName(pdf));
    if (!isFile(file)) writeAtomically(file, await pdf.read());
  }
  return pdfs.map(pdfName);
}
