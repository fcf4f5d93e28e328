/** Control characters other than tab and newline, line separators, and the marks that reverse text. */
const unsafe = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out the characters that a terminal would obey, so that they are seen instead. */
export function terminalSafe(text: string): string {
  return text.replace(unsafe, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u${code.toString(16)}`;
  });
}

/** Safe text that cannot start a line of its own either. */
export function oneLine(text: string, longest = 2000): string {
  const line = terminalSafe(text.replace(/[\t\r\n]+/g, ' '));
  return line.length > longest ? `${line.slice(0, longest - 1)}…` : line;
}
