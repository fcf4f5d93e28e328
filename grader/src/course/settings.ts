import { z } from 'zod';
import type { YamlFile } from '../basics/yaml-file';
import { VISIBILITIES } from './policy';
import { RUNNERS } from './project-shape';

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

const oneOrMore = <T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> =>
  z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(item));
const paths = oneOrMore(
  z
    .string()
    .trim()
    .min(1)
    .overwrite((path) => path.replace(/^(!?)\.\//, '$1')),
);
const globs = oneOrMore(
  z
    .string()
    .trim()
    .min(1)
    .overwrite((glob) => glob.replace(/^(!?)\.\//, '$1').replace(/\/$/, '/**')),
);

function isRegExp(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern));
  } catch {
    return false;
  }
}

const shape = z.strictObject({
  source: globs.describe("The student's code."),
  provided: globs.default([]).describe("The course's code beside it. The student's copy is never used."),
  tests: globs.describe('The files that are run as tests.'),
  testHelpers: globs
    .default(['**/{test,tests,spec,__tests__,__mocks__}/**'])
    .describe('Code that belongs with the tests, and is not run by itself.'),
  fixtures: globs.default([]).describe('Files that the code or the tests read.'),
  aliases: z
    .record(z.string(), oneOrMore(z.string()))
    .refine((aliases) => Object.keys(aliases).every(isRegExp), 'has a key that is not a regular expression.')
    .default({})
    .describe("Other names for files, written as in Jest's moduleNameMapper."),
  setup: paths.default([]).describe('The files that run before each suite.'),
  runner: anyCase(z.enum(RUNNERS)).default('jest').describe('What the tests were written for.'),
  mocking: z
    .strictObject({
      automock: flag,
      clearMocks: flag,
      resetMocks: flag,
      restoreMocks: flag,
      resetModules: flag,
      fakeTimers: z.record(z.string(), z.unknown()),
    })
    .partial()
    .optional()
    .describe("The runner's settings for mocks and timers, written as in Jest's configuration."),
  runSkipped: flag.default(false).describe('Whether tests that are marked as skipped are run.'),
});

const schema = z.strictObject({
  title: text.describe('What students and staff see the assignment called.'),
  deadline: text
    .optional()
    .describe(
      'When the work is due, such as 2027-03-12 12:00. It needs a timezone, unless it ends in its own.',
    ),
  timezone: text.optional().describe('The time zone of the course, such as Europe/London.'),
  dateOrder: anyCase(z.enum(['day-first', 'month-first']))
    .optional()
    .describe('How to read a date such as 03/04/2027.'),
  late: z
    .strictObject({
      marksPerDay: marks
        .default(0)
        .describe('Marks, or a share of the total such as 5%, lost for each day or part of one.'),
      zeroAfterDays: days.optional().describe('Work that is more days late than this gets 0.'),
      longestExtensionDays: days.optional().describe('A longer extension is refused.'),
      graceMinutes: z.number().min(0).default(0).describe('Work within this many minutes is on time.'),
    })
    .optional()
    .describe('What lateness costs.'),
  attempt: anyCase(z.enum(['latest', 'last-on-time']))
    .default('latest')
    .describe('Which attempt is marked, where a download has several.'),
  bands: anyCase(
    z.union(
      [z.enum(['edinburgh', 'monash']), z.array(z.strictObject({ grade: text, from: percentage }))],
      'must be edinburgh, monash, or a list like [{ grade: Pass, from: 50 }, { grade: Fail, from: 0 }].',
    ),
  )
    .optional()
    .describe('The grades: a named scale, or a list with the percentage at which each begins.'),
  passMark: percentage.optional().describe('The percentage that passes.'),
  tiers: z
    .array(
      z.strictObject({
        id: text,
        title: text.optional(),
        ceiling: marks.describe('The highest mark in this tier.'),
        fulfilledAt: share.default(0.8).describe('The share of its marks that opens the next tier.'),
      }),
    )
    .default([])
    .describe('Levels of work, lowest first. Each lifts the ceiling on the mark.'),
  feedback: anyCase(z.enum(['marks', 'names', 'examples', 'full']))
    .default('names')
    .describe(
      'What a student sees: marks only, the names of failed tests too, small examples from generators too, or full details with the hidden inputs.',
    ),
  appeal: text.optional().describe('How to appeal against a mark, for the end of the feedback.'),
  qualifyAt: share
    .default(0.25)
    .describe('The share of hidden tests that must pass before types, lint, coverage and structure count.'),
  levels: z
    .record(z.string(), z.array(z.strictObject({ from: z.number().min(0), description: text })))
    .default({})
    .describe('For each manual criterion, what the marker looks for from each mark upwards.'),
  rubric: z
    .record(
      z.string(),
      z.array(
        z.strictObject({
          id: text.optional().describe('What the desk knows it by. Without one, that is its text.'),
          text,
          marks: z.number().describe('The marks that it adds or, if negative, takes away.'),
        }),
      ),
    )
    .default({})
    .describe('For each manual criterion, the items that a marker can apply at the desk.'),
  interview: z
    .union(
      [z.boolean(), z.enum(['all', 'each']), z.record(z.string(), z.array(text).min(1))],
      'must be all, each, or parts like { code: [design, style] }.',
    )
    .default(false)
    .describe(
      'Scales marks by an interview: one for all criteria, one for each, or one for each named part.',
    ),
  markers: z
    .array(text)
    .default([])
    .describe('The tutors who share the marking. Each gets a worksheet and a pack.'),
  anonymous: flag.default(false).describe('Whether markers see codes in place of names.'),
  moderation: z
    .strictObject({
      sample: share.default(0).describe('The share of students who are marked twice.'),
      seed: z.int().default(1).describe('Another number draws another sample.'),
      near: percentage.default(2).describe('How many percentage points under a line count as near it.'),
      tolerance: z
        .number()
        .min(0)
        .optional()
        .describe("If the two marks for a criterion differ by no more than this, the first marker's stands."),
    })
    .prefault({})
    .describe('Second marking, and who counts as just under a line.'),
  voided: z
    .array(
      z.strictObject({
        test: text,
        reason: text,
        marks: z
          .enum(['shared', 'given'])
          .default('shared')
          .describe('Whether its marks are shared among the other tests, or given to everybody.'),
      }),
    )
    .default([])
    .describe('Hidden tests that no longer count.'),
  waived: z
    .array(text)
    .default([])
    .describe('Hidden tests that rightly pass on the starter, named as in select. Alone, they earn nothing.'),
  sitting: z
    .strictObject({ name: text, cap: marks.optional().describe('The highest mark in this sitting.') })
    .default({ name: 'first' })
    .describe('The sitting, such as a resit, and any cap on it. Each needs its own output folder.'),
  similarity: z
    .strictObject({ enabled: flag.default(true) })
    .prefault({})
    .describe('The search for submissions that are alike.'),
  namePattern: text
    .optional()
    .describe(
      'A regular expression for the names in a download, with the group id, and optionally name and file.',
    ),
  variants: z.array(text).default([]).describe('The variants of the scheme that are switched on.'),
  gradescope: z
    .strictObject({
      visibility: anyCase(z.enum(VISIBILITIES)).default('visible').describe('For all the results.'),
      criteria: z
        .record(z.string(), anyCase(z.enum(VISIBILITIES)))
        .default({})
        .describe('For each criterion that differs, by its id.'),
    })
    .optional()
    .describe('When Gradescope shows students their results.'),
  limits: z
    .strictObject({
      cpuSeconds: z.number().positive().max(600).default(2).describe('Seconds of CPU time.'),
      memoryMb: z.int().min(32).max(65536).default(512).describe('Megabytes of memory.'),
    })
    .prefault({})
    .describe('What the code may use in each test.'),
  documents: z
    .array(text)
    .default([])
    .describe('Written work to hand in: report takes report.md or report.pdf.'),
  shape: shape
    .optional()
    .describe("Where a project in its own layout keeps each kind of file, as globs from the project's top."),
  together: paths
    .optional()
    .describe(
      "The suites that run beside the code under the project's own runner, where a mark can be forged.",
    ),
  frozen: z
    .array(text)
    .default([])
    .describe("Provided files or folders of the starter for which the course's own copy is always used."),
  rescue: flag
    .default(true)
    .describe('Whether the rest of a file is marked when one declaration has a syntax error.'),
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
