/** A stretch of text with a copy, of the same length, in which comments and strings are blank. */
export interface Piece {
  readonly text: string;
  readonly code: string;
  /** The line of the file on which it starts. */
  readonly line: number;
}

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|'(?:\\.|[^'\\\n])*'?|"(?:\\.|[^"\\\n])*"?|`(?:\\[^]|[^`\\])*`?/g;

/** Gives nothing if a comment or a template is left open, for then any line might be code or not. */
export function outline(text: string): Piece | undefined {
  let isOpen = false;
  const code = text.replace(COMMENT_OR_STRING, (found) => {
    if (found.startsWith('/*') && !found.endsWith('*/')) isOpen = true;
    if (found.startsWith('`') && (found.length === 1 || !found.endsWith('`'))) isOpen = true;
    return found.replace(/[^\n]/g, ' ');
  });
  return isOpen ? undefined : { text, code, line: 1 };
}

/** The same lines, with each comment blank. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_STRING, (found) => (found[0] === '/' ? found.replace(/[^\n]/g, '') : found));
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

const ODD_SPACE = /[^\S \t\n\u2028\u2029]|[\u0085\u200B]/;
const STRING_OR_ODD_SPACE = new RegExp(`${COMMENT_OR_STRING.source}|${ODD_SPACE.source}`, 'g');

/** The text as it looks: outside strings and comments, odd spaces become plain, and those with no width go. */
export function withPlainSpaces(text: string): string {
  return text.replace(STRING_OR_ODD_SPACE, (found) => {
    if (!ODD_SPACE.test(found[0])) return found;
    return '\u200B\uFEFF'.includes(found) ? '' : ' ';
  });
}

export function lineBreaks(text: string): number {
  return text.split('\n').length - 1;
}

export function slice({ text, code, line }: Piece, start: number, end?: number): Piece {
  return {
    text: text.slice(start, end),
    code: code.slice(start, end),
    line: line + lineBreaks(code.slice(0, start)),
  };
}

/** How many more braces are opened than closed. */
export function openBraces({ code }: Piece): number {
  return code.split('{').length - code.split('}').length;
}

export function joined(pieces: readonly Piece[]): Piece {
  return {
    text: pieces.map(({ text }) => text).join(''),
    code: pieces.map(({ code }) => code).join(''),
    line: pieces[0].line,
  };
}

/** Cuts before each line that starts a word at exactly this indentation. */
export function cutAtIndent(whole: Piece, indent: string): Piece[] {
  const starts = [...whole.code.matchAll(new RegExp(`^${indent}[\\p{L}_$#*]`, 'gmu'))].map(
    ({ index }) => index,
  );
  let line = whole.line;
  return [...new Set([0, ...starts])].map((start, index, all) => {
    const end = all[index + 1];
    const piece = { text: whole.text.slice(start, end), code: whole.code.slice(start, end), line };
    line += lineBreaks(piece.code);
    return piece;
  });
}
