import { posix } from 'node:path';
import type { Files } from '../../basics/files';
import { LESSONS_IN_COURSE, LESSONS_IN_HANDOUT } from '../../course/lessons';

const LINK = /(!?)\[([^\]\n]*)\]\(<?([^()\s<>]+)>?((?: "[^"]*")?)\)/g;

function decoded(target: string): string {
  try {
    return decodeURIComponent(target);
  } catch {
    return target;
  }
}

/**
 * Points a spec's links at the handout's own files. A link to anything that students do not get becomes plain text.
 * `needs` maps each file's path in the course to its path in the handout.
 */
export function relinkSpec(
  spec: string,
  id: string,
  exists: (coursePath: string) => boolean,
  lessons: Files,
): { spec: string; needs: Map<string, string> } {
  const needs = new Map<string, string>();
  const placeOf = (source: string, isPicture: boolean): string | undefined => {
    if (source.startsWith(LESSONS_IN_COURSE)) {
      const lesson = LESSONS_IN_HANDOUT + source.slice(LESSONS_IN_COURSE.length);
      if (Object.hasOwn(lessons, lesson)) return lesson;
    }
    if (!exists(source) || /^(\.\.|solution|grader)\//.test(source)) return undefined;
    if (source.startsWith(`starter/${id}/`)) return source.slice(`starter/${id}/`.length);
    const isOwn = source.startsWith(`specs/${id}/`);
    if (isOwn && /\/(README\.md|assignment\.yaml)$/.test(source)) return undefined;
    const inSpec = `spec/${isOwn ? source.slice(`specs/${id}/`.length) : posix.basename(source)}`;
    const place = source.startsWith('data/') ? source : isOwn || isPicture ? inSpec : undefined;
    if (place !== undefined) needs.set(source, place);
    return place;
  };
  const relink = (link: string, bang: string, text: string, target: string, title: string): string => {
    if (/^([a-z][a-z0-9+.-]*:|#|\/\/)/i.test(target)) return link;
    const [file, anchor] = target.split('#');
    const source = posix.join('specs', id, decoded(file));
    const place = source === 'docs/students.md' ? 'GUIDE.md' : placeOf(source, bang === '!');
    if (place === undefined) return bang ? '' : text;
    return `${bang}[${text}](${encodeURI(place)}${anchor ? `#${anchor}` : ''}${title})`;
  };
  // Every second piece is code, where `grid[y](x)` is not a link.
  const pieces = spec.split(/(^```[^]*?^```|(?<!\[)`[^`\n]*`(?!\]\())/m);
  return {
    spec: pieces.map((piece, index) => (index % 2 ? piece : piece.replace(LINK, relink))).join(''),
    needs,
  };
}
