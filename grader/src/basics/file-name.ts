import { createHash } from 'node:crypto';

/** A short digest of some JSON. It starts with a letter other than e, so no spreadsheet takes it for a number. */
export function fingerprint(value: unknown): string {
  return `f${createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 11)}`;
}

/** The text itself if every system allows it as a file name, and otherwise a name that no other text gets. */
export function safeFileName(text: string): string {
  const tidy = text
    .replace(/[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*]|^[. ]|[. ]$/gu, '_')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '_$1');
  if (tidy === text && text !== '' && Buffer.byteLength(text) <= 200) return text;
  return `${[...tidy].slice(0, 40).join('')}-${fingerprint(text)}`;
}

/** A file name for each text, all different even where the file system ignores letter case. */
export function distinctFileNames(texts: readonly string[]): Map<string, string> {
  const folded = (text: string): string => safeFileName(text).normalize('NFC').toLowerCase();
  const uses = new Map<string, number>();
  for (const text of texts) uses.set(folded(text), (uses.get(folded(text)) ?? 0) + 1);
  const suffix = (text: string): string => (uses.get(folded(text)) === 1 ? '' : `-${fingerprint(text)}`);
  return new Map(texts.map((text) => [text, safeFileName(text) + suffix(text)]));
}
