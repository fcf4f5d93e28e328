import { DeskBook } from '../../marking/desk/desk-book';
import { isJudgement, type Entry } from '../../marking/desk/entry';
import type { Mark } from '../../marking/mark';
import type { Desk } from './desk';
import { markAgain, type Student } from './marked-class';
import { caseSeenBy, isInstructor, type Visitor } from './visitor';

export interface Step {
  readonly entry: Entry;
  /** The text of the item that it applied or took off, as it was then. */
  readonly item?: string;
  /** The mark that it would leave the present work with. */
  readonly mark: Mark;
}

/** What has been done to a student's mark, oldest first. A marker sees only what they did themselves. */
export function historyOf(desk: Desk, visitor: Visitor, student: Student): Step[] {
  const { assignment, book } = desk;
  const entries = [...book.entriesOf(student.id), ...book.classRules].sort((a, b) => a.number - b.number);
  const replay = new DeskBook(assignment);
  const markNow = (): Mark =>
    markAgain(
      assignment,
      student,
      student.result,
      caseSeenBy(visitor, student, replay.addTo(student.facts, student.id)),
    );
  const figures = ({ criteria, status }: Mark): string =>
    JSON.stringify([status, criteria.map(({ exact }) => exact)]);
  let before = markNow();
  return entries.flatMap((entry) => {
    replay.add(entry);
    const mark = markNow();
    const isAboutThem = 'student' in entry || figures(mark) !== figures(before);
    before = mark;
    if (!(isInstructor(visitor) ? isAboutThem : isJudgement(entry) && entry.by === visitor.marker)) return [];
    const items = entry.kind === 'item' ? replay.rubrics.get(entry.criterion)?.items : undefined;
    return { entry, mark, item: items?.find(({ id }) => 'item' in entry && id === entry.item)?.text };
  });
}
