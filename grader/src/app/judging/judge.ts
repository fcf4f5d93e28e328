import type { Act } from '../../marking/desk/entry';
import type { Rubric } from '../../marking/desk/rubric';
import { readCell, rangeOf, type Column } from '../../marking/manual';
import { sheetColumns } from '../../marking/score-criterion';
import type { Desk } from './desk';
import { causeComments, lineComment } from './line-comments';
import { besideOthers, changeShape, judgedBy, standing, type Change, type Marking } from './marker-change';
import { BadChange, numberIn, readChange, required, type Saved } from './typed';
import { requireInstructor, type Visitor } from './visitor';

const MOST_ITEMS = 100;

function columnFor({ desk }: Marking, criterion: string): Column {
  const column = sheetColumns(desk.assignment).find(({ name }) => name === criterion);
  if (column === undefined) throw new BadChange(`People do not mark "${criterion}".`);
  return column;
}

function readValue(marking: Marking, criterion: string, text: string): number | 'absent' | undefined {
  const value = readCell(text, columnFor(marking, criterion));
  return value !== undefined && /^absent$/i.test(text) ? 'absent' : value;
}

function valueFor(marking: Marking, criterion: string, text: string): number | 'absent' | null {
  const [range, value] = [rangeOf(columnFor(marking, criterion)), readValue(marking, criterion, text)];
  if (text !== '' && value === undefined)
    throw new BadChange(`${criterion} must be ${range}, and not "${text}".`);
  return value ?? null;
}

function rubricFor({ desk }: Marking, criterion: string): Rubric {
  const rubric = desk.book.rubrics.get(criterion);
  if (rubric === undefined) throw new BadChange(`"${criterion}" has no rubric.`);
  return rubric;
}

/** Comments on lines are left behind, since the lines have moved. */
function carriedOver(marking: Marking): Act[] {
  const { desk, visitor, student, judged } = marking;
  const earlier = desk
    .ownJudgements(visitor, student)
    .findLast(([first]) => first.fingerprint !== judged.fingerprint);
  if (earlier === undefined || standing(marking).length > 0) return [];
  return earlier
    .filter(({ kind }) => kind !== 'line-comment')
    .map(({ number, time, by, ...act }) => ({ ...act, ...judged }));
}

function actsFor(marking: Marking, change: Change): Act[] {
  const { judged, visitor, desk } = marking;
  switch (change.kind) {
    case 'value': {
      const { criterion } = change;
      const value = valueFor(marking, criterion, change.value);
      // The page may hold the mark as it was typed, such as `12/16`.
      const was = change.was && String(readValue(marking, criterion, change.was));
      return [besideOthers(marking, { ...judged, kind: 'value', criterion, value }, was)];
    }
    case 'settle': {
      requireInstructor(visitor);
      const { criterion, text } = change;
      const agreed = { ...judged, role: 'agreed', criterion } as const;
      // The mark that is typed here is the whole of it, so any items that the instructor had applied come off.
      const items = standing({ ...marking, judged: agreed }).filter(
        (act) => act.kind === 'item' && act.criterion === criterion,
      );
      return [
        ...items.flatMap((act): Act[] =>
          act.kind === 'item' ? [{ ...agreed, kind: 'item', item: act.item, applied: false }] : [],
        ),
        { ...agreed, kind: 'value', value: valueFor(marking, criterion, change.value) },
        ...(text === '' ? [] : [{ ...agreed, kind: 'comment', text } as const]),
      ];
    }
    case 'item': {
      const { criterion, item, applied } = change;
      if (!rubricFor(marking, criterion).items.some(({ id }) => id === item) && applied)
        throw new BadChange('The rubric no longer has this item.');
      return [{ ...judged, kind: 'item', criterion, item, applied }];
    }
    case 'new-item': {
      const { criterion, id: item } = change;
      const { most, items } = rubricFor(marking, criterion);
      const text = required(change.text, 'Say what the item is for.');
      if (items.some((each) => each.text === text)) throw new BadChange('The rubric has this item already.');
      if (items.length >= MOST_ITEMS)
        throw new BadChange(`A criterion can have at most ${MOST_ITEMS} items.`);
      const marks = numberIn(change.marks, "An item's marks", -most, most);
      return [
        { kind: 'rubric-item', criterion, item, text, marks },
        { ...judged, kind: 'item', criterion, item, applied: true },
      ];
    }
    case 'comment': {
      const { criterion, text } = change;
      if (criterion !== '' && !desk.book.rubrics.has(criterion))
        throw new BadChange(`People do not mark "${criterion}".`);
      return [besideOthers(marking, { ...judged, kind: 'comment', criterion, text }, change.was)];
    }
    case 'line-comment':
      return [lineComment(marking, change)];
    case 'edit-comment': {
      const { comment, text } = change;
      const isIt = (act: Act): boolean =>
        act.kind === 'line-comment' && act.comment === comment && act.fingerprint === judged.fingerprint;
      const old = desk.book
        .entriesOf(judged.student)
        .findLast((act) => act.by === visitor.marker && isIt(act));
      if (old?.kind !== 'line-comment') throw new BadChange('You have no such comment.');
      return [
        besideOthers(
          marking,
          { ...judged, kind: 'line-comment', comment, place: old.place, text },
          change.was,
        ),
      ];
    }
    case 'cause-comment':
      return causeComments(marking, change);
    case 'carry-over':
      return carriedOver(marking);
  }
}

/** Saves a marker's change to one student's marks or comments. */
export function judge(desk: Desk, visitor: Visitor, key: string, sent: unknown): Saved {
  desk.studentOf(visitor, key);
  const change = readChange(changeShape, sent);
  const notices: string[] = [];
  desk.save(visitor, change.id, () => {
    const student = desk.studentOf(visitor, key);
    if (change.fingerprint !== student.facts.fingerprint)
      notices.push(
        'This work has changed since the page was drawn, so the change is held. Load the page again.',
      );
    const judged = judgedBy(visitor, student, change.fingerprint);
    return actsFor({ desk, visitor, student, judged, notices }, change);
  });
  return { notice: notices.join(' ') || undefined };
}
