import type MarkdownIt from 'markdown-it';
import { terminalSafe } from '../../basics/terminal-text';
import { highlightLines } from './highlight';
import { escapeHtml } from './html';

/** Anything longer is shown as it was typed, so that no text can keep the Markdown parser busy. */
const LONGEST_RENDERED = 100_000;

let parser: InstanceType<typeof MarkdownIt> | undefined;

function newParser(): InstanceType<typeof MarkdownIt> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const made = new (require('markdown-it') as typeof MarkdownIt)({
    html: false,
    breaks: true,
    linkify: true,
    highlight: (code, language) =>
      highlightLines(code, /^(|[jt]sx?|(java|type)script)$/i.test(language) ? '.ts' : `.${language}`).join(
        '\n',
      ),
  });
  // Otherwise a file such as `main.py` or `notes.md` would be taken for a site.
  made.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
  made.validateLink = (address) => /^(https?:\/\/|mailto:)/i.test(address);
  made.renderer.rules.link_open = (tokens, index) =>
    `<a href="${escapeHtml(String(tokens[index].attrGet('href')))}" target="_blank" rel="noopener noreferrer">`;
  // A comment sits under the page's own headings.
  made.renderer.rules.heading_open = () => '<p class="strong">';
  made.renderer.rules.heading_close = () => '</p>\n';
  return made.disable(['image', 'lheading']);
}

/** A marker's Markdown as safe HTML. Tags stay text, no picture is loaded, and a link leads only to the web or to mail. */
export function commentHtml(markdown: string): string {
  const text = terminalSafe(markdown.replace(/\r\n?/g, '\n'));
  if (text.length > LONGEST_RENDERED) return `<pre>${escapeHtml(text)}</pre>`;
  parser ??= newParser();
  return parser.render(text).trim();
}
