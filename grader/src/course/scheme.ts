import type { MarkedKind } from './check-kind';

export type CriterionKind = MarkedKind | 'manual';

/** What work that earns `from` marks or more looks like. */
export interface Level {
  readonly from: number;
  readonly description: string;
}

/** One row of scheme.csv. */
export interface Criterion {
  readonly id: string;
  readonly title: string;
  readonly kind: CriterionKind;
  /** What it is worth. Rescaling can make this a recurring decimal, so marking works from `weight`. */
  readonly marks: number;
  /** The marks as written in the scheme, before any rescaling. */
  readonly weight: number;
  readonly tier?: string;
  /** For `tests`, top-level `describe` names or `*`; for `mutants`, a prefix; for `structure`, a rule's id. */
  readonly select?: string;
  readonly hint?: string;
  /** The variant that switches the row on or, after `!`, off. */
  readonly variant?: string;
  /** A manual criterion's descriptors, highest first. */
  readonly levels: readonly Level[];
  /** Where the row is, for messages. */
  readonly line: number;
}

/** The `describe` names that a `tests` row lists, or none if it takes every test. */
export function selectedBlocks(criterion: Criterion): string[] {
  const select = criterion.select ?? '*';
  return select === '*' ? [] : select.split('|').map((name) => name.trim());
}

/** @param titles A hidden test's `describe` titles, outermost first, and then its own. */
export function selectsTest(criterion: Criterion, titles: readonly string[]): boolean {
  if (criterion.kind !== 'tests') return false;
  const select = criterion.select ?? '*';
  if (select === '*') return true;
  if (titles.length < 2) return false;
  const block = titles[0].trim();
  return block === select || (select.includes('|') && selectedBlocks(criterion).includes(block));
}

export function selectsMutant(criterion: Criterion, name: string): boolean {
  return criterion.kind === 'mutants' && name.startsWith((criterion.select ?? '').replace(/\*$/, ''));
}

/** A `structure` row without a `select` takes every rule. */
export function selectsRule(criterion: Criterion, ruleId: string): boolean {
  return criterion.kind === 'structure' && ['*', ruleId].includes(criterion.select ?? '*');
}
