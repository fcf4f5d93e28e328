import { terminalSafe } from '../../basics/terminal-text';
import { LONGEST_MARKDOWN, staffMarkdownParser } from '../staff-markdown';
import { highlightLines } from './highlight';
import { escapeHtml } from './html';

let parser: ReturnType<typeof staffMarkdownParser> | undefined;

function codeBlock(code: string, language: string): string {
  const path = /^([jt]sx?|(java|type)script)$/i.test(language) ? '.ts' : `.${language}`;
  return `<pre tabindex="0"><code>${highlightLines(code, path).join('\n')}</code></pre>\n`;
}

function newParser(): ReturnType<typeof staffMarkdownParser> {
  const made = staffMarkdownParser();
  const { rules } = made.renderer;
  rules.fence = rules.code_block = (tokens, index) =>
    codeBlock(tokens[index].content, tokens[index].info.trim());
  rules.link_open = (tokens, index) =>
    `<a href="${escapeHtml(String(tokens[index].attrGet('href')))}" target="_blank" rel="noopener noreferrer">`;
  rules.table_open = () => '<div class="scroll" tabindex="0"><table>';
  rules.table_close = () => '</table></div>\n';
  // A comment sits under the page's own headings.
  rules.heading_open = () => '<p class="strong">';
  rules.heading_close = () => '</p>\n';
  return made;
}

/** A marker's Markdown as safe HTML. Tags stay text, no picture is loaded, and a link leads only to the web or to mail. */
export function commentHtml(markdown: string): string {
  const text = terminalSafe(markdown.replace(/\r\n?/g, '\n'));
  if (text.length > LONGEST_MARKDOWN) return codeBlock(text, '');
  parser ??= newParser();
  return parser.render(text).trim();
}
