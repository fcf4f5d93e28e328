import { CATALOGUE } from './catalogue';

export type SlipKind = keyof typeof CATALOGUE;

/** A line of the student's code, with its text. */
export interface QuotedLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

/** A common mistake, found in the code. All its text stands in the student's files or the starter's, so it is safe to show. */
export interface Slip {
  readonly kind: SlipKind;
  readonly at?: QuotedLine;
  readonly name?: string;
  readonly other?: string;
  /** The compiler's or the error's own words, where they add something. */
  readonly error?: string;
  /** Set if it stopped a file from loading. */
  readonly whileLoading?: true;
  /** Set if it was found by reading the code, so that a failure may have another cause. */
  readonly isSuspect?: true;
}

const WHILE_LOADING = 'It happens as the file loads, so nothing in the file can run until it is mended.';

/** What happened, with no full stop, and what to do about it. */
export function slipWords(slip: Slip): { title: string; advice: string } {
  const [title, advice] = CATALOGUE[slip.kind].map((words) =>
    words.replace(
      /\{(name|other)(?:\|([^}]*))?\}/g,
      (_, key: 'name' | 'other', otherwise?: string) => slip[key] ?? otherwise ?? 'it',
    ),
  );
  return { title, advice: slip.whileLoading ? `${advice} ${WHILE_LOADING}` : advice };
}

/** The same for two failures with one cause. */
export function slipKey({ kind, at, name }: Slip): string {
  return at ? `${kind} ${at.file}:${at.line}` : `${kind} ${name}`;
}
