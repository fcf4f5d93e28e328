/** The pictures that a student's Markdown shows. `pack` and marking find them by the same rule. */
import { posix } from 'node:path';

const PICTURE_NAME = /\.(png|jpe?g|gif|webp|svg)$/i;

const REFERENCES = [
  /!\[[^\]\n]{0,500}\]\(\s{0,9}<?((?:[^()<>\n"]|\([^()\n]{0,40}\)){1,500}?)>?(?: +["'][^\n]{0,500}?["'])? {0,9}\)/g,
  /<img\b[^<>]{0,500}?\bsrc\s{0,9}=\s{0,9}["']([^"'\n]{1,500})["']/gi,
  /!\[\[([^\]|\n]{1,500})/g,
];
/** A link, or the definition of a label, counts only if it leads to a picture. */
const LINKS = [/\]\(<?([^()<>\n"]{1,500}?)>?\)/g, /^ {0,3}\[[^\]\n]{1,500}\]: {0,9}<?([^\s<>]{1,500})/gm];

export function isPictureName(name: string): boolean {
  return PICTURE_NAME.test(name);
}

/** A picture's address as a plain path, however it was escaped. */
export function plainReference(address: string): string {
  const bare = address.trim().replace(/[?#].*/, '');
  let decoded = bare;
  try {
    decoded = decodeURIComponent(bare);
  } catch {
    // A % that escapes nothing is part of the name.
  }
  return decoded.replaceAll('\\', '/').normalize('NFC');
}

/** The files that the text shows as pictures. One on the web is never fetched, so it is not among them. */
export function pictureReferences(markdown: string): string[] {
  const prose = markdown.replace(/^```[^]*?(?:^```|(?![^]))|`[^`\n]*`/gm, '');
  const matching = (patterns: readonly RegExp[]): string[] =>
    patterns.flatMap((pattern) => Array.from(prose.matchAll(pattern), (match) => plainReference(match[1])));
  const all = [...matching(REFERENCES), ...matching(LINKS).filter(isPictureName)];
  return [...new Set(all)].filter(
    (reference) => reference !== '' && !/^(https?:|data:|\/\/)/i.test(reference),
  );
}

/** Makes a function that finds the file at a document's reference or, failing that, the one whose path ends most like it. */
export function pictureFinder(
  paths: readonly string[],
): (document: string, reference: string) => string | undefined {
  const byEnding = new Map<string, string[]>();
  const endingsOf = (path: string): string[] =>
    path
      .toLowerCase()
      .split('/')
      .map((_, index, names) => names.slice(index).join('/'));
  for (const path of paths.filter(isPictureName)) {
    for (const ending of endingsOf(path)) {
      if (!byEnding.has(ending)) byEnding.set(ending, []);
      byEnding.get(ending)?.push(path);
    }
  }
  return (document, reference) => {
    const exact = posix.join(posix.dirname(document), reference);
    if (byEnding.get(exact.toLowerCase())?.includes(exact)) return exact;
    const matches = endingsOf(exact)
      .map((ending) => byEnding.get(ending))
      .find(Boolean);
    return matches?.length === 1 ? matches[0] : undefined;
  };
}
