import { decodeText } from '../../basics/text';
import { LIMITS, megabytes, OverLimit, Undecided, Unreadable } from '../limits';
import type { Placed } from './copies';
import type { Expected } from './expected';
import { everyFile, spellingsOf, withPlainExtension } from './file-names';
import { isBinary } from './ledger';
import { pathOf } from './unpack';

/** A decoded file, with its path in a clean submission. */
export interface CodeFile extends Placed {
  readonly text: string;
}

/** Files by their path, and what was done to get them. */
export interface Code {
  readonly files: Map<string, CodeFile>;
  readonly notes: string[];
}

export async function readCode(placed: readonly Placed[], expected: Expected): Promise<Code> {
  checkSize(placed);
  const known = new Map(
    [...expected.sources, ...(expected.tests ?? [])].map((path) => [path.toLowerCase(), path]),
  );
  const present = new Set(placed.map(({ path }) => path.toLowerCase()));
  const kept = new Map<string, CodeFile>();
  const [renamed, recoded, binary]: string[][] = [[], [], []];

  for (const { path: given, found } of placed) {
    const [exact, stripped] = spellingsOf(given);
    // part-1.ts may be the student's own name, so a suffix goes only where the file would otherwise be missing.
    const path =
      known.get(exact) ??
      (present.has(stripped) ? undefined : known.get(stripped)) ??
      withPlainExtension(given);
    const { text, encoding } = decodeText(await found.file.read());
    if (isBinary(text)) {
      if (expected.sources.includes(path)) throw new Unreadable(`${pathOf(found)} is not a text file.`);
      binary.push(path);
      continue;
    }
    const rival = kept.get(path.toLowerCase());
    if (rival !== undefined && rival.text !== text) {
      throw new Undecided(
        `There are two different copies of ${path}: ${pathOf(rival.found)} and ${pathOf(found)}.`,
      );
    }
    kept.set(path.toLowerCase(), { path, text, found });
    if (path !== given) renamed.push(`${given} as ${path}`);
    if (encoding !== 'UTF-8') recoded.push(`${path} from ${encoding}`);
  }

  const notes = [
    renamed.length > 0 && `Read ${everyFile(renamed)}.`,
    recoded.length > 0 && `Converted ${everyFile(recoded)}.`,
    binary.length > 0 && `Left out what is not text: ${everyFile(binary)}.`,
  ];
  return {
    files: new Map([...kept.values()].map((file) => [file.path, file])),
    notes: notes.filter((note) => note !== false),
  };
}

function checkSize(placed: readonly Placed[]): void {
  if (placed.length > LIMITS.sourceFiles) {
    throw new OverLimit(`There are more than ${LIMITS.sourceFiles} source files, which is the limit.`);
  }
  const large = placed.find(({ found }) => found.file.size > LIMITS.textFileBytes);
  if (large !== undefined) {
    throw new OverLimit(
      `${pathOf(large.found)} is larger than ${megabytes(LIMITS.textFileBytes)}, which is the limit.`,
    );
  }
  if (placed.reduce((sum, { found }) => sum + found.file.size, 0) > LIMITS.allSourceBytes) {
    throw new OverLimit(
      `The source files come to more than ${megabytes(LIMITS.allSourceBytes)}, which is the limit.`,
    );
  }
}
