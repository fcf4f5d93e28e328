import { createHash } from 'node:crypto';
import { decodeText } from '../../basics/text';
import { LIMITS, megabytes, Unreadable } from '../limits';
import type { Document } from '../submission';
import type { Expected } from './expected';
import { listed, spellingsOf } from './file-names';
import type { Ledger } from './ledger';
import { readPictures } from './pictures';
import { isInside, pathOf, type Found, type ReadAgain } from './unpack';

export interface Documents {
  readonly documents: Document[];
  readonly notes: string[];
  readonly attention: string[];
}

const FORMATS = [
  { extension: 'md', pattern: /\.(md|markdown)$/i, limit: LIMITS.textFileBytes },
  { extension: 'pdf', pattern: /\.pdf$/i, limit: LIMITS.pdfBytes },
] as const;

const WRITTEN_WORK = /\.(md|markdown|pdf|docx?|odt|pages|rtf|tex)$/i;

export async function readDocuments(
  ledger: Ledger,
  root: readonly string[],
  expected: Expected,
  readAgain: ReadAgain,
): Promise<Documents> {
  const result: Documents = { documents: [], notes: [], attention: [] };
  const absent: string[] = [];
  for (const name of expected.documents ?? []) {
    const alike = ledger.found.filter(({ file }) => file.name.toLowerCase().includes(name.toLowerCase()));
    const before = result.documents.length;
    for (const { extension, pattern, limit } of FORMATS) {
      const file = `${name}.${extension}`;
      const [best, ...others] = nearest(
        alike.filter((one) => pattern.test(one.file.name)),
        file,
        root,
      );
      if (best === undefined) continue;
      try {
        if (best.file.size > limit)
          throw new Unreadable(`${pathOf(best)} is larger than ${megabytes(limit)}, which is the limit.`);
        const bytes = await best.file.read();
        if (extension === 'md') {
          const { text } = decodeText(bytes);
          const { pictures, notes, attention } = await readPictures(best, text, ledger, readAgain);
          result.documents.push({ format: 'markdown', name, file, text, pictures });
          result.notes.push(...notes);
          result.attention.push(...attention);
        } else {
          const sha256 = createHash('sha256').update(bytes).digest('hex');
          result.documents.push({ format: 'pdf', name, file, sha256, read: readAgain(pathOf(best)) });
        }
        ledger.use(best);
        if (best.file.name !== file) result.notes.push(`Read ${best.file.name} as ${file}.`);
        if (others.length > 0)
          result.attention.push(
            `${pathOf(best)} was taken as ${file}, but there is also ${listed(others.map(pathOf))}.`,
          );
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        result.attention.push(error.message);
      }
    }
    if (result.documents.length > before) continue;
    result.notes.push(`There is no ${name}.md or ${name}.pdf.`);
    const written = alike.filter(({ file }) => /\.(docx?|odt|pages|rtf|txt|tex|html?)$/i.test(file.name));
    if (written.length > 0)
      result.attention.push(
        `${listed(written.map(pathOf))} is not Markdown or PDF. Read it in the download.`,
      );
    else absent.push(name);
  }
  if (absent.length === 0) return result;
  const others = (await ledger.leftOut(root, expected))
    .map(({ path }) => path)
    .filter((path) => WRITTEN_WORK.test(path));
  if (others.length > 0)
    result.attention.push(
      `There is no ${listed(absent)}, but ${listed(others)} may be meant as it. Read it in the download.`,
    );
  return result;
}

/** The equally good candidates: an exact name beats a like one, then one beside the code, then the shallowest. */
function nearest(candidates: readonly Found[], file: string, root: readonly string[]): Found[] {
  const distance = (one: Found): number =>
    (spellingsOf(one.file.name).includes(file.toLowerCase()) ? 0 : 1000) +
    (isInside(one.names, root) ? 0 : 100) +
    one.names.length;
  const least = Math.min(...candidates.map(distance));
  return candidates.filter((one) => distance(one) === least);
}
