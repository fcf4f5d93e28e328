import { z } from 'zod';
import { count } from '../../basics/words';
import { subjectOf, type Act, type Judgement } from '../../marking/desk/entry';
import type { Rubric } from '../../marking/desk/rubric';
import { readCell, rangeOf, type Column } from '../../marking/manual';
import { sheetColumns } from '../../marking/score-criterion';
import { readWorkCopy } from '../../store/desk/work-copies';
import { causesOf } from './caseload';
import type { Desk } from './desk';
import type { Student } from './marked-class';
import { BadChange, numberIn, readChange, required, typed, type Saved } from './typed';
import { requireInstructor, roleFor, type Visitor } from './visitor';

const line = z.coerce.number().int().min(1);
const MOST_ITEMS = 100;

/** `fingerprint` is of the work that the page showed, and `was` is what the field held when it was drawn. */
const shape = z.object({ id: z.string().min(1).max(100), fingerprint: z.string().max(100), was: typed.optional() }).and(
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('value'), criterion: z.string(), value: typed }),
    z.object({ kind: z.literal('settle'), criterion: z.string(), value: typed, text: typed.default('') }),
    z.object({ kind: z.literal('item'), criterion: z.string(), item: z.string(), applied: z.boolean() }),
    z.object({ kind: z.literal('new-item'), criterion: z.string(), text: typed, marks: typed }),
    z.object({ kind: z.literal('comment'), criterion: z.string(), text: typed }),
    z.object({ kind: z.literal('line-comment'), file: z.string(), from: line, to: line, text: typed }),
    z.object({ kind: z.literal('edit-comment'), comment: z.string(), text: typed }),
    z.object({ kind: z.literal('cause-comment'), cause: z.string(), text: typed }),
    z.object({ kind: z.literal('carry-over') }),
  ]),
);
type Change = z.infer<typeof shape>;
type Judged = Pick<Judgement, 'student' | 'fingerprint' | 'role'>;

interface Marking {
  readonly desk: Desk;
  readonly visitor: Visitor;
  readonly student: Student;
  readonly judged: Judged;
  readonly notices: string[];
}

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
  if (text !== '' && value === undefined) throw new BadChange(`${criterion} must be ${range}, and not "${text}".`);
  return value ?? null;
}

function rubricFor({ desk }: Marking, criterion: string): Rubric {
  const rubric = desk.book.rubrics.get(criterion);
  if (rubric === undefined) throw new BadChange(`"${criterion}" has no rubric.`);
  return rubric;
}

function standing({ desk, visitor, student, judged }: Marking): readonly Judgement[] {
  const versions = desk.ownJudgements(visitor, student, judged.role);
  return versions.find(([first]) => first.fingerprint === judged.fingerprint) ?? [];
}

/** Two people may hold one link. If the other has changed a field meanwhile, both comments stay, or the later mark. */
function besideOthers(marking: Marking, act: Judgement, was: string | undefined): Judgement {
  const said = (each?: Judgement): string => String(each && 'text' in each ? each.text : each?.kind === 'value' ? (each.value ?? '') : '');
  const theirs = said(standing(marking).find((each) => subjectOf(each) === subjectOf(act)));
  if (was === undefined || [was, said(act), ''].includes(theirs)) return act;
  if (!('text' in act)) {
    marking.notices.push(`Somebody else with this link gave ${theirs} while you were marking. Yours stands, and theirs is in the history.`);
    return act;
  }
  marking.notices.push('Somebody else with this link wrote here while you were writing. Both comments are kept.');
  return { ...act, text: `${theirs}\n\n${act.text}`.trim() };
}

function lineComment(marking: Marking, { id, file, from, to, text }: Change & { kind: 'line-comment' }): Act {
  // The copy of work that has since changed is gone, and the comment is kept for the record.
  const files = readWorkCopy(marking.desk.out, marking.student.facts.fingerprint ?? '')?.files ?? {};
  const isCurrent = marking.judged.fingerprint === marking.student.facts.fingerprint;
  if (isCurrent && !(Object.hasOwn(files, file) && from <= to && to <= files[file].split('\n').length))
    throw new BadChange('This work has no such lines.');
  const written = required(text, 'Write the comment first.');
  return { ...marking.judged, kind: 'line-comment', comment: id, place: { file, from, to }, text: written };
}

