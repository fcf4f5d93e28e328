import { csvText, type Cell } from '../../basics/csv-text';
import { columnKey, parseTable } from '../../basics/table';
import { decodeText } from '../../basics/text';
import { count, someOf } from '../../basics/words';
import type { Assignment } from '../../course/assignment';
import { selectedTests } from '../../course/scheme';
import type { Findings } from './findings';
import { extraRows, firstScheme, type SchemeRow } from './first-scheme';

const HEADERS = ['id', 'title', 'kind', 'marks', 'select', 'hint'];

function cellsOf({ id, title, marks, select }: SchemeRow, headers: readonly string[]): Cell[] {
  const cells = new Map<string, Cell>(
    Object.entries({ id, title, kind: 'tests', marks, select: { verbatim: select } }),
  );
  return headers.map((header) => cells.get(columnKey(header)));
}

function linesOf(rows: readonly SchemeRow[], headers: readonly string[], delimiter = ','): string {
  return csvText(
    rows.map((row) => cellsOf(row, headers)),
    { delimiter },
  );
}

/** For the trials, when nothing is known of the tests yet. */
export const ANY_SCHEME = 'id,title,kind,marks\nall,All,tests,100\n';

export function newScheme({ marked, unmarked, broken, all }: Findings): string {
  const rows = firstScheme(marked, unmarked, all, broken);
  return csvText([HEADERS]) + linesOf(rows, HEADERS);
}

/** The instructor's scheme, with a row of no marks for any new tests, so that its total stays as it was. */
export function extendedScheme(
  written: Buffer,
  { scheme, schemeFile }: Assignment,
  { all, broken }: Findings,
): { content: Buffer; remark?: string } {
  const taken = new Set([...broken, ...scheme.flatMap((row) => selectedTests(row, all))]);
  const strays = all.filter((test) => !taken.has(test));
  if (strays.length === 0) return { content: written };
  const rows = extraRows(
    strays,
    all,
    scheme.map(({ id }) => id),
  );
  const news = `${schemeFile} is as you set it, and gives no marks for ${count(strays.length, 'test')}.`;
  if (!schemeFile.endsWith('.csv'))
    return {
      content: written,
      remark: `${news} Add rows that select ${someOf(rows.map(({ select }) => `"${select}"`))}.`,
    };
  const { headers, delimiter, bom } = parseTable(written, schemeFile, { required: ['id', 'kind'] });
  const text = `${bom ? '\uFEFF' : ''}${decodeText(written).text.trimEnd()}\n${linesOf(rows, headers, delimiter)}`;
  return {
    content: Buffer.from(text),
    remark: `${news} Fill in the marks of the new ${someOf(rows.map(({ id }) => `"${id}"`))}.`,
  };
}
