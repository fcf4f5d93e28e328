import { compareText } from '../basics/words';
import { itemAt } from './archives/disk';
import type { Item } from './archives/tree';
import { contentsOf } from './layouts/hand-in';
import { Unreadable } from './limits';
import type { Work } from './submission';
import { chooseCopy } from './work/choose-copy';
import { readDocuments } from './work/documents';
import type { Expected } from './work/expected';
import { isTypeScript, listed } from './work/file-names';
import { pathOf } from './work/read-code';
import { unpack, type Unpacked } from './work/unpack';

/** Hidden files are in every project, so only these are worth a note. */
const NOTABLE_CLUTTER = /^(__macosx|node_modules|vendor|\._.*)$/i;

/** Reads one student's folder, archive or source file. */
export function readWorkAt(path: string, expected: Expected): Promise<Work> {
  return readWork(contentsOf(itemAt(path), undefined), expected);
}

/** Turns whatever one student handed in into the files of a clean submission, or says why it cannot. */
export async function readWork(items: readonly Item[], expected: Expected): Promise<Work> {
  let notes: string[] = [];
  try {
    const unpacked = await unpack(items);
    notes = notesOn(unpacked);
    const chosen = await chooseCopy(unpacked.found, expected);
    const isWhole = expected.sources.every((path) => chosen?.files.has(path));
    if (unpacked.damage.length > 0 && !isWhole) throw new Unreadable(unpacked.damage.slice(0, 3).join(' '));
    if (chosen === undefined) throw new Unreadable(whyNoSource(unpacked, expected));

    const written = await readDocuments(
      unpacked.found,
      chosen.root,
      expected.documents ?? [],
      rereader(items),
    );
    const skipped = [...unpacked.links, ...unpacked.refused].filter(isTypeScript);
    return {
      state: 'received',
      files: Object.fromEntries([...chosen.files].sort(([a], [b]) => compareText(a, b))),
      documents: written.documents,
      notes: [...notes, ...chosen.notes, ...written.notes],
      attention: [
        ...unpacked.damage.slice(0, 3).map((damage) => `${damage} The rest was marked.`),
        ...(skipped.length > 0 && !isWhole
          ? [`Source is missing, and it may be what was refused: ${listed(skipped)}.`]
          : []),
        ...chosen.attention,
        ...written.attention,
      ],
    };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { state: 'unreadable', reason: error.message, files: {}, documents: [], notes, attention: [] };
  }
}

function notesOn({ archives, clutter, links, refused }: Unpacked): string[] {
  const notable = [...clutter].filter((name) => NOTABLE_CLUTTER.test(name));
  return [
    archives.length > 0 && `Unpacked ${listed(archives)}.`,
    notable.length > 0 && `Left out ${listed(notable)}.`,
    links.length > 0 && `Links are never followed: ${listed(links)}.`,
    refused.length > 0 && `Refused paths that lead out of the archive or are too long: ${listed(refused)}.`,
  ].filter((note) => note !== false);
}

function whyNoSource({ found, links, refused }: Unpacked, { sources }: Expected): string {
  const skipped = [...links, ...refused].filter(isTypeScript);
  if (skipped.length > 0) {
    return `No source file was found, other than links and paths that lead out of an archive: ${listed(skipped)}.`;
  }
  const paths = found.map(pathOf);
  const code = paths.filter(isTypeScript);
  const instead =
    paths.length === 0
      ? 'there are no files to read'
      : `there is only ${listed(code.length > 0 ? code : paths)}`;
  return `No source file was found: the assignment asks for ${listed(sources)}, and ${instead}.`;
}

/** Made apart from `readWork`, so that it holds on to the items alone and not to what was unpacked from them. */
function rereader(items: readonly Item[]): (path: string) => () => Promise<Uint8Array> {
  return (path) => async () => {
    const again = (await unpack(items)).found.find((found) => pathOf(found) === path);
    if (again === undefined) throw new Unreadable(`${path} is no longer in the download.`);
    return again.file.read();
  };
}