/** Each student gets it at the line where their own code has the cause. */
function causeComments({ desk, visitor, notices }: Marking, { id, cause, text }: Change & { kind: 'cause-comment' }): Act[] {
  const sharing = desk.caseloadOf(visitor).sharing(cause);
  if (sharing.length === 0) throw new BadChange('None of your students has this cause now.');
  required(text, 'Write the comment first.');
  notices.push(`The comment has gone to ${count(sharing.length, 'student')}.`);
  return sharing.map((student) => {
    const place = causesOf(desk.assignment, student).find(({ key }) => key === cause)?.place;
    return {
      ...judgedBy(visitor, student, student.facts.fingerprint ?? ''),
      kind: 'line-comment',
      comment: id,
      place: place && { file: place.file, from: place.line, to: place.line },
      text,
    };
  });
}

/** Comments on lines are left behind, since the lines have moved. */
function carriedOver(marking: Marking): Act[] {
  const { desk, visitor, student, judged } = marking;
  const earlier = desk.ownJudgements(visitor, student).findLast(([first]) => first.fingerprint !== judged.fingerprint);
  if (earlier === undefined || standing(marking).length > 0) return [];
  return earlier.filter(({ kind }) => kind !== 'line-comment').map(({ number, time, by, ...act }) => ({ ...act, ...judged }));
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
      const items = standing({ ...marking, judged: agreed }).filter((act) => act.kind === 'item' && act.criterion === criterion);
      return [
        ...items.flatMap((act): Act[] => (act.kind === 'item' ? [{ ...agreed, kind: 'item', item: act.item, applied: false }] : [])),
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
      if (items.length >= MOST_ITEMS) throw new BadChange(`A criterion can have at most ${MOST_ITEMS} items.`);
      const marks = numberIn(change.marks, "An item's marks", -most, most);
      return [
        { kind: 'rubric-item', criterion, item, text, marks },
        { ...judged, kind: 'item', criterion, item, applied: true },
      ];
    }
    case 'comment': {
      const { criterion, text } = change;
      if (criterion !== '' && !desk.book.rubrics.has(criterion)) throw new BadChange(`People do not mark "${criterion}".`);
      return [besideOthers(marking, { ...judged, kind: 'comment', criterion, text }, change.was)];
    }
    case 'line-comment':
      return [lineComment(marking, change)];
    case 'edit-comment': {
      const { comment, text } = change;
      const isIt = (act: Act): boolean => act.kind === 'line-comment' && act.comment === comment && act.fingerprint === judged.fingerprint;
      const old = desk.book.entriesOf(judged.student).findLast((act) => act.by === visitor.marker && isIt(act));
      if (old?.kind !== 'line-comment') throw new BadChange('You have no such comment.');
      return [besideOthers(marking, { ...judged, kind: 'line-comment', comment, place: old.place, text }, change.was)];
    }
    case 'cause-comment':
      return causeComments(marking, change);
    case 'carry-over':
      return carriedOver(marking);
  }
}

function judgedBy(visitor: Visitor, student: Student, fingerprint: string): Judged {
  return { student: student.id, fingerprint, role: roleFor(visitor, student) ?? 'second' };
}

/** Saves a marker's change to one student's marks or comments. */
export function judge(desk: Desk, visitor: Visitor, key: string, sent: unknown): Saved {
  desk.studentOf(visitor, key);
  const change = readChange(shape, sent);
  const notices: string[] = [];
  desk.save(visitor, change.id, () => {
    const student = desk.studentOf(visitor, key);
    if (change.fingerprint !== student.facts.fingerprint)
      notices.push('This work has changed since the page was drawn, so the change is held. Load the page again.');
    const judged = judgedBy(visitor, student, change.fingerprint);
    return actsFor({ desk, visitor, student, judged, notices }, change);
  });
  return { notice: notices.join(' ') || undefined };
}
