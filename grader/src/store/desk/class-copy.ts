import path from 'node:path';
import { z } from 'zod';
import type { Assignment } from '../../course/assignment';
import type { SheetRow } from '../../course/sheets';
import type { Work } from '../../intake/submission';
import type { Case } from '../../marking/mark-student';
import { outFiles } from '../out-folder';
import { readStored, writeStored } from '../stored-json';

/** With the evidence in results.json, all that it takes to mark a student again. */
export interface StudentCopy {
  readonly id: string;
  /** What markers know them by: their id, or a code if marking is anonymous. */
  readonly label: string;
  readonly secondMarker?: string;
  readonly intake: Pick<Work, 'state' | 'reason' | 'attention' | 'stubs' | 'otherWork'>;
  /** From the tables, and not from the desk. */
  readonly facts: Case;
}

/** What the last run knew of the class, so that the desk needs neither the course nor the submissions. */
export interface ClassCopy {
  readonly assignment: Assignment;
  readonly students: readonly StudentCopy[];
}

type StoredRow = Omit<SheetRow, 'cells' | 'comments'> & Record<'cells' | 'comments', [string, string][]>;
type StoredStudent = Omit<StudentCopy, 'facts'> & { facts: Omit<Case, 'rows'> & { rows: StoredRow[] } };

const shape = z.object({
  assignment: z.custom<Assignment>(Boolean),
  students: z.array(z.custom<StoredStudent>()),
});

function fileIn(out: string): string {
  return path.join(outFiles(out).copies, 'class.json');
}

/** Marking reads none of the course's secrets, so an output folder that is passed around holds none. */
function withoutSecrets(assignment: Assignment): Assignment {
  const { fixtures, otherFiles, packages, ...materials } = assignment.materials;
  const mutants = materials.mutants.map((mutant) => ({ ...mutant, files: {} }));
  return {
    ...assignment,
    materials: { ...materials, root: '', solution: {}, suites: {}, support: {}, alternatives: [], mutants },
  };
}

export function writeClassCopy(out: string, { assignment, students }: ClassCopy): void {
  const storedRow = (row: SheetRow): StoredRow => ({
    ...row,
    cells: [...row.cells],
    comments: [...row.comments],
  });
  writeStored(fileIn(out), {
    assignment: withoutSecrets(assignment),
    students: students.map((each) => ({
      ...each,
      facts: { ...each.facts, rows: each.facts.rows.map(storedRow) },
    })),
  });
}

/** It gives nothing for a folder that an earlier release wrote. */
export function readClassCopy(out: string): ClassCopy | undefined {
  const found = readStored(fileIn(out), shape);
  const sheetRow = (row: StoredRow): SheetRow => ({
    ...row,
    cells: new Map(row.cells),
    comments: new Map(row.comments),
  });
  return (
    found && {
      assignment: found.assignment,
      students: found.students.map((each) => ({
        ...each,
        facts: { ...each.facts, rows: each.facts.rows.map(sheetRow) },
      })),
    }
  );
}
