import { InputError } from '../basics/input-error';
import { parseNumber } from '../basics/numbers';
import type { Criterion, CriterionKind, Level, RubricItem } from './scheme';
import type { Settings } from './settings';
import { didYouMean, nearest } from '../basics/suggest';
import { columnKey, parseTable, type Row, type Table } from '../basics/table';
import { lineAndRow } from '../basics/table-grids';
import { isSwitchedOn } from './variants';

/** A criterion's id heads a column of marks.csv and of the worksheets, beside these. */
export const RESERVED_IDS =
  'student_id name status raw ceiling late_penalty mark grade notes comments fingerprint marker interview'
    .split(' ')
    .map(columnKey);
const optionalColumns = ['tier', 'select', 'hint', 'variant'];

function readLevels(settings: Settings, id: string, weight: number): Level[] {
  const levels = Object.hasOwn(settings.value.levels, id) ? settings.value.levels[id] : [];
  const tooHigh = levels.findIndex((level) => level.from > weight);
  if (tooHigh >= 0)
    throw settings.fault(['levels', id, tooHigh], `"${id}" has only ${weight} marks. Lower "from".`);
  return levels.toSorted((a, b) => b.from - a.from);
}

function readItems(settings: Settings, id: string, weight: number): RubricItem[] | undefined {
  if (!Object.hasOwn(settings.value.rubric, id)) return undefined;
  const items = settings.value.rubric[id].map(({ id, text, marks }) => ({ id: id ?? text, text, marks }));
  for (const [index, item] of items.entries()) {
    const refuse = (why: string): Error => settings.fault(['rubric', id, index], why);
    if (Math.abs(item.marks) > weight)
      throw refuse(`"${id}" has only ${weight} marks. Make this item smaller.`);
    if (items.findIndex((other) => other.id === item.id) < index)
      throw refuse(`"${item.id}" is in this rubric twice. Keep one.`);
  }
  return items;
}

function readRow(row: Row, file: string, settings: Settings, kinds: readonly CriterionKind[]): Criterion {
  const refuse = (message: string): InputError => InputError.at(file, lineAndRow(row), message);
  const optional = (column: string): string | undefined => row.get(column) || undefined;
  const id = row.get('id');
  if (id === '') throw refuse('this row has no id. Give it one, or remove the row.');
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_. -]*$/u.test(id))
    throw refuse(`the id "${id}" may hold only letters, digits, "-", "_" and ".".`);
  if (RESERVED_IDS.includes(columnKey(id)))
    throw refuse(`the id "${id}" is a column of the reports already. Choose another.`);
  if (row.get('title') === '') throw refuse(`"${id}" has no title. Write what the marks are for.`);

  const kind = kinds.find((each) => each === row.get('kind').toLowerCase());
  if (kind === undefined)
    throw refuse(`there is no kind "${row.get('kind')}".${didYouMean(row.get('kind'), kinds)}`);
  const weight = parseNumber(row.get('marks'));
  if (weight === undefined || weight < 0 || weight > 1e6) {
    throw refuse(
      `the marks of "${id}" must be a number from 0 up, like 10 or 2.5, and not "${row.get('marks')}".`,
    );
  }

  const tiers = settings.value.tiers.map((tier) => tier.id);
  const tier = tiers.find((each) => each.toLowerCase() === row.get('tier').toLowerCase());
  if (tier === undefined && row.get('tier') !== '') {
    throw refuse(
      `assignment.yaml has no tier "${row.get('tier')}".${didYouMean(row.get('tier'), tiers) || ' Add it under "tiers:".'}`,
    );
  }
  const levels = readLevels(settings, id, weight);
  return {
    id,
    title: row.get('title'),
    kind,
    marks: weight,
    weight,
    tier,
    select: optional('select'),
    hint: optional('hint'),
    variant: optional('variant'),
    levels,
    items: readItems(settings, id, weight),
    line: row.line,
  };
}

/** Other columns are the instructor's own, but a misspelt `select` would quietly change every mark. */
function refuseMisspeltColumns(table: Table): void {
  const absent = optionalColumns.filter((name) => table.column(name) === undefined);
  for (const header of table.headers) {
    const meant = header.length > 4 ? nearest(header, absent) : undefined;
    if (meant !== undefined && meant[0] === header[0].toLowerCase()) {
      throw InputError.at(
        table.file,
        table.headerLine,
        `the column "${header}" is not used. Did you mean "${meant}"?`,
      );
    }
  }
}

/** A spreadsheet's own sum under the marks. */
function isTotalRow(row: Row): boolean {
  return row.get('kind') === '' && /^totals?:?$/i.test(row.get('id') || row.get('title'));
}

/** Every row of scheme.csv, whichever variants are on. All the faulty rows are reported together. */
export function parseScheme(
  content: Uint8Array,
  file: string,
  settings: Settings,
  kinds: readonly CriterionKind[],
): Criterion[] {
  const table = parseTable(content, file, { required: ['id', 'title', 'kind', 'marks'] });
  refuseMisspeltColumns(table);
  const rows = new Map<string, Criterion>();
  const faults: string[] = [];
  for (const row of table.rows.filter((each) => !isTotalRow(each))) {
    try {
      const criterion = readRow(row, file, settings, kinds);
      const earlier = rows.get(columnKey(criterion.id));
      if (earlier)
        throw InputError.at(
          file,
          row.line,
          `the id "${earlier.id}" is on line ${earlier.line} too. Change one.`,
        );
      rows.set(columnKey(criterion.id), criterion);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length > 0) throw new InputError(faults.slice(0, 20).join('\n'));

  const manualIds = [...rows.values()].filter(({ kind }) => kind === 'manual').map(({ id }) => id);
  for (const setting of ['levels', 'rubric'] as const) {
    const stray = Object.keys(settings.value[setting]).find((id) => !manualIds.includes(id));
    if (stray === undefined) continue;
    throw settings.fault(
      [setting, stray],
      `scheme.csv has no manual criterion "${stray}".${didYouMean(stray, manualIds)}`,
    );
  }
  return [...rows.values()];
}

export function variantsNamedIn(rows: readonly Criterion[]): string[] {
  return [...new Set(rows.flatMap((row) => row.variant?.replace(/^!/, '') ?? []))];
}

/** The rows that are switched on. A scheme with variants is out of 100, whichever are chosen. */
export function chooseRows(
  rows: readonly Criterion[],
  on: readonly string[],
  file: string,
): { scheme: Criterion[]; total: number } {
  const chosen = rows.filter((row) => row.variant === undefined || isSwitchedOn(row.variant, on));
  const sum = Number(chosen.reduce((total, row) => total + row.weight, 0).toPrecision(12));
  if (sum === 0)
    throw InputError.at(file, undefined, 'the scheme has no marks. Add a row like "all,Works,tests,100".');
  if (variantsNamedIn(rows).length === 0) return { scheme: chosen, total: sum };
  const rescale = (marks: number): number => (marks * 100) / sum;
  const scheme = chosen.map((row) => ({
    ...row,
    marks: rescale(row.weight),
    levels: row.levels.map((level) => ({ ...level, from: Number(rescale(level.from).toFixed(2)) })),
    items: row.items?.map((item) => ({ ...item, marks: Number(rescale(item.marks).toFixed(2)) })),
  }));
  return { scheme, total: 100 };
}
