import type { z } from 'zod';
import type { InputError } from '../basics/input-error';
import type { Materials } from './assignment';
import type { CheckKind, CheckSettings, MarkedKind } from './check-kind';
import type { Criterion } from './scheme';
import type { Settings } from './settings';

/** An assignment as it is being read. */
export interface Draft {
  readonly settings: Settings;
  /** Every row of scheme.csv, whichever variants are on. */
  readonly rows: readonly Criterion[];
  /** The rows that are switched on. */
  readonly scheme: readonly Criterion[];
  readonly total: number;
  readonly materials: Omit<Materials, keyof CheckSettings | 'checks'>;
  rowFault(row: Criterion, message: string): InputError;
}

/** What reading a course needs to know of a kind of check. */
export interface CheckDeclaration<
  Kind extends CheckKind = CheckKind,
  Keys extends z.ZodRawShape = z.ZodRawShape,
> {
  readonly kind: Kind;
  readonly earnsMarks: Kind extends MarkedKind ? true : false;
  /** Its keys in assignment.yaml. Their values go into `Materials` under the same names. */
  readonly settings?: Keys;
  /** Throws an `InputError` if its settings or rows make no sense. It may give settings to use in place of those written. */
  read?(draft: Draft, written: z.output<z.ZodObject<Keys>>): Partial<CheckSettings> | undefined;
  /** Whether it runs though no row names it. */
  runsWithoutRow?(materials: Omit<Materials, 'checks'>): boolean;
}
