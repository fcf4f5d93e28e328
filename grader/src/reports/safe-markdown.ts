import { terminalSafe } from '../basics/terminal-text';
import { LONGEST_MARKDOWN, staffMarkdownParser } from './staff-markdown';

type Parser = ReturnType<typeof staffMarkdownParser>;
type Token = ReturnType<Parser['parse']>[number];

let parser: Parser | undefined;

function escaped(text: string): string {
  return text.replace(/[\\`*[\]<|~$]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
}

function withPlainStart(line: string): string {
  return line.replace(/^[#>+=-]/, '\\$&').replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}

/** Text that Markdown shows as it is: no tag, link, picture or emphasis comes of it. */
export function inline(text: string): string {
  return withPlainStart(escaped(terminalSafe(text.replace(/\s*\n\s*/g, ' ')).trim()));
}

function backticksFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

export function fenced(text: string, language = 'text'): string {
  const fence = backticksFor(text, 3);
  return `${fence}${language}\n${terminalSafe(text)}\n${fence}`;
}

export function quoted(markdown: string): string {
  return markdown.replace(/^/gm, '> ').replace(/^> $/gm, '>');
}

function spansText(tokens: readonly Token[]): string {
  let address = '';
  const spans = tokens.map((token, index) => {
    const { type, content, markup } = token;
    // An address that is its own text is written once.
    if ([token, tokens[index - 1]].some((each) => each?.type === 'link_open' && each.info === 'auto'))
      return type === 'link_open' ? `<${token.attrGet('href')}>` : '';
    if (type === 'link_close' && token.info === 'auto') return '';
    if (type === 'link_open') address = String(token.attrGet('href')).replace(/[()\\]/g, '\\$&');
    if (type.startsWith('link_')) return type === 'link_open' ? '[' : `](${address})`;
    if (type.endsWith('break')) return '  \n';
    if (type === 'code_inline') {
      const [ticks, gap] = [backticksFor(content, 1), content.includes('`') ? ' ' : ''];
      return ticks + gap + content + gap + ticks;
    }
    if (type !== 'text') return markup;
    // Before a link, `!` would make it a picture.
    return tokens[index + 1]?.type === 'link_open' ? escaped(content).replace(/!$/, '\\!') : escaped(content);
  });
  return spans
    .join('')
    .split('\n')
    .map((line) => withPlainStart(line.trimStart()))
    .join('\n');
}

/** Closes a block, given the text of its parts. */
function blockText({ type, markup, info }: Token, parts: readonly string[]): string {
  switch (type) {
    case 'blockquote_open':
      return quoted(parts.join('\n\n'));
    case 'list_item_open': {
      const bullet = `${info}${markup} `;
      return bullet + parts.join('\n\n').replace(/\n(?=.)/g, `\n${' '.repeat(bullet.length)}`);
    }
    case 'heading_open':
      return `**${parts.join('')}**`;
    case 'tr_open':
      return `| ${parts.map((cell) => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;
    case 'thead_open':
      return `${parts[0]}\n|${' --- |'.repeat(parts[0].split(' | ').length)}`;
    default:
      return parts.join('\n');
  }
}

/** A comment is parsed and written out again, so that any other reader of Markdown finds in it no more than we did. */
export function safeMarkdown(markdown: string): string {
  const text = terminalSafe(markdown.replace(/\r\n?/g, '\n'));
  if (text.length > LONGEST_MARKDOWN) return fenced(text);
  parser ??= staffMarkdownParser();
  const open: { token: Token; outer: string[] }[] = [];
  let parts: string[] = [];
  for (const token of parser.parse(text, {})) {
    if (token.nesting === 1) {
      open.push({ token, outer: parts });
      parts = [];
    } else if (token.nesting === -1) {
      const { token: opening, outer } = open.pop() as (typeof open)[number];
      outer.push(blockText(opening, parts));
      parts = outer;
    } else if (token.type === 'inline') parts.push(spansText(token.children ?? []));
    else
      parts.push(
        token.type === 'hr' ? '***' : fenced(token.content.replace(/\n$/, ''), /^\w+$/.exec(token.info)?.[0]),
      );
  }
  return parts.join('\n\n');
}
