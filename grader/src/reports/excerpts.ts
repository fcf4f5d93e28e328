import type { Files } from '../basics/files';
import type { Submission } from '../intake/submission';
import type { Block, Excerpt } from './blocks';

const LINES_AROUND = 2;
const MOST_LINES = 40;
const LONGEST_LINE = 400;
const MOST_CITED = 5;

/** A place as markers type it: `src/field.ts:58`, `field.ts:58-60` or `field.ts, line 58`. */
const PLACE = /(?<![\w./-])([\w./-]+\.\w+)`?(?::|,? lines? )(\d{1,6})(?:(?:[-–]| to )(\d{1,6}))?/g;

/** The text of each file that a comment can be about. */
export function quotableFiles({ files = {}, documents = [] }: Partial<Submission> = {}): Files {
  const written = documents.flatMap((each) => (each.format === 'markdown' ? [[each.file, each.text]] : []));
  return { ...(Object.fromEntries(written) as Files), ...files };
}

export function shortened(line: string): string {
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
}

/** Some lines, marked, with a few around them. Nothing, if the work has no such line. */
export function excerptOf(files: Files, file: string, from: number, to: number): Block[] {
  const all = Object.hasOwn(files, file) ? files[file].replace(/\n$/, '').split('\n') : [];
  if (from < 1 || from > all.length) return [];
  const first = Math.max(1, from - LINES_AROUND);
  const lines = all
    .slice(first - 1, Math.min(Math.max(from, to) + LINES_AROUND, first - 1 + MOST_LINES))
    .map(shortened);
  return [{ kind: 'excerpt', file, from: first, lines, marked: [from, Math.max(from, to)] }];
}

/** The places that a comment names. A file's name alone will do, if only one file has it. */
export function placesIn(comment: string, files: Files): { file: string; from: number; to: number }[] {
  const places = [...comment.matchAll(PLACE)].flatMap(([, name, from, to = from]) => {
    const tail = `/${name.replace(/^\.\//, '')}`;
    const found = Object.hasOwn(files, name)
      ? [name]
      : Object.keys(files).filter((file) => `/${file}`.endsWith(tail));
    return found.length === 1 ? { file: found[0], from: Number(from), to: Number(to) } : [];
  });
  return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()].slice(0, MOST_CITED);
}

/** Each line after its number, and after `>` if it is marked. */
export function excerptText({ from, lines, marked }: Excerpt): string {
  const width = String(from + lines.length - 1).length;
  const rows = lines.map((text, index) => {
    const number = from + index;
    const isMarked = marked !== undefined && marked[0] <= number && number <= marked[1];
    return `${isMarked ? '>' : ' '} ${String(number).padStart(width)} | ${text}`.trimEnd();
  });
  return rows.join('\n');
}
