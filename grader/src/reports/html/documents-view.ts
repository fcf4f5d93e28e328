import type MarkdownIt from 'markdown-it';
import { terminalSafe } from '../../basics/terminal-text';
import { plainReference } from '../../course/pictures';
import { attachmentsOf, type Document, type Picture } from '../../intake/submission';
import type { ReportFile } from '../../store/run-writer';
import { preformatted } from './blocks-view';
import { escapeHtml, html, Html, type Content } from './html';

/** Anything longer is shown as it was typed, so that no text can keep the Markdown parser busy. */
const LONGEST_RENDERED = 100_000;

let parser: InstanceType<typeof MarkdownIt> | undefined;

/** A copy is named for its content, so the name gives no student away. */
export function copyName({ sha256, format }: { sha256: string; format: string }): string {
  return `${sha256.slice(0, 16)}.${format}`;
}

/** An SVG file can run script when it is opened by itself, and cannot as an image. So it never becomes a file. */
function image(picture: Picture, description: string): Html {
  const source = picture.format === 'svg' ? `data:image/svg+xml;base64,${picture.base64}` : copyName(picture);
  return html`<img src="${source}" alt="${description}" />`;
}

/** The pictures that a document has not shown yet, by reference. */
type Waiting = Map<string, Picture>;

/** Raw HTML and links stay text, and only pictures that were handed in are shown: a page must not lead a marker anywhere. */
function newParser(): InstanceType<typeof MarkdownIt> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const made = new (require('markdown-it') as typeof MarkdownIt)({ html: false });
  made.renderer.rules.image = (tokens, index, _options, env) => {
    const { waiting } = env as { waiting: Waiting };
    const { content } = tokens[index];
    const address = String(tokens[index].attrGet('src'));
    const picture = waiting.get(plainReference(address));
    waiting.delete(plainReference(address));
    return (picture ? image(picture, content) : html`![${content}](${address})`).markup;
  };
  made.renderer.rules.fence = made.renderer.rules.code_block = (tokens, index) =>
    `<pre tabindex="0"><code>${escapeHtml(tokens[index].content)}</code></pre>\n`;
  made.renderer.rules.table_open = () => '<div class="scroll" tabindex="0"><table>';
  made.renderer.rules.table_close = () => '</table></div>\n';
  return made.disable(['link', 'autolink', 'reference']);
}

/** A picture that the text shows in a way that stays text, as with an `img` tag, follows it. */
function markdownView(text: string, pictures: readonly Picture[] = []): Content {
  const waiting: Waiting = new Map(pictures.map((picture) => [picture.reference, picture]));
  parser ??= newParser();
  const body =
    text.length > LONGEST_RENDERED
      ? preformatted(text)
      : new Html(parser.render(terminalSafe(text), { waiting }));
  const rest = [...waiting].map(
    ([reference, picture]) =>
      html`<figure>
        ${image(picture, '')}
        <figcaption>${reference}</figcaption>
      </figure>`,
  );
  return [body, rest];
}

/** Markdown in the page, and a link to each PDF. `attachmentFiles` gives those and the pictures, to go beside the page. */
export function documentsView(documents: readonly Document[]): Content {
  return documents.map((document) =>
    document.format === 'pdf'
      ? html`<p><a href="${copyName(document)}">Open ${document.file}</a></p>`
      : html`<details open>
          <summary><code>${document.file}</code></summary>
          <div class="document">${markdownView(document.text, document.pictures)}</div>
        </details>`,
  );
}

export function attachmentFiles(folder: string, documents: readonly Document[]): ReportFile[] {
  return attachmentsOf(documents)
    .filter((attachment) => attachment.format !== 'svg')
    .map((attachment) => ({
      path: `${folder}/${copyName(attachment)}`,
      stamp: attachment.sha256,
      draw: attachment.read,
    }));
}
