import { z } from 'zod';
import { parseNumber } from '../../basics/numbers';

/** A change that would be refused however often it was sent. */
export class BadChange extends Error {}

const LONGEST_TEXT = 10_000;

/** A field of a form. */
export const typed = z
  .string()
  .max(LONGEST_TEXT, `Keep it under ${LONGEST_TEXT} characters.`)
  .transform((text) => text.replace(/\r\n?/g, '\n').trim());

/** What came of a change, beyond its being saved. */
export interface Saved {
  readonly notice?: string;
}

export function readChange<Change>(shape: z.ZodType<Change>, sent: unknown): Change {
  const parsed = shape.safeParse(sent);
  if (parsed.success) return parsed.data;
  const tooLong = parsed.error.issues.find(({ code }) => code === 'too_big');
  throw new BadChange(tooLong?.message ?? 'The desk does not understand this change. Load the page again.');
}

export function numberIn(text: string, what: string, least: number, most: number): number {
  const number = parseNumber(text.replace(/^\+/, '').replace(/^[−–]/, '-'));
  if (number === undefined || number < least || number > most)
    throw new BadChange(`${what} must be a number from ${least} to ${most}, and not "${text}".`);
  return number;
}

export function required(text: string, message: string): string {
  if (text === '') throw new BadChange(message);
  return text;
}
