import { z } from 'zod';
import { fingerprint } from '../../basics/file-name';
import { readExtension } from '../../course/extensions';
import type { Act } from '../../marking/desk/entry';
import { placeOf } from '../../marking/manual';
import type { Desk } from './desk';
import { itemRule, itemEffects } from './item-change';
import type { Student } from './marked-class';
import { BadChange, numberIn, readChange, required, typed, type Saved } from './typed';
import { requireInstructor, type Visitor } from './visitor';

const shape = z.object({ id: z.string().min(1).max(100) }).and(
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('adjustment'), student: z.string(), marks: typed, reason: typed }),
    z.object({
      kind: z.literal('override'),
      student: z.string(),
      criterion: z.string(),
      marks: typed,
      reason: typed,
    }),
    z.object({ kind: z.literal('extension'), student: z.string(), until: typed, reason: typed }),
    z.object({ kind: z.literal('scaling'), marker: z.string(), factor: typed, reason: typed }),
    z.object({ kind: z.literal('tolerance'), marks: typed }),
    /** `shown` stands for the students that the instructor was shown. */
    z.object({
      kind: z.literal('rubric-item'),
      criterion: z.string(),
      item: z.string(),
      text: typed,
      marks: typed,
      shown: z.string(),
    }),
  ]),
);
type Change = z.infer<typeof shape>;

const needsReason = 'Give a reason. The student is shown it.';

function refuseIfInTable(what: string, row: { file?: string; line?: number } | undefined): void {
  if (row?.file === undefined || row.line === undefined) return;
  throw new BadChange(
    `This ${what} is set in ${placeOf({ file: row.file, line: row.line, student: '' })}. Change it there.`,
  );
}

function override(
  desk: Desk,
  student: Student,
  { criterion, marks, reason }: Change & { kind: 'override' },
): Act {
  const about = { kind: 'override', student: student.id, criterion } as const;
  if (marks === '') return { ...about, marks: null, reason };
  const { scheme, total } = desk.assignment;
  const most = criterion === 'ceiling' ? total : scheme.find(({ id }) => id === criterion)?.marks;
  if (most === undefined) throw new BadChange(`The scheme has no criterion "${criterion}".`);
  refuseIfInTable(
    'override',
    student.facts.overrides.find((each) => each.criterion === criterion),
  );
  const given = numberIn(marks, `The marks for ${criterion}`, 0, Number(most.toFixed(2)));
  return { ...about, marks: given, reason: required(reason, needsReason) };
}

function extension(desk: Desk, student: Student, { until, reason }: Change & { kind: 'extension' }): Act {
  if (until !== '') refuseIfInTable('extension', student.facts.extension);
  const isDays = /^\d{1,4}( ?days?)?$/i.test(until);
  const cells = { days: isDays ? until : '', until: isDays ? '' : until, waive: until === '' ? 'no' : '' };
  const { policy } = desk.assignment;
  const refuse = (why: string): BadChange => new BadChange(`The extension: ${why}`);
  const time = readExtension({ ...cells, student: student.id }, policy, policy.dateOrder, refuse);
  return { kind: 'extension', student: student.id, until: time ?? null, reason };
}

function actFor(desk: Desk, visitor: Visitor, change: Change): Act {
  const { total, policy } = desk.assignment;
  switch (change.kind) {
    case 'adjustment': {
      const marks = change.marks === '' ? 0 : numberIn(change.marks, 'An adjustment', -total, total);
      const reason = marks === 0 ? change.reason : required(change.reason, needsReason);
      return {
        kind: 'adjustment',
        student: desk.studentOf(visitor, change.student).id,
        marks: marks || null,
        reason,
      };
    }
    case 'override':
      return override(desk, desk.studentOf(visitor, change.student), change);
    case 'extension':
      return extension(desk, desk.studentOf(visitor, change.student), change);
    case 'scaling': {
      if (!desk.markers.includes(change.marker))
        throw new BadChange(`There is no marker called "${change.marker}".`);
      const factor = change.factor === '' ? 1 : numberIn(change.factor, 'The factor', 0.1, 3);
      const reason = factor === 1 ? change.reason : required(change.reason, needsReason);
      return { kind: 'scaling', marker: change.marker, factor, reason };
    }
    case 'tolerance': {
      const marks = change.marks === '' ? 0 : numberIn(change.marks, 'The tolerance', 0, total);
      return { kind: 'tolerance', marks, inCourse: policy.moderation.tolerance };
    }
    case 'rubric-item': {
      const rule = itemRule(desk, change);
      if (shownAs(itemEffects(desk, rule)) !== change.shown)
        throw new BadChange('The students who have this item have changed. Look at the list again.');
      return rule;
    }
  }
}

/** Stands for a list of students that the instructor has been shown. */
export function shownAs(effects: readonly { readonly student: Student }[]): string {
  return fingerprint(effects.map(({ student }) => student.id));
}

/** Saves a change that only the instructor can make. */
export function rule(desk: Desk, visitor: Visitor, sent: unknown): Saved {
  requireInstructor(visitor);
  const change = readChange(shape, sent);
  desk.save(visitor, change.id, () => [actFor(desk, visitor, change)]);
  return {};
}
