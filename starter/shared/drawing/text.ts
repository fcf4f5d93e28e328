import { stripVTControlCharacters } from 'node:util';

/** Latin, Greek, Cyrillic, punctuation, arrows, lines, shapes and braille: what every terminal draws one cell wide. */
const narrow = /^[\u0020-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u2070-\u2bff]$/u;
const troublesome = /[\p{C}\p{M}\p{Emoji_Presentation}\u2329\u232a\u2630-\u2637\u268a-\u268f]/u;

/** The character if it fills exactly one cell, or else `?`. */
export function oneCell(character: string): string {
  if (character.length === 1 && character >= ' ' && character <= '~') return character;
  return narrow.test(character) && !troublesome.test(character) ? character : '?';
}

/** Text that cannot command a terminal. Line ends and tabs are kept. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');
}

/** Breaks text into lines of at most this width, between words where it can. */
export function wrap(text: string, width: number): string[] {
  const room = Math.max(1, width);
  const lines: string[] = [];
  for (let rest of text.split('\n')) {
    while (rest.length > room) {
      const space = rest.lastIndexOf(' ', room);
      lines.push(rest.slice(0, space > 0 ? space : room));
      rest = rest.slice(space > 0 ? space + 1 : room);
    }
    lines.push(rest);
  }
  return lines;
}

export function shorten(text: string, width: number): string {
  return text.length <= width ? text : `${text.slice(0, Math.max(0, width - 1))}…`;
}

const lookalikes = Object.entries({
  '-': '─━═╌–—',
  '|': '│┃║╎',
  '/': '╱',
  '\\': '╲',
  '.': '·…░',
  '>': '→▶►▸›',
  '<': '←◀◄◂‹',
  '^': '↑▲',
  v: '↓▼',
  x: '×✗╳',
  O: '○◯◇□',
  '@': '●',
  '"': '▀“”',
  "'": '‘’',
  _: '▄',
  ' ': '\u2800',
});

/** For a terminal that has only ASCII. */
export function asAscii(character: string): string {
  if (character <= '~') return character;
  const alike = lookalikes.find(([, others]) => others.includes(character));
  if (alike !== undefined) return alike[0];
  if (character >= '─' && character <= '╿') return '+';
  if (character >= '▀' && character <= '▟') return '#';
  const [unaccented] = character.normalize('NFD');
  return unaccented <= '~' ? unaccented : '*';
}
