import type { Block, Grid } from '../blocks';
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

/** Text whose spaces matter. A browser drops a line break that comes straight after `<pre>`, so one is given to drop. */
export function preformatted(text: string): Html {
  return new Html(`<pre>\n${html`${text}`.markup}</pre>`);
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
    case 'grids':
      return html`<div class="grids">${block.grids.map(gridView)}</div>`;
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
  return html`<div class="scroll">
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
