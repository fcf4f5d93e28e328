import type * as PdfJs from 'pdfjs-dist';
import { root } from './page';

const MOST_PAGES = 40;
const PAGE_PIXELS = 1400;

async function drawPages(holder: HTMLElement): Promise<void> {
  const library = new URL(`${root}assets/pdf/`, location.href).href;
  const pdfJs = (await import(`${library}legacy/build/pdf.min.mjs`)) as typeof PdfJs;
  pdfJs.GlobalWorkerOptions.workerSrc = `${library}legacy/build/pdf.worker.min.mjs`;
  const pdf = await pdfJs.getDocument({
    url: holder.dataset.pdf,
    isEvalSupported: false,
    cMapUrl: `${library}cmaps/`,
    standardFontDataUrl: `${library}standard_fonts/`,
    wasmUrl: `${library}wasm/`,
  }).promise;
  holder.replaceChildren();
  for (let number = 1; number <= Math.min(pdf.numPages, MOST_PAGES); number++) {
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: PAGE_PIXELS / Math.max(width, height / 2) });
    const canvas = Object.assign(document.createElement('canvas'), {
      width: viewport.width,
      height: viewport.height,
    });
    await page.render({ canvas, viewport }).promise;
    // A canvas's text is what a screen reader says.
    canvas.textContent = (await page.getTextContent()).items
      .map((item) => ('str' in item ? item.str : ''))
      .join(' ');
    holder.append(canvas);
  }
  if (pdf.numPages > MOST_PAGES)
    holder.append(`Download it to read the last ${pdf.numPages - MOST_PAGES} pages.`);
}

/** A browser's own viewer runs the scripts in a PDF. This only draws its pages. */
export async function drawPdf(holder: HTMLElement): Promise<void> {
  holder.textContent = 'Drawing the PDF…';
  await drawPages(holder).catch((error: Error) => holder.append(` It could not be drawn: ${error.message}`));
}
