import { count } from '../../basics/words';
import type { Act } from '../../marking/desk/entry';
import { readWorkCopy } from '../../store/desk/work-copies';
import { causesOf } from './caseload';
import { judgedBy, type Change, type Marking } from './marker-change';
import { BadChange, required } from './typed';

export function lineComment(
  marking: Marking,
  { id, file, from, to, text }: Change & { kind: 'line-comment' },
): Act {
  // The copy of work that has since changed is gone, and the comment is kept for the record.
  const files = readWorkCopy(marking.desk.out, marking.student.facts.fingerprint ?? '')?.files ?? {};
  const isCurrent = marking.judged.fingerprint === marking.student.facts.fingerprint;
  if (isCurrent && !(Object.hasOwn(files, file) && from <= to && to <= files[file].split('\n').length))
    throw new BadChange('This work has no such lines.');
  const written = required(text, 'Write the comment first.');
  return { ...marking.judged, kind: 'line-comment', comment: id, place: { file, from, to }, text: written };
}

/** Each student gets it at the line where their own code has the cause. */
export function causeComments(
  { desk, visitor, notices }: Marking,
  { id, cause, text }: Change & { kind: 'cause-comment' },
): Act[] {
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
