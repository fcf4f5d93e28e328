import type { Assignment } from '../../course/assignment';
import { fingerprint } from '../../basics/file-name';
import type { Place } from '../../checks/diagnosis/evidence';
import { classMistakes } from '../../reports/class-mistakes';
import type { MarkedClass, Student } from './marked-class';
import { isInstructor, roleFor, type Visitor } from './visitor';

/** A diagnosed cause, as one student has it. */
export interface OwnCause {
  /** The same for everybody who shares it. */
  readonly key: string;
  readonly title: string;
  /** Absent unless the line is known. */
  readonly place?: Place;
}

const causes = new WeakMap<Student, OwnCause[]>();

export function causesOf(assignment: Assignment, student: Student): OwnCause[] {
  const found =
    causes.get(student) ??
    classMistakes({ assignment, students: [student.result] }).map(({ title, example: { cause } }) => ({
      key: fingerprint(title),
      title,
      place: cause.basis === 'guess' ? undefined : cause.place,
    }));
  causes.set(student, found);
  return found;
}

/** The students whom one visitor's link reaches. */
export class Caseload {
  /** In the order of marking. */
  readonly students: readonly Student[];
  private readonly places: ReadonlyMap<string, number>;
  private readonly byCause = new Map<string, Student[]>();

  constructor({ assignment, students }: MarkedClass, visitor: Visitor) {
    const own = students.filter((student) => roleFor(visitor, student) !== undefined);
    const isSecond = (student: Student): number =>
      Number(!isInstructor(visitor) && roleFor(visitor, student) === 'second');
    this.students = own.toSorted((a, b) => isSecond(a) - isSecond(b));
    this.places = new Map(this.students.map(({ key }, index) => [key, index]));
    for (const student of this.students.filter((each) => !isSecond(each)))
      for (const { key } of causesOf(assignment, student))
        if (!this.byCause.get(key)?.push(student)) this.byCause.set(key, [student]);
  }

  find(key: string): Student | undefined {
    return this.students[this.places.get(key) ?? -1];
  }

  /** Those with a diagnosed cause, less any whom the visitor only marks second. */
  sharing(cause: string): readonly Student[] {
    return this.byCause.get(cause) ?? [];
  }

  /** The first who is wanted, going on from a student in one direction and round again to them. */
  after(key: string | undefined, step: 1 | -1, isWanted: (student: Student) => boolean): Student | undefined {
    const { length } = this.students;
    const from = this.places.get(key ?? '') ?? -1;
    for (let distance = 1; distance <= length; distance++) {
      const student = this.students.at((from + distance * step) % length);
      if (student !== undefined && isWanted(student)) return student;
    }
    return undefined;
  }
}
