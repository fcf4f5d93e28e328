import { DeskBook } from '../../marking/desk/desk-book';
import type { ItemRule } from '../../marking/desk/rubric';
import type { Mark } from '../../marking/mark';
import type { Desk } from './desk';
import { markAgain, type Student } from './marked-class';
import { BadChange, numberIn, required } from './typed';

/** A new text and marks for an item, as they were typed. */
export interface ItemChange {
  readonly criterion: string;
  readonly item: string;
  readonly text: string;
  readonly marks: string;
}

export interface Effect {
  readonly student: Student;
  readonly before: Mark;
  readonly after: Mark;
}

export function itemRule({ book, assignment }: Desk, { criterion, item, text, marks }: ItemChange): ItemRule {
  const rubric = book.rubrics.get(criterion);
  if (!rubric?.items.some(({ id }) => id === item)) throw new BadChange('The rubric has no such item.');
  const inCourse = assignment.scheme.find(({ id }) => id === criterion)?.items?.find(({ id }) => id === item);
  return {
    kind: 'rubric-item',
    criterion,
    item,
    text: required(text.trim(), 'Say what the item is for.'),
    marks: numberIn(marks.trim(), "An item's marks", -rubric.most, rubric.most),
    inCourse: inCourse && { text: inCourse.text, marks: inCourse.marks },
  };
}

/** The students to whose present work any marker has applied an item. */
export function holdersOf(desk: Desk, criterion: string, item: string): Student[] {
  return desk.marked.students.filter((student) =>
    desk
      .seenBy({}, student)
      .facts.rows.some(
        (row) =>
          row.fingerprint === student.facts.fingerprint &&
          row.rubric?.get(criterion)?.items.some(({ id }) => id === item),
      ),
  );
}

/** What a change to an item would do to everybody who has it. Nothing is saved. */
export function itemEffects(desk: Desk, rule: ItemRule): Effect[] {
  const { assignment, book } = desk;
  const holders = holdersOf(desk, rule.criterion, rule.item);
  const trial = new DeskBook(assignment, [
    ...holders.flatMap(({ id }) => book.entriesOf(id)),
    ...book.classRules,
    { ...rule, number: book.last + 1, time: 0 },
  ]);
  return holders.map((student) => ({
    student,
    before: desk.seenBy({}, student).mark(),
    after: markAgain(assignment, student, student.result, trial.addTo(student.facts, student.id)),
  }));
}
