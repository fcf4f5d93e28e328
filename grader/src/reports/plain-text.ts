import { oneLine, terminalSafe } from '../basics/terminal-text';
import type { Block, Page } from './blocks';
import { excerptText } from './excerpts';
import { gridsText } from './grids';

function indented(text: string, margin: string): string {
  return terminalSafe(text)
    .split('\n')
    .map((line) => (margin + line).trimEnd())
    .join('\n');
}

function tableText(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(cell)));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  return cells.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join('  ')).join('\n');
}

function blockText(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return block.level === 2 ? `\n${oneLine(block.text)}` : `  ${oneLine(block.text)}`;
    case 'paragraph':
      return `${block.strong ? '' : '  '}${oneLine(block.text)}`;
    case 'list':
      return block.items.map((item) => `    ${oneLine(item)}`).join('\n');
    case 'table':
      return indented(tableText([block.header, ...block.rows]), '  ');
    case 'code':
    case 'quote':
      return indented(block.text, '    | ');
    case 'prose':
      return indented(block.markdown, '    | ');
    case 'excerpt':
      return indented(excerptText(block), '    ');
    case 'beside':
      return [...block.code, ...block.words].map(blockText).join('\n');
    case 'grids':
      return indented(gridsText(block.grids), '    | ');
  }
}

/** For a terminal. Nothing in the page can move its cursor or change its colours. */
export function toPlainText(page: Page): string {
  return [oneLine(page.title), ...page.blocks.map(blockText)].join('\n');
}
