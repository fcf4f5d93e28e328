import type { MarkedKind } from './check-kind';
import { namesIn, testsNamedByAny, type Titled } from './select-tests';

export type CriterionKind = MarkedKind | 'manual';

/** What work that earns `from` marks or more looks like. */
export interface Level {
  readonly from: number;
  readonly description: string;
}

/** Something that a marker often finds, and the marks that it adds or, if negative, takes away. */
export interface RubricItem {
  readonly id: string;
  readonly text: string;
  readonly marks: number;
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
  /** For `tests`, names of files, blocks or tests, or `*`; for `mutants`, a prefix; for `structure`, a rule's id. */
  readonly select?: string;
  readonly hint?: string;
  /** The variant that switches the row on or, after `!`, off. */
  readonly variant?: string;
  /** A manual criterion's descriptors, highest first. */
  readonly levels: readonly Level[];
  /** A manual criterion's rubric. Absent if the course gives none. */
  readonly items?: readonly RubricItem[];
  /** Where the row is, for messages. */
  readonly line: number;
}

export function takesEveryTest({ kind, select = '*' }: Criterion): boolean {
  return kind === 'tests' && select === '*';
}

/** The names that a `tests` row lists, or none if it takes every test. */
export function selectedBlocks(criterion: Criterion): string[] {
  const select = criterion.select ?? '*';
  return select === '*' ? [] : select.split('|').map((name) => name.trim());
}

/** Those of the hidden tests that a row marks. Give it all of them, since what a name means depends on what there is. */
export function selectedTests<Test extends Titled>(criterion: Criterion, tests: readonly Test[]): Test[] {
  if (criterion.kind !== 'tests') return [];
  const select = criterion.select ?? '*';
  return select === '*' ? [...tests] : testsNamedByAny(namesIn(select, tests), tests);
}

export function selectsMutant(criterion: Criterion, name: string): boolean {
  return criterion.kind === 'mutants' && name.startsWith((criterion.select ?? '').replace(/\*$/, ''));
}

/** A `structure` row without a `select` takes every rule. */
export function selectsRule(criterion: Criterion, ruleId: string): boolean {
  return criterion.kind === 'structure' && ['*', ruleId].includes(criterion.select ?? '*');
}
