const MB = 1024 * 1024;

/** What one student, and a whole download, may hand in. docs/lms.md states the main limits. */
export const LIMITS = {
  /** Archives inside archives, not counting the download itself. */
  archiveDepth: 3,
  folderDepth: 32,
  pathLength: 1024,
  /** In all of one student's archives, `node_modules` and the like included. */
  archiveEntries: 100_000,
  /** In one student's work, `node_modules` and the like not included. */
  entries: 5_000,
  unpackedBytes: 256 * MB,
  copies: 20,
  sourceFiles: 500,
  textFileBytes: MB,
  allSourceBytes: 4 * MB,
  pdfBytes: 50 * MB,
  pictureBytes: 10 * MB,
  /** In one document. */
  pictures: 50,
  /** Of one student's other files, searched for work that was put in the wrong place. */
  searchedBytes: 32 * MB,
  downloadEntries: 1_000_000,
  /** A download that is a tar has to be held in memory. A zip or a folder can be any size. */
  downloadTarBytes: 1024 * MB,
  metadataBytes: 200 * MB,
} as const;

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MB)} MB`;
}

/** Something handed in cannot be read. The message is a sentence for the instructor and the student. */
export class Unreadable extends Error {
  override readonly name: string = 'Unreadable';
}

/** There is more than one thing that the student may have meant to be marked. */
export class Undecided extends Unreadable {
  static readonly remedy =
    'To settle it, save just the files that are to be marked as fixed/<student_id>/, and add --replacements fixed.';
  override readonly name = 'Undecided';
}

/** Unlike other damage, this ends the reading of a student's work at once. */
export class OverLimit extends Unreadable {
  override readonly name = 'OverLimit';
}
