import fs from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import type { Assignment } from '../course/assignment';
import { debug } from '../basics/debug';
import { isFile } from '../basics/folders';
import { shownPath } from '../basics/paths';
import { InputError } from '../basics/input-error';
import { writeInParts } from '../basics/write-file';
import type { ForgeableLibrary } from '../checks/evidence';
import type { TogetherMarks } from '../marking/together';
import type { Layers } from '../sandbox/layers';
import type { Fingerprints, StudentResult } from './class-result';
import { refuseNewerFormat } from './stored-json';

const format = 1;
const listStart = ',"students":[';

/** What results.json says of the run as a whole. */
export interface ResultsHead {
  readonly assignment: Pick<Assignment, 'id' | 'title' | 'variants' | 'total' | 'scheme' | 'policy'>;
  readonly fingerprints: Omit<Fingerprints, 'work'>;
  readonly sandbox: Layers;
  /** Absent if every suite ran apart. */
  readonly together?: TogetherMarks;
  /** Absent if Playmark has refusals for every assertion library that is used apart. */
  readonly forgeable?: readonly ForgeableLibrary[];
  /** Students whose results `--student` kept, although something that they depend on had changed. */
  readonly outOfDate?: readonly string[];
  /** The options that named a file, such as `--extensions`. */
  readonly options: readonly string[];
  /** The names of options that an earlier run had and this one did not, until that is confirmed. */
  readonly dropped?: readonly string[];
  /** How many of the desk's entries the marks include. Absent if there were none. */
  readonly deskEntries?: number;
  /** Every table that was read, by its path from the output folder, with a fingerprint of what it held. */
  readonly tables: readonly { readonly file: string; readonly fingerprint: string }[];
}

/** One JSON document, with a student to a line, so that a class of any size is written and read in pieces. */
export function writeResults(file: string, head: ResultsHead, students: readonly StudentResult[]): void {
  function* lines(): Generator<string> {
    yield `${JSON.stringify({ format, ...head }).slice(0, -1)}${listStart}\n`;
    for (const [index, student] of students.entries()) {
      yield `${JSON.stringify(student)}${index < students.length - 1 ? ',' : ''}\n`;
    }
    yield ']}\n';
  }
  writeInParts(file, lines());
}

function* linesOf(file: string): Generator<string, undefined> {
  const fd = fs.openSync(file, 'r');
  const [chunk, decoder] = [Buffer.alloc(1 << 20), new StringDecoder()];
  try {
    let rest = '';
    for (let length; (length = fs.readSync(fd, chunk)) > 0;) {
      const lines = decoder.write(chunk.subarray(0, length)).split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      yield* lines.map((line) => line.trimEnd());
    }
    yield rest;
  } finally {
    fs.closeSync(fd);
  }
}

function parseResults(file: string, visit: (student: StudentResult) => void): ResultsHead | undefined {
  debug(`read ${file}`);
  const lines = linesOf(file);
  try {
    const first = lines.next().value ?? '';
    // An editor may have laid the file out afresh, and then it can only be read whole.
    const text = first.endsWith(listStart) ? `${first}]}` : [first, ...lines].join('\n');
    const {
      format: found,
      students,
      ...head
    } = JSON.parse(text) as ResultsHead & { format: unknown; students: StudentResult[] };
    refuseNewerFormat(file, found, format);
    if (found !== format || head.assignment.policy.sitting === undefined) return undefined;
    students.forEach(visit);
    if (!first.endsWith(listStart)) return head;
    for (const line of lines) {
      if (line === ']}') return head;
      visit(JSON.parse(line.replace(/,$/, '')) as StudentResult);
    }
    return undefined;
  } finally {
    lines.return(undefined);
  }
}

/** Hands each student to `visit`. It gives nothing if the file is absent or damaged. */
export function readResults(file: string, visit: (student: StudentResult) => void): ResultsHead | undefined {
  if (!isFile(file)) return undefined;
  try {
    return parseResults(file, visit);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return undefined;
  }
}

export function requireResults(file: string, visit: (student: StudentResult) => void): ResultsHead {
  const head = readResults(file, visit);
  if (head !== undefined) return head;
  const why = isFile(file) ? 'the file is damaged' : 'there is no such file';
  throw InputError.at(shownPath(file), undefined, `${why}. Run grade to make it.`);
}
