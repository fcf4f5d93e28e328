import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { csvText } from '../basics/csv-text';
import { readTable } from '../basics/table';
import { writeAtomically } from '../basics/write-file';

/** No vowels, so that no code spells a word, and nothing that is mistaken for 0 or 1. */
const alphabet = 'bcdfghjkmnpqrstvwxz23456789';

/** Each student's code, by id. Codes are random, so nobody can work one out from a class list. */
export type Codes = ReadonlyMap<string, string>;

export function readCodes(file: string, shownAs: string): Codes {
  if (!existsSync(file)) return new Map();
  const { rows } = readTable(file, { required: ['student_id', 'code'] }, shownAs);
  return new Map(rows.map((row) => [row.get('student_id'), row.get('code')]));
}

/** Gives a code to each student who has none. A code, once given, never changes. */
export function extendCodes(file: string, known: Codes, ids: readonly string[]): Codes {
  const codes = new Map(known);
  const taken = new Set(known.values());
  for (const id of ids) {
    while (!codes.has(id)) {
      const code = `anon-${Array.from({ length: 6 }, () => alphabet[randomInt(alphabet.length)]).join('')}`;
      if (!taken.has(code)) codes.set(id, code);
      taken.add(code);
    }
  }
  if (codes.size > known.size) writeAtomically(file, csvText([['student_id', 'code'], ...codes]));
  return codes;
}
