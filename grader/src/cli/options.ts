import { InvalidArgumentError } from 'commander';

/** Parses an option such as `--jobs 4`. */
export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text) || Number(text) < 1)
    throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(text);
}
