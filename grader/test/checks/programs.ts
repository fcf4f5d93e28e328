import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Files } from '../../src/basics/files';
import { loadAssignment } from '../../src/checks/load-assignment';
import type { Assignment } from '../../src/course/assignment';
import { readWork } from '../../src/student/work-files';
import { DEFAULT_SHAPE } from '../../src/course/project-shape';
import { checkout } from '../support/playmark';

export interface Program {
  readonly name: string;
  readonly assignment: Assignment;
  readonly files: Files;
}

/** `PLAYMARK_SEEDS=5` makes the properties of these programs try five times as much. */
export const SEEDS = Number(process.env.PLAYMARK_SEEDS ?? 1);

const assignments = readdirSync(path.join(checkout, 'solution')).map((id) => loadAssignment(checkout, id));
const othello = assignments.find(({ id }) => id === 'othello')!;
const sampleClass = path.join(checkout, 'data', 'sample-class');

/** The kit's solutions and the sample class. */
export const programs: Program[] = [
  ...assignments.map((assignment) => ({
    name: assignment.id,
    assignment,
    files: assignment.materials.solution,
  })),
  ...readdirSync(sampleClass).map((name) => ({
    name,
    assignment: othello,
    files: readWork(path.join(sampleClass, name), { shape: DEFAULT_SHAPE }),
  })),
];
