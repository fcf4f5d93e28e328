import type { Block, Grid } from '../blocks';
import { excerptListing } from './code-listing';
import { commentHtml } from './comment-html';
import { html, Html, type Content } from './html';
import { list } from './page';

const NUMBER = /^[-+−]?[\d.]*%?$/;

export function blocksView(blocks: readonly Block[]): Content {
  return blocks.map(blockView);
}

/** The same, with a card for each second-level heading. */
export function blockSections(blocks: readonly Block[]): Content {
  const starts = blocks.flatMap((block, index) =>
    index === 0 || (block.kind === 'heading' && block.level === 2) ? [index] : [],
  );
  return starts.map(
    (start, index) => html`<section>${blocksView(blocks.slice(start, starts[index + 1]))}</section>`,
  );
}

/** Text whose spaces matter. Several lines may be a diagram, so they scroll where one line would wrap. */
export function preformatted(text: string): Html {
  // A browser drops a line break that comes straight after `<pre>`, so one is given to drop.
  const opening = text.includes('\n') ? '<pre tabindex="0">\n' : '<pre class="wrapped">\n';
  return new Html(`${opening}${html`${text}`.markup}</pre>`);
}

export function proseView(markdown: string): Html {
  return html`<blockquote class="prose">${new Html(commentHtml(markdown))}</blockquote>`;
}

function blockView(block: Block): Content {
  switch (block.kind) {
    case 'heading':
      return block.level === 2 ? html`<h2>${block.text}</h2>` : html`<h3>${block.text}</h3>`;
    case 'paragraph':
      return html`<p class="${block.strong && 'strong'}">${block.text}</p>`;
    case 'list':
      return list(block.items);
    case 'table':
      return tableView(block.header, block.rows);
    case 'code':
      return preformatted(block.text);
    case 'quote':
      return html`<blockquote>${block.text}</blockquote>`;
    case 'prose':
      return proseView(block.markdown);
    case 'excerpt':
      return excerptListing(block);
    case 'beside':
      return html`<div class="annotated">
        <div>${blocksView(block.code)}</div>
        <div>${blocksView(block.words)}</div>
      </div>`;
    case 'grids':
      return html`<div class="grids" tabindex="0">${block.grids.map(gridView)}</div>`;
  }
}

function tableView(header: readonly string[], rows: readonly (readonly string[])[]): Html {
  const kinds = header.map(
    (_, column) => column > 0 && rows.every((row) => NUMBER.test(row[column] ?? '')) && 'number',
  );
  const rowView = (row: readonly string[]): Html =>
    html`<tr>
      ${row.map((cell, column) => html`<td class="${kinds[column]}">${cell}</td>`)}
    </tr>`;
  return html`<div class="scroll" tabindex="0">
    <table>
      <thead>
        <tr>
          ${header.map((title, column) => html`<th class="${kinds[column]}">${title}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(rowView)}
      </tbody>
    </table>
  </div>`;
}

function gridView({ label, rows, marked }: Grid): Html {
  const isMarked = new Set(marked.map(String));
  const cellView = (cell: string, row: number, column: number): Html =>
    isMarked.has(`${row},${column}`) ? html`<td class="marked">${cell}</td>` : html`<td>${cell}</td>`;
  return html`<table>
    <caption>
      ${label}
    </caption>
    ${rows.map(
      (cells, row) =>
        html`<tr>
          ${cells.map((cell, column) => cellView(cell, row, column))}
        </tr>`,
    )}
  </table>`;
}
