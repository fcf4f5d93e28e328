import type MarkdownIt from 'markdown-it';

type Parser = InstanceType<typeof MarkdownIt>;

/** Anything longer is shown as it was typed, so that no text can keep the parser busy. */
export const LONGEST_MARKDOWN = 100_000;

/** Reads what staff write. Tags stay text, there are no pictures, and a link leads only to the web or to mail. */
export function staffMarkdownParser(): Parser {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const made = new (require('markdown-it') as typeof MarkdownIt)({
    html: false,
    breaks: true,
    linkify: true,
  });
  // Otherwise a file such as `main.py` or `notes.md` would be taken for a site.
  made.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
  made.validateLink = (address) => /^(https?:\/\/|mailto:)/i.test(address);
  // A line such as `[1]: https://example.org` would vanish as a reference.
  return made.disable(['image', 'lheading', 'reference']);
}
