import { InputError } from '../basics/input-error';
import { didYouMean } from '../basics/suggest';
import { oneLine } from '../basics/terminal-text';

export const CHECK_FLAGS = {
  all: 'show everything, even if it does not fit the window',
  hint: 'add a hint for the next thing to mend',
  watch: 'run again after every save',
  mutate: 'make small changes to your code, and show those that your tests miss',
} as const;

export type CheckOptions = { readonly [Flag in keyof typeof CHECK_FLAGS]?: boolean } & {
  /** The one function or class to look at. */
  readonly name?: string;
};

export const CHECK_HELP = [
  'Runs the public tests and your own, checks types and style, and shows the next',
  'thing to mend.',
  '',
  '  npm run check                 all of your work',
  '  npm run check -- NAME         one function: each test, and all that it prints',
  '  npm run check -- --FLAG       with any of these',
  '',
  ...Object.entries(CHECK_FLAGS).map(([flag, what]) => `  --${flag.padEnd(8)}${what}`),
  '',
  'The -- on its own is needed, or npm keeps the flag for itself.',
].join('\n');

export function readCheckOptions(words: readonly string[]): CheckOptions {
  const known = Object.keys(CHECK_FLAGS).map((flag) => `--${flag}`);
  const [flags, names] = [true, false].map((isFlag) =>
    words.filter((word) => word.startsWith('-') === isFlag),
  );
  const stray = flags.find((flag) => !known.includes(flag));
  if (stray !== undefined)
    throw new InputError(`"${oneLine(stray)}" is not understood.${didYouMean(stray, [...known, '--help'])}`);
  if (names.length > 1) throw new InputError('Name one function at a time, as in: npm run check -- NAME');
  return { ...Object.fromEntries(flags.map((flag) => [flag.slice(2), true])), name: names[0] };
}
