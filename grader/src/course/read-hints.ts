import path from 'node:path';
import { isFile } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { didYouMean } from '../basics/suggest';
import { columnKey, parseTable } from '../basics/table';
import { readBytes } from '../basics/text';
import { lineAndRow } from '../basics/table-grids';
import { hintsFile, type Hint } from './hints';
import type { Criterion } from './scheme';

/** @param rows Every row of the scheme, whichever variants are on. */
export function readHints(root: string, id: string, rows: readonly Criterion[]): Hint[] | undefined {
  const file = hintsFile(id);
  if (!isFile(path.join(root, file))) return undefined;
  const table = parseTable(readBytes(path.join(root, file), file), file, {
    required: ['criterion', 'tests', 'hint'],
  });
  const ids = rows.filter(({ kind }) => kind === 'tests').map((row) => row.id);
  return table.rows.flatMap((row) => {
    const refuse = (message: string): InputError => InputError.at(file, lineAndRow(row), message);
    const written = row.get('criterion');
    const criterion = ids.find((each) => columnKey(each) === columnKey(written));
    if (criterion === undefined)
      throw refuse(`the scheme has no row "${written}" of the kind tests.${didYouMean(written, ids)}`);
    const names = row
      .get('tests')
      .split('|')
      .map((name) => name.trim());
    if (names.includes(''))
      throw refuse(`under "tests", write words from a test's title, or a rule, like "rule 4".`);
    if (row.get('hint') === '') throw refuse('this row has no hint. Write one, or remove the row.');
    return names.map((tests) => ({ criterion, tests, text: row.get('hint'), line: row.line }));
  });
}
