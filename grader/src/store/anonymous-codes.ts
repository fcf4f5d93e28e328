import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { csvText } from '../basics/csv-text';
import { InputError } from '../basics/input-error';
import { shownPath } from '../basics/paths';
import { readTable } from '../basics/table';
import { writeAtomically } from '../basics/write-file';
import { outFiles } from './out-folder';
import { readStored, writeStored } from './stored-json';

/** No vowels, so that no code spells a word, and nothing that is mistaken for 0 or 1. */
const alphabet = 'bcdfghjkmnpqrstvwxz23456789';
const copyShape = z.object({ codes: z.array(z.tuple([z.string(), z.string()])) });

/** Codes are random, so nobody can work one out from a class list. That is also why a second copy is kept. */
export interface Codes {
  readonly byId: ReadonlyMap<string, string>;
  readonly hasCopy: boolean;
  /** Whether anonymous-codes.csv has lost some that the copy still has. */
  readonly someLost: boolean;
}

export function isCode(text: string): boolean {
  return /^anon-\w{6}$/i.test(text);
}

function listedCodes(file: string, hasCopy: boolean): { id: string; code: string; line: number }[] {
  if (!existsSync(file)) return [];
  try {
    const { rows } = readTable(file, { required: ['student_id', 'code'] }, shownPath(file));
    const listed = rows.map((row) => ({ id: row.get('student_id'), code: row.get('code'), line: row.line }));
    const last = listed.at(-1)?.code ?? '';
    const isCutShort = 'anon-'.startsWith(last) || /^anon-\w{1,5}$/.test(last);
    return listed.slice(0, isCutShort ? -1 : undefined).filter(({ code }) => code !== '');
  } catch (error) {
    if (hasCopy && error instanceof InputError) return [];
    throw error;
  }
}

export function readCodes(out: string): Codes {
  const files = outFiles(out);
  const byId = new Map(readStored(files.codesCopy, copyShape)?.codes);
  const copied = new Set(byId.values());
  const listed = listedCodes(files.codes, copied.size > 0);
  for (const { id, code, line } of listed) {
    if (byId.has(id) && byId.get(id) !== code) {
      const why = `${id} was given the code ${byId.get(id)}, and not ${code}. Put that back: the worksheets depend on it.`;
      throw InputError.at(shownPath(files.codes), line, why);
    }
    if (!copied.has(code)) byId.set(id, code);
  }
  const found = new Set(listed.map(({ code }) => code));
  return { byId, hasCopy: copied.size > 0, someLost: [...copied].some((code) => !found.has(code)) };
}

/** Gives a code to each student who has none, and restores any that were lost. A code, once given, never changes. */
export function extendCodes(out: string, known: Codes, ids: readonly string[]): ReadonlyMap<string, string> {
  const codes = new Map(known.byId);
  const taken = new Set(codes.values());
  for (const id of ids) {
    while (!codes.has(id)) {
      const code = `anon-${Array.from({ length: 6 }, () => alphabet[randomInt(alphabet.length)]).join('')}`;
      if (!taken.has(code)) codes.set(id, code);
      taken.add(code);
    }
  }
  if (codes.size > 0) writeStored(outFiles(out).codesCopy, { codes: [...codes] });
  if (codes.size > known.byId.size || known.someLost)
    writeAtomically(outFiles(out).codes, csvText([['student_id', 'code'], ...codes]));
  return codes;
}
