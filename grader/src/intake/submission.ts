import type { Files } from '../basics/files';
import type { OwnDueDate, Timed } from './times';

/** A picture in a Markdown document. `reference` is the path by which the text shows it. */
export type Picture = { readonly reference: string; readonly sha256: string } & (
  | { readonly format: 'png' | 'jpg' | 'gif' | 'webp'; readonly read: () => Promise<Uint8Array> }
  | { readonly format: 'svg'; readonly base64: string }
);

/** Written work. `name` is as `documents:` lists it, and `file` adds the extension: `report.pdf`. */
export type Document =
  | {
      readonly format: 'markdown';
      readonly name: string;
      readonly file: string;
      readonly text: string;
      readonly pictures?: readonly Picture[];
    }
  | {
      readonly format: 'pdf';
      readonly name: string;
      readonly file: string;
      readonly sha256: string;
      /** Reads it from the download again, since a class's PDFs may not fit in memory together. */
      readonly read: () => Promise<Uint8Array>;
    };

/** The files that go with written work: each PDF, and the pictures in Markdown. */
export function attachmentsOf(documents: readonly Document[]): (Picture | (Document & { format: 'pdf' }))[] {
  return documents.flatMap<Picture | (Document & { format: 'pdf' })>((document) =>
    document.format === 'pdf' ? [document] : (document.pictures ?? []),
  );
}

/** What was found in one student's folder or archive. */
export interface Work {
  readonly state: 'received' | 'missing' | 'unreadable';
  /** Why it is `unreadable`, as a sentence. */
  readonly reason?: string;
  /** `src/…` and `test/…`, spelt as in the starter, and decoded. Empty unless `received`. */
  readonly files: Files;
  readonly documents: readonly Document[];
  /** The assignment's functions and classes that are still to be written. */
  readonly stubs?: readonly string[];
  /** What else may hold this student's work, and was not marked. It matters beside a stub or a zero. */
  readonly otherWork?: readonly string[];
  /** What was put right or left out on the way in, each as a sentence. Fit for the student to read. */
  readonly notes: readonly string[];
  /** Matters that a person must look into, such as work that matches nobody on the roster. Not for the student. */
  readonly attention: readonly string[];
}

/** One student. Each member of a group has their own, with the same work. */
export interface Submission extends Work, Timed {
  /** Unique in the class, and any text at all: never use it as a file name or an object key. */
  readonly id: string;
  /** Empty when neither the download nor the roster gives one. */
  readonly name: string;
  /** The student's other ids, such as a student number, login or email address. */
  readonly aliases: readonly string[];
  readonly ownDueDate?: OwnDueDate;
  /** The LMS's own verdict, where it gives one. */
  readonly flaggedLate?: boolean;
  readonly group?: string;
  /** From the roster's columns of these names. */
  readonly section?: string;
  readonly marker?: string;
  /** The line of the student's row in the roster. */
  readonly rosterLine?: number;
  /** The name that the LMS gave the work in its download, by which it knows the feedback for it. */
  readonly lmsName?: string;
}
