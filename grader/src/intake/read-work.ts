import { compareText } from '../basics/words';
import { isCode, isDeclarationFile, rolesOf } from '../course/file-roles';
import { itemAt } from './archives/disk';
import type { Item } from './archives/tree';
import { contentsOf } from './layouts/hand-in';
import { Undecided, Unreadable } from './limits';
import type { Work } from './submission';
import { chooseCopy, type Chosen } from './work/choose-copy';
import { isToolOutput } from './work/clutter';
import { readDocuments } from './work/documents';
import type { Expected } from './work/expected';
import { everyFile, isTypeScript, listed } from './work/file-names';
import { Ledger } from './work/ledger';
import { findOtherWork } from './work/other-work';
import { chooseInOwnLayout } from './work/own-layout';
import { checkProvided } from './work/provided';
import { pathOf, rereader, unpack, type Unpacked } from './work/unpack';

/** Hidden files are in every project, so only these are worth a note. */
const NOTABLE_CLUTTER = /^(__macosx|node_modules|vendor|\._.*)$/i;

/** Reads one student's folder, archive or source file. */
export function readWorkAt(path: string, expected: Expected): Promise<Work> {
  return readWork(contentsOf(itemAt(path), undefined), expected);
}

/** Turns whatever one student handed in into the files of a clean submission, or says why it cannot. */
export async function readWork(items: readonly Item[], expected: Expected): Promise<Work> {
  let unpacked: Unpacked | undefined;
  try {
    unpacked = await unpack(items);
    return await readUnpacked(unpacked, items, expected);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const paths = unpacked?.found.filter(({ names }) => !isToolOutput(names)).map(pathOf);
    return {
      state: 'unreadable',
      reason: error.message,
      files: {},
      documents: [],
      notes: [...(unpacked ? notesOn(unpacked) : []), ...notMarked(paths ?? items.map(({ name }) => name))],
      attention: error instanceof Undecided ? [Undecided.remedy] : [],
    };
  }
}

async function readUnpacked(unpacked: Unpacked, items: readonly Item[], expected: Expected): Promise<Work> {
  const { damage, links, refused } = unpacked;
  const ledger = new Ledger(unpacked.found);
  const chosen = await (expected.layout
    ? chooseInOwnLayout(ledger, expected.layout, expected)
    : chooseCopy(ledger, expected));
  const isWhole = expected.sources.every((source) => chosen?.files.some(({ path }) => path === source));
  const faults = damage.slice(0, 3).map(({ message }) => message);
  if (faults.length > 0 && !isWhole) throw new Unreadable(faults.join(' '));
  if (chosen === undefined) throw new Unreadable(whyNoSource(unpacked, expected));

  const sorted = chosen.files.toSorted((a, b) => compareText(a.path, b.path));
  const handedIn = Object.fromEntries(sorted.map(({ path, text }) => [path, text]));
  const provided = expected.provided && checkProvided(handedIn, expected.provided);
  const files = provided?.files ?? handedIn;
  const written = await readDocuments(ledger, chosen.root, expected, rereader(items));
  const leftOut = await ledger.leftOut(chosen.root, expected);
  const other = findOtherWork(files, chosen, leftOut, expected);
  const skipped = [...links, ...refused].filter(codeNameTest(expected));
  const otherWork = [...other.otherWork, ...links, ...refused];
  return {
    state: 'received',
    files,
    documents: written.documents,
    stubs: other.stubs.length > 0 ? other.stubs : undefined,
    otherWork: otherWork.length > 0 ? otherWork : undefined,
    notes: [
      ...notesOn(unpacked),
      ...chosen.notes,
      ...(provided?.notes ?? []),
      ...written.notes,
      ...other.notes,
      ...idleNotes(chosen, expected, other.stubs.length > 0),
      ...notMarked(leftOut.map(({ path }) => path)),
    ],
    attention: [
      ...faults.map((fault) => `${fault} The rest was marked.`),
      ...(skipped.length > 0 && !isWhole
        ? [`Source is missing, and it may be what was refused: ${listed(skipped)}.`]
        : []),
      ...chosen.attention,
      ...other.attention,
      ...(provided?.attention ?? []),
      ...written.attention,
    ],
  };
}

function codeNameTest({ layout }: Expected): (name: string) => boolean {
  return layout ? (name) => isCode(name.toLowerCase()) : isTypeScript;
}

function notMarked(paths: readonly string[]): string[] {
  return paths.length > 0 ? [`Not marked: ${everyFile(paths)}.`] : [];
}

/** Source that nothing imports is still checked for types and style, so it is named only beside a stub. */
function idleNotes({ files, idle }: Chosen, { starter, layout }: Expected, hasStubs: boolean): string[] {
  const paths = files
    .filter(({ path, text }) => idle.has(path) && text !== starter?.[path])
    .filter(({ path }) => !isDeclarationFile(path) && (hasStubs || !rolesOf(layout?.shape).isSource(path)))
    .map(({ found }) => pathOf(found));
  return paths.length > 0 ? [`No test or file of the assignment imports ${everyFile(paths)}.`] : [];
}

function notesOn({ archives, clutter, links, refused, damage }: Unpacked): string[] {
  const notable = [...clutter].filter((name) => NOTABLE_CLUTTER.test(name));
  return [
    archives.length > 0 && `Unpacked ${everyFile(archives)}.`,
    notable.length > 0 && `Left out ${listed(notable)}.`,
    links.length > 0 && `Links are never followed: ${everyFile(links)}.`,
    refused.length > 0 &&
      `Refused paths that lead out of the archive or are too long: ${everyFile(refused)}.`,
    damage.length > 0 && `Could not open ${everyFile(damage.map(({ path }) => path))}.`,
  ].filter((note) => note !== false);
}

function whyNoSource({ found, links, refused }: Unpacked, expected: Expected): string {
  const skipped = [...links, ...refused].filter(codeNameTest(expected));
  if (skipped.length > 0) {
    return `No source file was found, other than links and paths that lead out of an archive: ${listed(skipped)}.`;
  }
  const paths = found.map(pathOf);
  const code = paths.filter(codeNameTest(expected));
  const instead =
    paths.length === 0
      ? 'there are no files to read'
      : `there is only ${listed(code.length > 0 ? code : paths)}`;
  return `No source file was found: the assignment asks for ${listed(expected.sources)}, and ${instead}.`;
}
