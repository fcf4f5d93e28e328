import { z } from 'zod';
import { Recent } from '../../../basics/recent';
import { Faulted } from '../../../boundary/fault';
import { MOST_NOTES, MOST_TESTS_A_FILE } from '../../../runtimes/tester/protocol';

const text = (longest: number): z.ZodType<string> => z.string().transform((value) => value.slice(0, longest));
const shown = z.object({
  text: text(4001),
  grid: z
    .array(z.array(text(20)).max(40))
    .max(40)
    .optional(),
});
const call = z.object({ name: text(80), args: z.array(shown).max(10) });
const printed = text(2000).optional();

const report = z.discriminatedUnion('op', [
  z.object({ op: z.literal('stop'), values: z.unknown(), printed }),
  z.object({
    op: z.literal('done'),
    tests: z
      .array(z.object({ titles: z.array(text(300)).max(30), body: z.string(), hasSetUp: z.boolean() }))
      .max(MOST_TESTS_A_FILE)
      .optional(),
    fault: z
      .object({
        cause: z.string(),
        message: text(4000),
        stack: text(4000).optional(),
        lacks: text(200).optional(),
        comparison: z.object({ actual: shown, expected: shown.optional() }).optional(),
      })
      .optional(),
    trace: z
      .object({
        notes: z.array(z.tuple([z.enum(['call', 'actual', 'expected']), z.int()])).max(MOST_NOTES),
        setUp: z.array(z.int()).max(MOST_NOTES),
      })
      .optional(),
    call: call.optional(),
    watched: z
      .object({
        breach: z
          .object({
            kind: z.enum(['changed', 'random', 'shape']),
            owner: text(80),
            call,
            problem: text(1000),
            rule: text(400).optional(),
            gaveUndefined: z.boolean(),
          })
          .optional(),
        choices: z.array(text(200)).max(100),
      })
      .optional(),
    printed,
  }),
]);

const counts = z.array(z.tuple([z.string(), z.array(z.tuple([z.int(), z.int(), z.int().min(0)]))]));

/** For each script, V8's ranges: where each starts, where it ends, and how often it ran. */
export type Counts = z.infer<typeof counts>;

function read<Value>(schema: z.ZodType<Value>, json: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** Each run against a mutant repeats most of the reports that the reference's run gave. */
const lately = new Recent<z.infer<typeof report> | undefined>(50);
const LONGEST_REMEMBERED = 100_000;

/** A student's tests share a context with their runner, so its reports are input to be checked. */
export function readReport(json: string): z.infer<typeof report> {
  const value =
    json.length > LONGEST_REMEMBERED ? read(report, json) : lately.get(json, () => read(report, json));
  if (value === undefined)
    throw new Faulted({ cause: 'forged-value', message: 'The test runner was tampered with.' });
  return value;
}

export function readCounts(json: string): Counts {
  return read(counts, json) ?? [];
}
