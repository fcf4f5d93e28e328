import { z } from 'zod';

/** A marker's judgement of one piece of work. A later one of the same kind and subject takes its place. */
const judged = {
  student: z.string(),
  fingerprint: z.string(),
  role: z.enum(['first', 'second', 'agreed']),
};

const judgement = z.discriminatedUnion('kind', [
  /** A level or a typed mark, or an interview's share. `null` clears it. */
  z.object({
    ...judged,
    kind: z.literal('value'),
    criterion: z.string(),
    value: z.union([z.number(), z.literal('absent'), z.null()]),
  }),
  z.object({
    ...judged,
    kind: z.literal('item'),
    criterion: z.string(),
    item: z.string(),
    applied: z.boolean(),
  }),
  /** The criterion is '' for the whole work. */
  z.object({ ...judged, kind: z.literal('comment'), criterion: z.string(), text: z.string() }),
  /** `comment` names it, so that it can be edited. No text removes it, and one with no place is on the whole work. */
  z.object({
    ...judged,
    kind: z.literal('line-comment'),
    comment: z.string(),
    place: z.object({ file: z.string(), from: z.int(), to: z.int() }).optional(),
    text: z.string(),
  }),
]);

/** The instructor's word on one student, whatever they hand in. `null` takes it back. */
const ruling = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('adjustment'),
    student: z.string(),
    marks: z.number().nullable(),
    reason: z.string(),
  }),
  z.object({
    kind: z.literal('override'),
    student: z.string(),
    criterion: z.string(),
    marks: z.number().nullable(),
    reason: z.string(),
  }),
  z.object({
    kind: z.literal('extension'),
    student: z.string(),
    until: z.union([z.number(), z.literal('waived'), z.null()]),
    reason: z.string(),
  }),
]);

/** What can move many students' marks. */
const classRule = z.discriminatedUnion('kind', [
  /** Adds an item, or changes one. `inCourse` is how the course had it then, if it is the course's. */
  z.object({
    kind: z.literal('rubric-item'),
    criterion: z.string(),
    item: z.string(),
    text: z.string(),
    marks: z.number(),
    inCourse: z.object({ text: z.string(), marks: z.number() }).optional(),
  }),
  z.object({ kind: z.literal('scaling'), marker: z.string(), factor: z.number(), reason: z.string() }),
  z.object({ kind: z.literal('tolerance'), marks: z.number(), inCourse: z.number().optional() }),
]);

export const actShape = z.union([judgement, ruling, classRule]);

export type Judgement = z.infer<typeof judgement>;
export type Ruling = z.infer<typeof ruling>;
export type ClassRule = z.infer<typeof classRule>;
/** One thing that somebody did at the desk. */
export type Act = Judgement | Ruling | ClassRule;

/** An act as it is kept. None is ever changed or deleted. */
export type Entry<Kind extends Act = Act> = Kind & {
  /** It counts up from 1, in the order of saving. */
  readonly number: number;
  readonly time: number;
  /** The marker's name. Absent for the instructor. */
  readonly by?: string;
};

export function isJudgement<Any extends Act>(act: Any): act is Any & Judgement {
  return 'role' in act;
}

/** What a judgement is about. Of one marker's judgements with the same subject, the last stands. */
export function subjectOf(act: Judgement): string {
  const about =
    act.kind === 'line-comment' ? [act.comment] : [act.criterion, act.kind === 'item' && act.item];
  return JSON.stringify([act.kind, ...about]);
}
