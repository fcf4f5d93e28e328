import type { Block, Page } from './blocks';
import { excerptText } from './excerpts';
import { gridsText } from './grids';
import { fenced, inline, quoted, safeMarkdown } from './safe-markdown';

function tableRow(cells: readonly string[]): string {
  return `| ${cells.map(inline).join(' | ')} |`;
}

function blockText(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${inline(block.text)}`;
    case 'paragraph':
      return block.strong ? `**${inline(block.text)}**` : inline(block.text);
    case 'list':
      return block.items.map((item) => `- ${inline(item)}`).join('\n');
    case 'table':
      return [
        tableRow(block.header),
        `|${' --- |'.repeat(block.header.length)}`,
        ...block.rows.map(tableRow),
      ].join('\n');
    case 'code':
      return fenced(block.text);
    case 'quote':
      return block.text
        .split(/\n+/)
        .map((line) => `> ${inline(line)}`)
        .join('\n>\n');
    case 'prose':
      return quoted(safeMarkdown(block.markdown));
    case 'excerpt':
      return fenced(excerptText(block));
    case 'beside':
      return [...block.code, ...block.words].map(blockText).join('\n\n');
    case 'grids':
      return fenced(gridsText(block.grids));
  }
}

/** CommonMark, with GitHub's tables. */
export function toMarkdown(page: Page): string {
  return `${[`# ${inline(page.title)}`, ...page.blocks.map(blockText)].join('\n\n')}\n`;
}
