import type { Files } from '../basics/files';
import type { Party } from './similarity';

export interface Citation {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

const CREDIT =
  /https?:\/\/|www\.|\b(adapted|borrowed|copied|taken|based|inspired|derived) (from|on|by)\b|\b(sources?|credits?|references?|cited?):|\b(worked|discussed( this)?|collaborated|together) with\b|\b(help(ed)? (from|by)|thanks to|stack ?overflow|wikipedia|chatgpt|copilot|claude|gemini)\b/i;
const COMMENT = /(?:^\s*\*|\/\/|\/\*)(.*)/;
const MOST = 20;

/** The lines of comments and written work that seem to give credit, less those that came with the starter. */
export function citationsOf({ files, documents }: Party, starter: Files): Citation[] {
  const given = new Set(
    Object.values(starter).flatMap((text) => text.split('\n').map((line) => line.trim())),
  );
  const cited = (file: string, text: string, prose: (line: string) => string): Citation[] =>
    text
      .split('\n')
      .map((line, index) => ({
        file,
        line: index + 1,
        text: given.has(line.trim()) ? '' : prose(line.slice(0, 1000)).trim(),
      }))
      .filter((citation) => CREDIT.test(citation.text));
  const comment = (line: string): string => (COMMENT.exec(line)?.[1] ?? '').replace(/^\*+|\*\/\s*$/g, '');
  return [
    ...Object.entries(files).flatMap(([file, text]) => cited(file, text, comment)),
    ...documents.flatMap((document) =>
      document.format === 'markdown' ? cited(document.file, document.text, String) : [],
    ),
  ].slice(0, MOST);
}
