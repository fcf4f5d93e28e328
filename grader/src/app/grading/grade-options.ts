import { z } from 'zod';
import type { Layers } from '../../sandbox/layers';
import { callback, flag, jobs, place, repeated, signal, text, type Cancellable } from '../options';

/** The options of `playmark grade`. A relative path starts at the current folder. */
export interface GradeOptions extends Cancellable {
  /** A folder of submissions, or a download from an LMS. By default, the course's sample class. */
  readonly submissions?: string;
  /** By default, it is told from the submitted file names. */
  readonly assignment?: string;
  /** By default, the current folder if it is a course, and otherwise the kit. */
  readonly course?: string;
  /** By default, `reports/<assignment>-<name of the submissions>`. */
  readonly out?: string;
  readonly roster?: string;
  /** Markers' sheets, or folders of them, that are kept outside `markers/`. */
  readonly manual?: string | readonly string[];
  readonly overrides?: string;
  readonly extensions?: string;
  /** A folder of work to mark in place of what is in the download. */
  readonly replacements?: string;
  /** Earlier years' submissions, to compare with. */
  readonly archive?: string | readonly string[];
  /** The gradebook's column to fill in, if the title does not tell. */
  readonly column?: string;
  /** Regrades these students, and keeps everybody else's last result. */
  readonly student?: string | readonly string[];
  /** How many submissions to examine at once. By default, one for each core. */
  readonly jobs?: number;
  /** `false` is `--no-cache`. */
  readonly cache?: boolean;
  /** A Redis URL. With it, the work goes to `playmark worker` processes. */
  readonly queue?: string;
  readonly requireSandbox?: boolean;
  /** Runs the suites under `together` where there is no bubblewrap. Students' code can then do whatever you can. */
  readonly uncontained?: boolean;
  /** Repeats the options of the last run in the output folder, with these on top. */
  readonly again?: boolean;
  /** Names options of an earlier run, such as `roster`, that are left out on purpose. */
  readonly without?: string | readonly string[];
  readonly onProgress?: (progress: GradeProgress) => void;
}

/** Another process, or another call, is writing in the output folder. This one goes on when that has finished. */
export interface Waiting {
  readonly kind: 'waiting';
  readonly out: string;
  readonly pid: number;
}

/** The steps of a run, in order. */
export type GradeProgress =
  | Waiting
  /** Everything has been read, and the solution is now run against the hidden suites. */
  | { readonly kind: 'started'; readonly title: string; readonly students: number; readonly sandbox: Layers }
  /** Sent with `done` at 0, and then once for each student who handed in readable work. */
  | { readonly kind: 'examining'; readonly done: number; readonly total: number; readonly cached: number }
  | { readonly kind: 'writing' };

const repeatedOptions = [
  'submissions',
  'course',
  'roster',
  'manual',
  'overrides',
  'extensions',
  'replacements',
  'archive',
  'column',
  'student',
  'jobs',
  'cache',
  'queue',
  'requireSandbox',
  'uncontained',
  'desk',
] as const;

/** An option's name, as the library or the command spells it. */
const optionName = text
  .transform((name) => name.replace(/^(--)?(no-)?/, '').replace('-sandbox', 'Sandbox'))
  .pipe(z.enum(repeatedOptions, 'the name of an option, such as roster'));

export const gradeSchema = z
  .object({
    submissions: place,
    assignment: text,
    course: place,
    out: place,
    roster: place,
    manual: repeated(place),
    overrides: place,
    extensions: place,
    replacements: place,
    archive: repeated(place),
    column: text,
    student: repeated(text),
    jobs,
    cache: flag,
    queue: text,
    requireSandbox: flag,
    uncontained: flag,
    again: flag,
    without: repeated(optionName),
    signal,
    onProgress: callback<GradeProgress>(),
  })
  .partial();

/** The options once they are checked. Every path is absolute. */
export type CheckedOptions = z.output<typeof gradeSchema>;
