import type { Arbitrary } from 'fast-check';
import { z } from 'zod';
import { didYouMean } from '../../basics/suggest';
import type { Plan } from '../job';

/** A mistake of the generators' author, as `file: what is wrong. What to do.` */
export class GeneratorFault extends Error {}

function aFunction<Signature>(): z.ZodType<Signature> {
  return z.custom<Signature>((value) => typeof value === 'function', 'a function');
}

const position = z.int('positions of arguments, from 0').min(0, 'positions of arguments, from 0');
const flag = z.boolean('true or false').default(false);

/** docs/examples.md says what each of these means. */
const schema = z.strictObject({
  args: z.custom<Arbitrary<unknown>>(
    (value) => typeof (value as Arbitrary<unknown> | undefined)?.generate === 'function',
    'a fast-check arbitrary, such as fc.tuple(fc.nat())',
  ),
  file: z.string('a path, as text').optional(),
  tries: z.int('a whole number from 1 to 1000').min(1, 'at least 1').max(1000, 'at most 1000').default(100),
  inTurn: z.array(position, 'a list').default([]),
  changes: flag,
  throws: flag,
  tidy: aFunction<(result: unknown) => unknown>().optional(),
  judge: aFunction<(result: unknown, args: unknown[], after: unknown[]) => unknown>().optional(),
  boards: z.array(z.union([position, z.literal('result')], "positions or 'result'"), 'a list').optional(),
  signs: z.record(z.string(), z.string('text for each value'), 'an object').default({}),
  marks: aFunction<(...args: unknown[]) => [number, number][]>().optional(),
});

/** How to call one function, and how to judge what it does. */
export interface Generator extends z.output<typeof schema> {
  readonly name: string;
  /** The source file that exports the function. */
  readonly file: string;
  /** For messages: the generator's own file and its name. */
  readonly place: string;
}

/** Checks one export of a file of generators. */
export function readGenerator(source: string, name: string, written: unknown, { exports }: Plan): Generator {
  const place = `${source}: ${name}`;
  const parsed = schema.safeParse(written);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    if (issue.code === 'unrecognized_keys') {
      const [key] = issue.keys;
      throw new GeneratorFault(
        `${place}: a generator has no "${key}".${didYouMean(key, Object.keys(schema.shape))}`,
      );
    }
    const what =
      issue.path.length > 0
        ? `${String(issue.path[0])} must be ${issue.message}`
        : 'each export must be a generator, such as { args: fc.tuple(fc.nat()) }';
    throw new GeneratorFault(`${place}: ${what}.`);
  }
  const files = Object.keys(exports).filter(
    (file) => exports[file].includes(name) && file === (parsed.data.file ?? file),
  );
  if (files.length === 0) {
    const suggestion = parsed.data.file ? '' : didYouMean(name, Object.values(exports).flat());
    throw new GeneratorFault(
      `${place}: a generator is named after its function, and the hidden suites import no ${parsed.data.file ?? 'file'} that exports this.${suggestion}`,
    );
  }
  if (files.length > 1)
    throw new GeneratorFault(
      `${place}: ${files.join(' and ')} export this name. Say which, with file: '${files[0]}'.`,
    );
  return { ...parsed.data, name, file: files[0], place };
}
