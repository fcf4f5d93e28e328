import { createHash } from 'node:crypto';
import { pictureFinder, pictureReferences } from '../../course/pictures';
import { LIMITS, megabytes, Unreadable } from '../limits';
import type { Picture } from '../submission';
import { everyFile, listed, withoutDuplicateSuffix } from './file-names';
import type { Ledger } from './ledger';
import { pathOf, type Found, type ReadAgain } from './unpack';

const SIGNATURES = [
  { format: 'png', start: /^\x89PNG/ },
  { format: 'jpg', start: /^\xff\xd8\xff/ },
  { format: 'gif', start: /^GIF8/ },
  { format: 'webp', start: /^RIFF.{4}WEBP/s },
] as const;

/** Goes by the content, so that nothing but a picture is ever written under a picture's name. */
async function readPicture(found: Found, reference: string, readAgain: ReadAgain): Promise<Picture> {
  const isDrawing = /\.svg$/i.test(found.file.name);
  const limit = isDrawing ? LIMITS.textFileBytes : LIMITS.pictureBytes;
  if (found.file.size > limit)
    throw new Unreadable(`${pathOf(found)} is larger than ${megabytes(limit)}, which is the limit.`);
  const bytes = await found.file.read();
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  const format = SIGNATURES.find(({ start }) => start.test(bytes.toString('latin1', 0, 12)))?.format;
  if (format !== undefined) return { reference, sha256, format, read: readAgain(pathOf(found)) };
  if (isDrawing && bytes.includes('<svg'))
    return { reference, sha256, format: 'svg', base64: bytes.toString('base64') };
  throw new Unreadable(`${pathOf(found)} is not a PNG, JPEG, GIF, WebP or SVG picture.`);
}

/** The pictures that a Markdown document shows. */
export async function readPictures(
  document: Found,
  text: string,
  ledger: Ledger,
  readAgain: ReadAgain,
): Promise<{ pictures: Picture[]; notes: string[]; attention: string[] }> {
  const references = pictureReferences(text);
  if (references.length === 0) return { pictures: [], notes: [], attention: [] };
  const byPath = new Map(ledger.found.map((found) => [pathOf(found), found]));
  const byFormerPath = new Map(ledger.found.map((found) => [withoutDuplicateSuffix(pathOf(found)), found]));
  const [find, findRenamed] = [byPath, byFormerPath].map((index) => pictureFinder([...index.keys()]));
  const pictures: Picture[] = [];
  const unshown = references.slice(LIMITS.pictures);
  const attention: string[] = [];
  for (const reference of references.slice(0, LIMITS.pictures)) {
    const found =
      byPath.get(find(pathOf(document), reference) ?? '') ??
      byFormerPath.get(findRenamed(pathOf(document), reference) ?? '');
    try {
      if (found === undefined) unshown.push(reference);
      else {
        pictures.push(await readPicture(found, reference, readAgain));
        ledger.use(found);
      }
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      unshown.push(reference);
      attention.push(error.message);
    }
  }
  if (unshown.length === 0) return { pictures, notes: [], attention };
  return {
    pictures,
    notes: [`These pictures in ${document.file.name} are missing or cannot be shown: ${everyFile(unshown)}.`],
    attention: [...attention, `The marker does not see ${listed(unshown)} in ${document.file.name}.`],
  };
}
