import { z } from 'zod';
import { subjectOf, type Judgement } from '../../marking/desk/entry';
import type { Desk } from './desk';
import type { Student } from './marked-class';
import { typed } from './typed';
import { roleFor, type Visitor } from './visitor';

const line = z.coerce.number().int().min(1);

/** `fingerprint` is of the work that the page showed, and `was` is what the field held when it was drawn. */
export const changeShape = z
  .object({ id: z.string().min(1).max(100), fingerprint: z.string().max(100), was: typed.optional() })
  .and(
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
export type Change = z.infer<typeof changeShape>;
export type Judged = Pick<Judgement, 'student' | 'fingerprint' | 'role'>;

/** One change, as it is being turned into judgements. */
export interface Marking {
  readonly desk: Desk;
  readonly visitor: Visitor;
  readonly student: Student;
  readonly judged: Judged;
  readonly notices: string[];
}

export function judgedBy(visitor: Visitor, student: Student, fingerprint: string): Judged {
  return { student: student.id, fingerprint, role: roleFor(visitor, student) ?? 'second' };
}

export function standing({ desk, visitor, student, judged }: Marking): readonly Judgement[] {
  const versions = desk.ownJudgements(visitor, student, judged.role);
  return versions.find(([first]) => first.fingerprint === judged.fingerprint) ?? [];
}

/** Two people may hold one link. If the other has changed a field meanwhile, both comments stay, or the later mark. */
export function besideOthers(marking: Marking, act: Judgement, was: string | undefined): Judgement {
  const said = (each?: Judgement): string =>
    String(each && 'text' in each ? each.text : each?.kind === 'value' ? (each.value ?? '') : '');
  const theirs = said(standing(marking).find((each) => subjectOf(each) === subjectOf(act)));
  if (was === undefined || [was, said(act), ''].includes(theirs)) return act;
  if (!('text' in act)) {
    marking.notices.push(
      `Somebody else with this link gave ${theirs} while you were marking. Yours stands, and theirs is in the history.`,
    );
    return act;
  }
  marking.notices.push(
    'Somebody else with this link wrote here while you were writing. Both comments are kept.',
  );
  return { ...act, text: `${theirs}\n\n${act.text}`.trim() };
}
