import type ts from 'typescript';
import type { Edit } from './probes';

/** How often each kind of edit is the one that mends a slip, roughly. Dropping code hides more faults than it mends. */
export const PROMISE = {
  operator: 1,
  number: 0.9,
  negation: 0.9,
  namesake: 0.9,
  row: 0.9,
  forgotten: 0.9,
  sign: 0.6,
  variable: 0.5,
  order: 0.45,
  member: 0.4,
  text: 0.35,
  clue: 0.35,
  other: 0.25,
  copied: 0.25,
  unlikely: 0.15,
  case: 0.15,
  statement: 0.1,
};

/** An edit that might mend something. */
export interface Proposal extends Edit {
  readonly kind: keyof typeof PROMISE;
  /** Set if it adds a statement, to the code beside which that goes. */
  readonly beside?: ts.Node;
}

export function replacing(node: ts.Node, kind: Proposal['kind'], others: readonly string[]): Proposal[] {
  const [start, before] = [node.getStart(), node.getText()];
  return [...new Set(others)]
    .filter((after) => after !== before)
    .map((after) => ({ kind, start, before, after }));
}
