import type { Assignment } from '../../course/assignment';
import type { Extension } from '../../course/extensions';
import type { Scaling } from '../given-marks';
import { placeOf } from '../manual';
import type { Case } from '../mark-student';
import { deskRow, standingJudgements, THE_DESK, type Standing } from './desk-rows';
import { isJudgement, type ClassRule, type Entry, type Ruling } from './entry';
import { rubricsOf, type Rubric } from './rubric';

/** All that has been done at the desk, arranged so that one student's share is found without a search. */
export class DeskBook {
  /** The number of the last entry. */
  last = 0;
  rubrics: ReadonlyMap<string, Rubric>;
  readonly scalings = new Map<string, Scaling>();
  tolerance: number | undefined;
  readonly classRules: Entry<ClassRule>[] = [];
  private readonly byStudent = new Map<string, Entry[]>();

  constructor(
    private readonly assignment: Assignment,
    entries: Iterable<Entry> = [],
  ) {
    this.rubrics = rubricsOf(assignment, []);
    this.tolerance = assignment.policy.moderation.tolerance;
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    this.last = entry.number;
    if ('student' in entry) {
      if (!this.byStudent.get(entry.student)?.push(entry)) this.byStudent.set(entry.student, [entry]);
      return;
    }
    this.classRules.push(entry);
    if (entry.kind === 'rubric-item') {
      this.rubrics = rubricsOf(
        this.assignment,
        this.classRules.filter((rule) => rule.kind === 'rubric-item'),
      );
    } else if (entry.kind === 'tolerance') {
      if (entry.inCourse === this.assignment.policy.moderation.tolerance) this.tolerance = entry.marks;
    } else if (entry.factor === 1) this.scalings.delete(entry.marker);
    else this.scalings.set(entry.marker, { factor: entry.factor, reason: entry.reason });
  }

  get students(): Iterable<string> {
    return this.byStudent.keys();
  }

  /** Oldest first. */
  entriesOf(student: string): readonly Entry[] {
    return this.byStudent.get(student) ?? [];
  }

  judgementsOf(student: string): Standing[] {
    return standingJudgements(this.entriesOf(student).filter(isJudgement));
  }

  /** Those that have not been replaced or taken back. */
  rulingsOf(student: string): Ruling[] {
    const last = new Map<string, Ruling>();
    for (const entry of this.entriesOf(student)) {
      if (entry.kind === 'override') last.set(`override ${entry.criterion}`, entry);
      else if (entry.kind === 'adjustment' || entry.kind === 'extension') last.set(entry.kind, entry);
    }
    return [...last.values()].filter((ruling) => ('until' in ruling ? ruling.until : ruling.marks) !== null);
  }

  extensionOf(student: string): Extension | undefined {
    const found = this.rulingsOf(student).find((ruling) => ruling.kind === 'extension');
    if (found === undefined || found.until === null) return undefined;
    return { file: THE_DESK, line: 0, student, until: found.until, reason: found.reason };
  }

  /** A student's case from the tables, with what was done at the desk. */
  addTo(facts: Case, student: string): Case {
    const rulings = this.rulingsOf(student);
    const overrides = [...facts.overrides];
    const disputes: string[] = [];
    const dispute = (what: string, { file, line }: { file?: string; line?: number }): unknown =>
      disputes.push(
        `${placeOf({ file: file ?? 'A table', line: line ?? 0, student })}: this ${what} differs from the one at the desk. Keep one.`,
      );

    for (const ruling of rulings) {
      if (ruling.kind !== 'override' || ruling.marks === null) continue;
      const { criterion, marks, reason } = ruling;
      const inTable = facts.overrides.find((override) => override.criterion === criterion);
      const target = this.assignment.scheme.find(({ id }) => id === criterion);
      if (target === undefined && criterion !== 'ceiling')
        disputes.push(
          `The desk has an override for "${criterion}", which is not in the scheme. Take it back.`,
        );
      else if (target !== undefined && marks > Math.max(target.marks, Number(target.marks.toFixed(2))))
        disputes.push(`The desk's override for "${criterion}" is more than it is now worth. Change it.`);
      else if (inTable === undefined) overrides.push({ criterion, marks, reason });
      else if (inTable.marks !== marks) dispute('override', inTable);
    }
    const extension = this.extensionOf(student);
    if (extension && facts.extension && extension.until !== facts.extension.until)
      dispute('extension', facts.extension);
    const adjustment = rulings.find((ruling) => ruling.kind === 'adjustment');
    return {
      ...facts,
      rows: [...facts.rows, ...this.judgementsOf(student).map((each) => deskRow(each, this.rubrics))],
      overrides,
      extension: facts.extension ?? extension,
      adjustment: adjustment?.marks ? { marks: adjustment.marks, reason: adjustment.reason } : undefined,
      disputes,
      scalings: this.scalings,
      tolerance: this.tolerance,
    };
  }
}
