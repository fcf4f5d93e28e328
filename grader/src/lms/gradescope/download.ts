import { InputError } from '../../basics/input-error';
import { decodeText } from '../../basics/text';
import type { File, Item } from '../../intake/archives/tree';
import { LIMITS, megabytes } from '../../intake/limits';
import {
  byTime,
  contentsOf,
  groupBy,
  type HandIn,
  type LayoutContext,
  type Reading,
} from '../../intake/layouts/hand-in';
import { readTime, type Timed } from '../../intake/times';

export const METADATA = 'submission_metadata.yml';

/** The keys are Ruby's symbols, so each begins with a colon. */
type Fields = ReadonlyMap<unknown, unknown>;

interface Entry {
  readonly fields: Fields;
  /** The file, and the line of the entry's time. */
  readonly place: string;
}

export async function readGradescope(items: readonly Item[], { zone }: LayoutContext): Promise<Reading> {
  const file = items.find((item): item is File => item.kind === 'file' && item.name === METADATA);
  if (file === undefined) return { handIns: [], strays: items };
  const metadata = await readMetadata(file);
  const folders = new Map(items.map((item) => [item.name, item]));
  const each = [...metadata].flatMap(([key, entry]) => handInsOf(key, entry, folders.get(key), zone));
  const handIns = [...groupBy(each, ({ id }) => id).values()].map((own) => ({
    ...own.reduce((latest, next) => (byTime(next.attempts[0], latest.attempts[0]) > 0 ? next : latest)),
    attempts: own.flatMap(({ attempts }) => attempts).sort(byTime),
  }));
  return { handIns, strays: items.filter((item) => item !== file && !metadata.has(item.name)) };
}

async function readMetadata(file: File): Promise<Map<string, Entry>> {
  if (file.size > LIMITS.metadataBytes) {
    throw InputError.at(
      file.name,
      undefined,
      `it is larger than ${megabytes(LIMITS.metadataBytes)}, which is the limit.`,
    );
  }
  // Only this layout needs a YAML parser, which is slow to load.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const yaml = require('yaml') as typeof import('yaml');
  const { isMap, isNode, isScalar, LineCounter, parseAllDocuments } = yaml;
  const metadata = new Map<string, Entry>();
  const lineCounter = new LineCounter();
  // The failsafe schema reads every scalar as text, which keeps an id's leading zeros. Checking for repeated keys takes quadratic time.
  const options = { lineCounter, schema: 'failsafe', uniqueKeys: false, logLevel: 'error' } as const;
  for (const document of parseAllDocuments(decodeText(await file.read()).text, options)) {
    const [fault] = document.errors;
    if (fault !== undefined) {
      const cause = fault.message.split('\n')[0].replace(/ at line.*/, '');
      throw InputError.at(
        file.name,
        fault.linePos?.[0].line,
        `${cause}. Export the submissions from Gradescope again.`,
      );
    }
    const entries = fieldsOf(document.toJS({ mapAsMap: true, maxAliasCount: -1 }));
    for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
      if (!isScalar(key)) continue;
      const time: unknown = isMap(value) ? value.get(':created_at', true) : undefined;
      const { line } = lineCounter.linePos((isNode(time) ? time : key).range?.[0] ?? 0);
      metadata.set(String(key.value), {
        fields: fieldsOf(entries.get(key.value)),
        place: `${file.name}:${line}`,
      });
    }
  }
  return metadata;
}

function handInsOf(key: string, { fields, place }: Entry, item: Item | undefined, zone: string): HandIn[] {
  const attempts = [
    { items: item === undefined ? [] : contentsOf(item, undefined), ...timeOf(fields, zone, place) },
  ];
  const submitters = listOf(fields.get(':submitters'));
  if (submitters.length === 0)
    return [{ id: key, name: '', attempts, attention: ['Gradescope names no submitter for this work.'] }];
  const history = listOf(fields.get(':history')).map((earlier) => timeOf(earlier, zone, place));
  const absentAttempts = history.flatMap(({ submittedAt }) => submittedAt ?? []);
  const attention = history.flatMap(({ timeFault }) =>
    timeFault === undefined ? [] : [`The time of an earlier attempt cannot be read. ${timeFault}`],
  );
  return submitters.map((submitter, index) => {
    const [sid, email, name] = [':sid', ':email', ':name'].map((field) => textOf(submitter.get(field)));
    const group = submitters.length > 1 ? key : undefined;
    const id = sid || email || (group === undefined ? key : `${key}-${index + 1}`);
    return { id, name, aliases: email ? [email] : [], group, attempts, absentAttempts, attention };
  });
}

/** Such as `2026-03-09 17:34:00.861687000 Z`. The fraction is dropped, so that all of the deadline's second is on time. */
function timeOf(fields: Fields, zone: string, place: string): Timed {
  const value = fields.get(':created_at') ?? '';
  if (typeof value !== 'string') return { timeFault: `${place}: :created_at is not a date and time.` };
  return textOf(value) === '' ? {} : readTime(value.replace(/(?<=:\d\d)\.\d+/, ''), { zone }, place);
}

function fieldsOf(value: unknown): Fields {
  return value instanceof Map ? value : new Map();
}

function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

function textOf(value: unknown): string {
  return typeof value === 'string' && value !== '~' && value !== 'null' ? value.trim() : '';
}
