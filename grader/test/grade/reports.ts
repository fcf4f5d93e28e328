import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';

export function readCsv(...file: string[]): Record<string, string>[] {
  return parse(readFileSync(path.join(...file)), { columns: true, bom: true });
}

/** One column of marks.csv, by student. */
export function columnOf(out: string, column: string) {
  return Object.fromEntries(readCsv(out, 'marks.csv').map((row) => [row.student_id, row[column]]));
}

/** Every file under a folder, by relative path, with what `read` makes of it. */
export function filesUnder<T>(folder: string, read: (file: string) => T) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = names.filter((name) => statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name.replaceAll(path.sep, '/'), read(path.join(folder, name))]),
  );
}

export const textOf = (file: string) => readFileSync(file, 'utf8');
