/**
 * The kinds of check live in `checks/`, which comes after this folder. So each adds its own name and types to these
 * interfaces, with `declare module`, and the compiler then knows it everywhere.
 */
/* eslint-disable @typescript-eslint/no-empty-object-type */

/** The evidence of each check that a row of scheme.csv may name. */
export interface MarkedChecks {}
/** The evidence of each check that earns no marks. */
export interface UnmarkedChecks {}
/** The settings that checks add to `Materials`. */
export interface CheckSettings {}

export type MarkedKind = keyof MarkedChecks;
export type CheckKind = MarkedKind | keyof UnmarkedChecks;
