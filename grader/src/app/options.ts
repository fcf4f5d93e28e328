import path from 'node:path';
import { z } from 'zod';
import { InputError } from '../basics/input-error';
import { didYouMean } from '../basics/suggest';

export interface Cancellable {
  /** Stops the call, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export const text = z.string('text');
/** It is made absolute at once, so the caller may change folder while the call runs. */
export const place = z.string('a path, as text').transform((typed) => path.resolve(typed));
export const flag = z.boolean('true or false');
export const jobs = z.int('a whole number from 1 up').min(1, 'a whole number from 1 up');
export const signal = z.instanceof(AbortSignal, { error: 'an AbortSignal' });

/** As on the command line, an option that can be repeated may be given once. An empty list is no option. */
export function repeated(item: z.ZodType<string>): z.ZodType<string[] | undefined> {
  return z
    .preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(item, 'a list'))
    .transform((items) => (items.length > 0 ? items : undefined));
}

export function callback<Event>(): z.ZodType<(event: Event) => void> {
  return z.custom<(event: Event) => void>((value) => typeof value === 'function', 'a function');
}

/** Checks a call's options, since JavaScript has no compiler to do it. A misspelt one is refused, and never ignored. */
export function checkOptions<Schema extends z.ZodObject>(
  call: string,
  schema: Schema,
  options: unknown,
): z.output<Schema> {
  const parsed = schema.strict().safeParse(options);
  if (parsed.success) return parsed.data as z.output<Schema>;
  const faults = parsed.error.issues.map((issue) => {
    if (issue.code === 'unrecognized_keys')
      return `there is no option "${issue.keys[0]}".${didYouMean(issue.keys[0], Object.keys(schema.shape))}`;
    return issue.path.length === 0
      ? 'the options must be an object.'
      : `${String(issue.path[0])} must be ${issue.message}.`;
  });
  throw new InputError(faults.map((fault) => `${call}: ${fault}`).join('\n'));
}
