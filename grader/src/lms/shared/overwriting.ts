import { z } from 'zod';
import { InputError } from '../../basics/input-error';
import { parseNumber } from '../../basics/numbers';
import { parseTable } from '../../basics/table';
import { count } from '../../basics/words';
import { lineAndRow } from '../../basics/table-grids';
import { holdsMark, noMarksFile, onScale } from './grade-column';
import type { Gradebook, GradeColumn, Upload } from './upload';

export const RECORD_PATH = '.playmark/uploaded.json';

const recordShape = z.object({
  format: z.literal(1),
  marks: z.array(z.tuple([z.string(), z.array(z.number())])),
});

/** Every mark that an output folder has put in an upload, since any of its uploads may have been imported. */
export class UploadedMarks {
  private readonly marks: Map<string, readonly number[]>;

  constructor(record: Uint8Array | undefined) {
    this.marks = new Map(marksIn(record));
  }

  get isEmpty(): boolean {
    return this.marks.size === 0;
  }

  add({ title }: GradeColumn, id: string, mark: number): void {
    if (!this.has({ title }, id, mark)) this.marks.set(keyOf(title, id), [...this.of(title, id), mark]);
  }

  /** An LMS shows a mark to two decimals. */
  has({ title }: Pick<GradeColumn, 'title'>, id: string, mark: number): boolean {
    return this.of(title, id).some((own) => Math.abs(own - mark) < 0.005);
  }

  /** For a folder that has an upload but no record. */
  addFile(bytes: Uint8Array, column: GradeColumn, { roster }: Gradebook): void {
    const ids = new Map(
      roster.students.flatMap(({ id, aliases }) => [id, ...aliases].map((key) => [key, id])),
    );
    try {
      for (const row of parseTable(bytes, '', { required: [column.header] }).rows) {
        const id = row.cells.map((cell) => ids.get(cell.replace(/^#/, ''))).find(Boolean);
        const mark = parseNumber(row.get(column.header));
        if (id !== undefined && mark !== undefined) this.add(column, id, mark);
      }
    } catch (error) {
      // It was an upload for another column.
      if (!(error instanceof InputError)) throw error;
    }
  }

  toBytes(): Uint8Array {
    return Buffer.from(`${JSON.stringify({ format: 1, marks: [...this.marks] })}\n`);
  }

  private of(title: string, id: string): readonly number[] {
    return this.marks.get(keyOf(title, id)) ?? [];
  }
}

/** A record that is damaged counts as empty, which at worst asks for `--column` once more. */
function marksIn(record: Uint8Array | undefined): [string, number[]][] {
  try {
    return recordShape.parse(JSON.parse(Buffer.from(record ?? []).toString())).marks;
  } catch {
    return [];
  }
}

function keyOf(title: string, id: string): string {
  return JSON.stringify([title, id]);
}

/** Holds back a marks file whose column has marks from elsewhere, until `--column` confirms it. Otherwise it records the marks. */
export function guardColumn(upload: Upload, gradebook: Gradebook, uploaded: UploadedMarks): Upload {
  const { column } = upload;
  if (column === undefined) return upload;
  const fresh = new Map(
    gradebook.marked.map(({ student, mark }) => [student.id, onScale(mark, gradebook, column.outOf)]),
  );
  const filled = gradebook.roster.students.filter(
    ({ row, optional }) => !optional && holdsMark(row.cells[column.index]),
  );
  const foreign = filled.filter(({ id, row }) => {
    const mark = parseNumber(row.cells[column.index]);
    return mark === undefined || !(mark === fresh.get(id) || uploaded.has(column, id, mark));
  });
  const replaced = foreign.filter(({ id }) => fresh.has(id));
  // Beside this folder's own marks, one that was typed for a student who is left out casts no doubt on the column.
  const doubts = foreign.length === filled.length ? foreign : replaced;
  if (doubts.length > 0 && gradebook.column === undefined && !column.isCertain) {
    const { row } = doubts[0];
    return noMarksFile(
      `"${column.title}" already holds ${count(doubts.length, 'mark')} that did not come from this folder ` +
        `(${gradebook.roster.table.file}:${lineAndRow(row)} has "${row.cells[column.index]}"). ` +
        `Add --column "${column.title}" to fill it in all the same, or name another`,
    );
  }
  for (const [id, mark] of fresh) uploaded.add(column, id, mark);
  if (replaced.length === 0) return upload;
  const caution = `It replaces ${count(replaced.length, 'mark')} that did not come from this folder.`;
  return { ...upload, remarks: [...upload.remarks, caution] };
}
