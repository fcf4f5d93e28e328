import { z } from 'zod';
import type { YamlFile } from '../basics/yaml-file';

export const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1),
);
const share = z.number().min(0).max(1, 'is a share from 0 to 1. Write 80% as 0.8.');
const percentage = z.number().min(0).max(100);
const days = z.int().min(0).max(3650);
const marksWording = 'must be a number of marks, or a share of the total such as 40%.';
export const marks = z.union(
  [z.number().min(0), z.string().regex(/^\d+(\.\d+)? ?%$/, marksWording)],
  marksWording,
);
const anyCase = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> =>
  z.preprocess((value) => (typeof value === 'string' ? value.toLowerCase() : value), schema) as z.ZodType<
    z.output<T>
  >;
export const flag = anyCase(
  z.union(
    [z.boolean(), z.stringbool({ truthy: ['yes', 'on'], falsy: ['no', 'off'] })],
    'must be true or false.',
  ),
);

const schema = z.strictObject({
  title: text,
  deadline: text.optional(),
  timezone: text.optional(),
  dateOrder: anyCase(z.enum(['day-first', 'month-first'])).optional(),
  late: z
    .strictObject({
      marksPerDay: marks.default(0),
      zeroAfterDays: days.optional(),
      longestExtensionDays: days.optional(),
      graceMinutes: z.number().min(0).default(0),
    })
    .optional(),
  attempt: anyCase(z.enum(['latest', 'last-on-time'])).default('latest'),
  bands: anyCase(
    z.union(
      [z.enum(['edinburgh', 'monash']), z.array(z.strictObject({ grade: text, from: percentage }))],
      'must be edinburgh, monash, or a list like [{ grade: Pass, from: 50 }, { grade: Fail, from: 0 }].',
    ),
  ).optional(),
  passMark: percentage.optional(),
  tiers: z
    .array(
      z.strictObject({ id: text, title: text.optional(), ceiling: marks, fulfilledAt: share.default(0.8) }),
    )
    .default([]),
  feedback: anyCase(z.enum(['marks', 'names', 'full'])).default('names'),
  qualifyAt: share.default(0.25),
  levels: z
    .record(z.string(), z.array(z.strictObject({ from: z.number().min(0), description: text })))
    .default({}),
  interview: z
    .union(
      [z.boolean(), z.enum(['all', 'each']), z.record(z.string(), z.array(text).min(1))],
      'must be all, each, or parts like { code: [design, style] }.',
    )
    .default(false),
  markers: z.array(text).default([]),
  anonymous: flag.default(false),
  moderation: z
    .strictObject({ sample: share.default(0), seed: z.int().default(1), near: percentage.default(2) })
    .prefault({}),
  voided: z
    .array(z.strictObject({ test: text, reason: text, marks: z.enum(['shared', 'given']).default('shared') }))
    .default([]),
  sitting: z.strictObject({ name: text, cap: marks.optional() }).default({ name: 'first' }),
  similarity: z.strictObject({ enabled: flag.default(true) }).prefault({}),
  namePattern: text.optional(),
  variants: z.array(text).default([]),
  limits: z
    .strictObject({
      cpuSeconds: z.number().positive().max(600).default(2),
      memoryMb: z.int().min(32).max(65536).default(512),
    })
    .prefault({}),
  documents: z.array(text).default([]),
  rescue: flag.default(true),
});

/** assignment.yaml as it is written, with the defaults filled in. */
export type Settings = YamlFile<z.output<typeof schema>>;

/** Every key of assignment.yaml: those above, and those that the checks add. */
export function settingsSchema(checks: readonly { readonly settings?: z.ZodRawShape }[]): typeof schema {
  return schema.extend(
    Object.assign({}, ...checks.map(({ settings }) => settings)),
  ) as unknown as typeof schema;
}

/** A setting that may be a number of marks or a percentage, in marks. */
export function inMarks(amount: number | string, total: number): number {
  return typeof amount === 'number' ? amount : Number(((parseFloat(amount) * total) / 100).toPrecision(12));
}
