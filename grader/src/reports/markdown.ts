import { terminalSafe } from '../basics/terminal-text';
import type { Block, Page } from './blocks';
import { gridsText } from './grids';

/** Text that Markdown shows as it is: no tag, link, picture or emphasis comes of it. */
function inline(text: string): string {
  return terminalSafe(text.replace(/\s*\n\s*/g, ' '))
    .trim()
    .replace(/[\\`*[\]<|~$]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replace(/^[#>+=-]/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}

function fenced(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}text\n${terminalSafe(text)}\n${fence}`;
}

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
    case 'grids':
      return fenced(gridsText(block.grids));
  }
}

/** CommonMark, with GitHub's tables. */
export function toMarkdown(page: Page): string {
  return `${[`# ${inline(page.title)}`, ...page.blocks.map(blockText)].join('\n\n')}\n`;
}
