import type { HLJSApi, LanguageFn } from 'highlight.js';
import { Recent } from '../../basics/recent';
import { terminalSafe } from '../../basics/terminal-text';
import { escapeHtml } from './html';

const LANGUAGES: readonly (readonly [RegExp, string])[] = [
  [/\.[cm]?tsx?$/i, 'typescript'],
  [/\.[cm]?jsx?$/i, 'javascript'],
  [/\.json$/i, 'json'],
];

/** The class in page.css for each of highlight.js's scopes. Any other scope has the colour of plain code. */
const COLOURS: Readonly<Record<string, string>> = {
  keyword: 'hl-keyword',
  'variable language_': 'hl-keyword',
  string: 'hl-string',
  regexp: 'hl-string',
  number: 'hl-number',
  literal: 'hl-number',
  comment: 'hl-comment',
  doctag: 'hl-comment',
  'title function_': 'hl-function',
  name: 'hl-function',
  'title class_': 'hl-type',
  built_in: 'hl-type',
  type: 'hl-type',
};

/** highlight.js takes time by the square of a word's or a gap's length. Text past these limits is left plain. */
const LONGEST_TEXT = 60_000;
const LONG_RUN = /(?<![\w$])[\w$]{120}|(?<!\s)\s{400}/;

let highlighter: HLJSApi | undefined;
/** Provided files are the same in every student's work. */
const recent = new Recent<string>(100);

/* eslint-disable @typescript-eslint/no-require-imports */
function newHighlighter(): HLJSApi {
  const made = (require('highlight.js/lib/core') as HLJSApi).newInstance();
  made.registerLanguage('typescript', require('highlight.js/lib/languages/typescript') as LanguageFn);
  made.registerLanguage('javascript', require('highlight.js/lib/languages/javascript') as LanguageFn);
  made.registerLanguage('json', require('highlight.js/lib/languages/json') as LanguageFn);
  // For JSX.
  made.registerLanguage('xml', require('highlight.js/lib/languages/xml') as LanguageFn);
  return made;
}
/* eslint-enable @typescript-eslint/no-require-imports */

/** highlight.js nests its spans and runs them over line ends. Here each piece of text takes its innermost colour. */
function flattened(markup: string): string {
  const colours: (string | undefined)[] = [];
  return markup.replace(/<span class="(?:hljs-)?([^"]*)">|<\/span>|[^<\n]+/g, (piece, scope?: string) => {
    if (scope !== undefined) colours.push(COLOURS[scope]);
    else if (piece === '</span>') colours.pop();
    else return colours.at(-1) ? `<span class="${colours.at(-1)}">${piece}</span>` : piece;
    return '';
  });
}

/**
 * Safe HTML for each line of a file, with no span left open. A final line break starts no line.
 * @param path Its extension chooses the language. A file of another kind is left plain.
 */
export function highlightLines(source: string, path: string): string[] {
  const text = terminalSafe(source.replaceAll('\r\n', '\n').replace(/\n$/, ''));
  const language = LANGUAGES.find(([extension]) => extension.test(path))?.[1];
  if (language === undefined || text.length > LONGEST_TEXT || LONG_RUN.test(text))
    return escapeHtml(text).split('\n');
  const markup = recent.get(`${language} ${text}`, () =>
    flattened((highlighter ??= newHighlighter()).highlight(text, { language, ignoreIllegals: true }).value),
  );
  return markup.split('\n');
}
