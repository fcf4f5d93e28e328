import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isFile } from '../../basics/folders';
import type { Assignment } from '../../course/assignment';
import { rewriteImports } from '../../course/code-text';
import { readLessons } from '../../course/lessons';
import { isTypeScript } from './file-names';

/** Whether a file is just as the handout had it. The path is from the top of the student's project. */
export type IsHandedOut = (file: string, text: string) => boolean;

const TOOL_FILE =
  /^(package(-lock)?\.json|yarn\.lock|pnpm-lock\.yaml|[jt]sconfig(\.\w+)?\.json|(jest|eslint|babel|prettier|vitest)\.config\.\w+|npm-debug\.log|.*\.(tsbuildinfo|[jt]s\.map))$/i;

/** Configuration, which is never obeyed, and what tools write. */
export function isToolOutput(names: readonly string[]): boolean {
  const name = names[names.length - 1];
  return TOOL_FILE.test(name) || (names.slice(0, -1).includes('coverage') && !isTypeScript(name));
}

/** Good enough to search and compare. Telling a file's true encoding is too slow to do for thousands of them. */
export function roughText(bytes: Buffer): string {
  const text = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** A handout moves the games' shared code, and so rewrites the imports of it. */
function comparable(text: string): string {
  return rewriteImports(text, (specifier) => specifier.replace(/.*\/shared\b/, 'shared')).trim();
}

export function handedOutBy({ id, title, spec, materials: { root, starter } }: Assignment): IsHandedOut {
  const known = new Map<string, string>();
  const original = (file: string): string | undefined => {
    if (Object.hasOwn(starter, file)) return starter[file];
    const places = [`starter/${id}/${file}`, file.replace(/^spec\//, `specs/${id}/`)];
    const place = places.find(
      (one) => /^(starter|specs|data)\//.test(one) && !one.includes('\0') && isFile(path.join(root, one)),
    );
    if (place !== undefined && !known.has(place))
      known.set(place, roughText(readFileSync(path.join(root, place))));
    return place === undefined ? undefined : known.get(place);
  };
  // The handout's pages are put together as it is made, so they are known by their headings.
  const headings = new Map([
    ['README.md', spec.trim().split('\n')[0] || `# ${title}`],
    ['GUIDE.md', '# For students'],
    ['PLAYMARK.md', '# For students'],
    ...Object.entries(readLessons()).map(([file, text]) => [file, text.split('\n')[0]] as const),
  ]);
  return (file, text) => {
    const given = original(file);
    if (given !== undefined && comparable(given) === comparable(text)) return true;
    return text.trim().split('\n')[0] === headings.get(file);
  };
}
