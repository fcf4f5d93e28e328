import { randomBytes } from 'node:crypto';
import { closeSync, existsSync, openSync } from 'node:fs';
import type Sqlite from 'libsql';
import { InputError } from '../../basics/input-error';
import { shownPath } from '../../basics/paths';
import { changing } from '../../basics/write-file';
import { actShape, type Act, type Entry } from '../../marking/desk/entry';
import { outFiles } from '../out-folder';
import { refuseNewerFormat } from '../stored-json';

const format = 1;

const tables = `
  CREATE TABLE entries (
    number INTEGER PRIMARY KEY, change TEXT NOT NULL, time INTEGER NOT NULL, marker TEXT, act TEXT NOT NULL
  );
  CREATE INDEX entries_by_change ON entries (change);
  CREATE TRIGGER never_changed BEFORE UPDATE ON entries BEGIN SELECT RAISE(ABORT, 'An entry is never changed.'); END;
  CREATE TRIGGER never_deleted BEFORE DELETE ON entries BEGIN SELECT RAISE(ABORT, 'An entry is never deleted.'); END;
  CREATE TABLE links (secret TEXT PRIMARY KEY, marker TEXT, issued INTEGER NOT NULL, withdrawn INTEGER);
  PRAGMA user_version = ${format};
`;

/** Somebody's way in. */
export interface Link {
  readonly secret: string;
  /** Absent for the instructor. */
  readonly marker?: string;
}

interface StoredEntry {
  readonly number: number;
  readonly time: number;
  readonly marker: string | null;
  readonly act: string;
}

/** SQLite ends a text at its first NUL, and JSON has none. */
function stored(marker: string | undefined): string | null {
  return marker === undefined ? null : JSON.stringify(marker);
}

function markerOf(text: string | null): string | undefined {
  return text === null ? undefined : String(JSON.parse(text));
}

/**
 * desk.sqlite. It keeps SQLite's rollback journal and not a write-ahead log, so that it is one file, which can be
 * copied or kept on a network drive. Any number of processes may have it open.
 */
export class DeskFile {
  private readonly database: Sqlite.Database;

  /** It makes the file if there is none, readable only by its owner, since it holds the links. */
  constructor(private readonly file: string) {
    if (!existsSync(file)) changing(file, () => closeSync(openSync(file, 'a', 0o600)));
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    this.database = new (require('libsql') as typeof Sqlite)(file);
    this.reading(() => {
      this.database.exec('PRAGMA busy_timeout = 20000; PRAGMA synchronous = EXTRA');
      const version = (): number =>
        this.rows<{ user_version: number }>('PRAGMA user_version')[0].user_version;
      refuseNewerFormat(file, version(), format);
      if (version() === 0) this.atomically(() => version() === 0 && this.database.exec(tables));
    });
  }

  entriesAfter(last: number): Entry[] {
    return this.reading(() =>
      this.rows<StoredEntry>('SELECT * FROM entries WHERE number > ? ORDER BY number', last).map(
        ({ number, time, marker, act }) => ({
          ...actShape.parse(JSON.parse(act)),
          number,
          time,
          by: markerOf(marker),
        }),
      ),
    );
  }

  /**
   * Adds the acts that `decide` gives, all or none, and returns once they are on disk. Nobody else can write meanwhile.
   * @param change The sender's name for this change. One that is sent again is saved once.
   */
  append(change: string, by: string | undefined, decide: () => readonly Act[]): void {
    this.atomically(() => {
      if (this.rows('SELECT 1 FROM entries WHERE change = ? AND marker IS ?', change, stored(by)).length > 0)
        return;
      const insert = this.database.prepare(
        'INSERT INTO entries (change, time, marker, act) VALUES (?, ?, ?, ?)',
      );
      for (const act of decide()) insert.run([change, Date.now(), stored(by), JSON.stringify(act)]);
    });
  }

  /** Those that have not been withdrawn. */
  links(): Link[] {
    return this.rows<{ secret: string; marker: string | null }>(
      'SELECT * FROM links WHERE withdrawn IS NULL',
    ).map(({ secret, marker }) => ({ secret, marker: markerOf(marker) }));
  }

  /** The link that somebody has, or else a new one. */
  issueLink(marker: string | undefined): Link {
    return this.atomically(() => {
      const held = this.links().find((link) => link.marker === marker);
      if (held !== undefined) return held;
      const secret = randomBytes(20).toString('hex');
      this.database
        .prepare('INSERT INTO links (secret, marker, issued) VALUES (?, ?, ?)')
        .run([secret, stored(marker), Date.now()]);
      return { secret, marker };
    });
  }

  withdrawLink(marker: string | undefined): void {
    this.database
      .prepare('UPDATE links SET withdrawn = ? WHERE marker IS ? AND withdrawn IS NULL')
      .run([Date.now(), stored(marker)]);
  }

  close(): void {
    this.database.close();
  }

  private rows<Row>(query: string, ...values: (string | number | null)[]): Row[] {
    return this.database.prepare(query).all(values) as Row[];
  }

  private atomically<Result>(work: () => Result): Result {
    this.database.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.database.exec('COMMIT');
      return result;
    } finally {
      if (this.database.inTransaction) this.database.exec('ROLLBACK');
    }
  }

  /** Marks that cannot be read are never taken for no marks. */
  private reading<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError) throw error;
      const cause = error instanceof Error && 'code' in error ? error.message : 'an entry is damaged';
      const why = `the desk's marks cannot be read (${cause}). If the file is damaged, restore it from a backup.`;
      throw InputError.at(shownPath(this.file), undefined, why);
    }
  }
}

/**
 * All that has been done at the desk.
 * @param counted How many entries the last run read. With fewer, the file has been lost or replaced by an older one.
 */
export function readDeskEntries(out: string, counted = 0): Entry[] {
  const { desk } = outFiles(out);
  const file = existsSync(desk) ? new DeskFile(desk) : undefined;
  try {
    const entries = file?.entriesAfter(0) ?? [];
    if (entries.length >= counted) return entries;
    const why = `this ${file ? 'has lost changes' : 'is missing, with the changes'} that the marks were worked out from. Restore it, or run grade with --without desk to go on without them.`;
    throw InputError.at(shownPath(desk), undefined, why);
  } finally {
    file?.close();
  }
}
