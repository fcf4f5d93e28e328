import type { StudentRow } from '../course/sheets';
import { nearest } from '../basics/suggest';

export interface Known {
  readonly id: string;
  readonly aliases: readonly string[];
}

/** Spreadsheets drop leading zeros, and people change letter case. */
export function looseId(id: string): string {
  return id
    .normalize('NFC')
    .trim()
    .toLowerCase()
    .replace(/^#/, '')
    .replace(/^0+(?=\d+$)/, '');
}

/** Tells which student a typed id means. An id that could mean two students means neither. */
export class StudentDirectory {
  private readonly ids: ReadonlySet<string>;
  private readonly byLooseId = new Map<string, string | undefined>();
  private readonly byAlias = new Map<string, string | undefined>();

  constructor(students: readonly Known[]) {
    this.ids = new Set(students.map(({ id }) => id));
    const add = (map: Map<string, string | undefined>, name: string, id: string): void => {
      const key = looseId(name);
      map.set(key, map.has(key) && map.get(key) !== id ? undefined : id);
    };
    for (const { id, aliases } of students) {
      add(this.byLooseId, id, id);
      for (const alias of aliases.filter(Boolean)) add(this.byAlias, alias, id);
    }
  }

  find(typed: string): string | undefined {
    if (this.ids.has(typed)) return typed;
    const key = looseId(typed);
    return this.byLooseId.has(key) ? this.byLooseId.get(key) : this.byAlias.get(key);
  }

  unknown(typed: string): string {
    const guess = nearest(typed, this.ids);
    return `no one student has the id "${typed}".${guess === undefined ? '' : ` Did you mean "${guess}"?`}`;
  }

  /** Each student's rows, and the rows that are nobody's. */
  share<T extends StudentRow>(rows: readonly T[]): { byStudent: Map<string, T[]>; strays: T[] } {
    const byStudent = new Map<string, T[]>();
    const strays: T[] = [];
    for (const row of rows) {
      const id = this.find(row.student);
      if (id === undefined) strays.push(row);
      else if (byStudent.has(id)) byStudent.get(id)?.push(row);
      else byStudent.set(id, [row]);
    }
    return { byStudent, strays };
  }
}
