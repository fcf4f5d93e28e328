import { createHash, timingSafeEqual } from 'node:crypto';
import { statSync } from 'node:fs';
import { compareText } from '../../basics/words';
import type { Assignment } from '../../course/assignment';
import { DeskBook } from '../../marking/desk/desk-book';
import type { Standing } from '../../marking/desk/desk-rows';
import type { Act, Entry } from '../../marking/desk/entry';
import { settle } from '../../marking/manual';
import type { Mark } from '../../marking/mark';
import type { Case } from '../../marking/mark-student';
import { sheetColumns } from '../../marking/score-criterion';
import { DeskFile, readDeskEntries } from '../../store/desk/desk-file';
import { outFiles } from '../../store/out-folder';
import { Caseload } from './caseload';
import { markAgain, readMarkedClass, type MarkedClass, type Student } from './marked-class';
import { caseSeenBy, Refused, roleFor, type Visitor } from './visitor';

const MOST_PHRASES = 40;

/** What one visitor sees of one student's mark. */
export interface Seen {
  readonly facts: Case;
  /** The columns that the visitor has still to mark. */
  readonly unmarked: readonly string[];
  /** It is worked out when it is first asked for. */
  readonly mark: () => Mark;
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** An output folder, opened for marking. It follows what `grade`, or another desk, does there meanwhile. */
export class Desk {
  marked: MarkedClass;
  book: DeskBook;
  readonly file: DeskFile;
  private run: number | undefined;
  private readonly caseloads = new Map<string | undefined, Caseload>();
  /** By student's id, and then by marker. */
  private readonly seen = new Map<string, Map<string | undefined, Seen>>();
  /** Each marker's comments on lines, the most recent last. */
  private readonly phrases = new Map<string | undefined, Set<string>>();

  constructor(readonly out: string) {
    this.run = this.lastRun();
    this.marked = readMarkedClass(out);
    // A file that has lost changes is refused here, before an empty one can take its place.
    readDeskEntries(out, this.marked.head.deskEntries);
    this.file = new DeskFile(outFiles(out).desk);
    this.book = new DeskBook(this.assignment);
    this.catchUp();
  }

  get assignment(): Assignment {
    return this.marked.assignment;
  }

  /** Everybody who has students, or whom the course names. */
  get markers(): string[] {
    const given = this.marked.students.flatMap(({ facts, secondMarker }) => [facts.marker, secondMarker]);
    const names = [...this.assignment.policy.markers, ...given].filter((name) => name !== undefined);
    return [...new Set(names)].sort(compareText);
  }

  /** Takes in a run that has finished, and entries that have been saved, since it last looked. */
  catchUp(): void {
    const run = this.lastRun();
    if (run !== this.run) {
      this.marked = readMarkedClass(this.out);
      this.run = run;
      this.book = new DeskBook(this.assignment);
      for (const cache of [this.caseloads, this.seen, this.phrases]) cache.clear();
    }
    for (const entry of this.file.entriesAfter(this.book.last)) this.takeIn(entry);
  }

  visitorWith(secret: string): Visitor | undefined {
    const link = this.file.links().find((each) => timingSafeEqual(digest(each.secret), digest(secret)));
    return link && { marker: link.marker };
  }

  caseloadOf(visitor: Visitor): Caseload {
    const caseload = this.caseloads.get(visitor.marker) ?? new Caseload(this.marked, visitor);
    this.caseloads.set(visitor.marker, caseload);
    return caseload;
  }

  /** Another marker's student is refused in the same words as one who does not exist. */
  studentOf(visitor: Visitor, key: string): Student {
    const student = this.caseloadOf(visitor).find(key);
    if (student === undefined) throw new Refused('This is not one of your students.');
    return student;
  }

  seenBy(visitor: Visitor, student: Student): Seen {
    const byMarker = this.seen.get(student.id) ?? new Map<string | undefined, Seen>();
    const seen = byMarker.get(visitor.marker) ?? this.see(visitor, student);
    this.seen.set(student.id, byMarker.set(visitor.marker, seen));
    return seen;
  }

  /** What a visitor has said of a student, for each version of their work. */
  ownJudgements(visitor: Visitor, student: Student, role = roleFor(visitor, student)): Standing[] {
    return this.book
      .judgementsOf(student.id)
      .filter(([first]) => first.by === visitor.marker && first.role === role);
  }

  /** The most recent first. */
  phrasesOf({ marker }: Visitor): string[] {
    return [...(this.phrases.get(marker) ?? [])].reverse();
  }

  /** Saves what `decide` gives, which is called with the desk up to date and nobody else able to write. */
  save(visitor: Visitor, change: string, decide: () => readonly Act[]): void {
    this.file.append(change, visitor.marker, () => {
      this.catchUp();
      return decide();
    });
    this.catchUp();
  }

  private see(visitor: Visitor, student: Student): Seen {
    const { assignment } = this;
    const facts = caseSeenBy(visitor, student, this.book.addTo(student.facts, student.id));
    const unmarked = (student.intake.state === 'received' ? sheetColumns(assignment) : [])
      .filter((column) => settle(column, facts).kind !== 'given')
      .map(({ name }) => name)
      .filter((name) => !facts.overrides.some(({ criterion }) => criterion === name));
    let mark: Mark | undefined;
    return { facts, unmarked, mark: () => (mark ??= markAgain(assignment, student, student.result, facts)) };
  }

  private takeIn(entry: Entry): void {
    this.book.add(entry);
    if ('student' in entry) this.seen.delete(entry.student);
    else this.seen.clear();
    if (entry.kind !== 'line-comment' || entry.text === '') return;
    const phrases = this.phrases.get(entry.by) ?? new Set();
    phrases.delete(entry.text);
    this.phrases.set(entry.by, new Set([...phrases, entry.text].slice(-MOST_PHRASES)));
  }

  private lastRun(): number | undefined {
    const { run, results } = outFiles(this.out);
    const changed = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    // The record is written last, and is left untouched only if the results are the same too.
    return changed(run) || changed(results);
  }
}
