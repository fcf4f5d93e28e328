import type { Files } from '../basics/files';
import type { Document } from '../intake/submission';

/** One side of a comparison. A group's work joins once, under its first member's id. */
export interface Party {
  readonly kind: 'student' | 'reference' | 'archive';
  /** A student's id, `(reference)`, `(alternative NAME)`, or `ARCHIVE/ID`. */
  readonly id: string;
  readonly name: string;
  /** The files under `src/`. */
  readonly files: Files;
  readonly documents: readonly Document[];
}

/** For each file, the lines that the other side has too. */
export type SharedLines = readonly { readonly file: string; readonly lines: readonly number[] }[];

export interface Lines {
  readonly file: string;
  readonly from: number;
  readonly to: number;
}

/** A passage of one work, and the passage of the other that it is like. */
export interface Match {
  readonly a: Lines;
  readonly b: Lines;
}

export interface Pair<Side = Party> {
  /** Always a student of this class. */
  readonly a: Side;
  readonly b: Side;
  /** From 0 to 1, to three decimals. */
  readonly similarity: number;
  /** Only for the pairs that are shown side by side. */
  readonly shared?: { readonly a: SharedLines; readonly b: SharedLines; readonly matches: readonly Match[] };
}

export interface Similarity {
  /** The highest first. */
  readonly pairs: readonly Pair[];
  /** Lines for the summary of a run. */
  readonly summary: readonly string[];
}

/** Pairs below this are not listed, and those from `CLOSE` up are counted in the summary. */
export const LISTED = 0.25;
export const CLOSE = 0.8;
