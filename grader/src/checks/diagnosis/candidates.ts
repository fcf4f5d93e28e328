import ts from 'typescript';
import { editsWithin, type EditKind } from '../shared/edits/small-edits';
import { nodesOf } from '../shared/static/syntax-tree';
import { moreEdits } from './more-edits';
import type { Edit } from './probes';
import type { Unit } from './probed-program';
import type { Suspect } from './suspects';

/** How promising each kind of edit is. Dropping code hides a fault more often than it mends one. */
const PROMISE: Record<EditKind | 'other', number> = {
  operator: 1,
  number: 0.95,
  negation: 0.9,
  variable: 0.85,
  other: 0.75,
  case: 0.5,
  statement: 0.4,
};
const MOST_UNITS = 25;
const LARGEST_UNIT = 20_000;

/** An edit that might mend a suspect. */
export interface Candidate {
  readonly file: string;
  readonly edit: Edit;
  readonly suspect: Suspect;
  readonly promise: number;
  /** The body of the innermost function that holds it, if any does. */
  readonly body?: ts.Node;
}

function narrowest(nodes: readonly ts.Node[], { start, before }: Edit): ts.Node | undefined {
  return nodes
    .filter((node) => node.pos <= start && start + before.length <= node.end)
    .sort((a, b) => a.end - a.pos - (b.end - b.pos))[0];
}

function isWorthTrying({ before, after }: Edit): boolean {
  const repeatsAnOperator =
    after.startsWith('!(') && !/[&|]/.test(before) && / ([!=]==?|[<>]=?) /.test(before);
  // A loop that an edit copies would have no probes to end it.
  return !repeatsAnOperator && !/\b(for|while)\b/.test(after);
}

function candidatesIn(unit: Unit, suspects: readonly Suspect[]): Candidate[] {
  if (unit.node.getWidth() > LARGEST_UNIT) return [];
  const probed = unit.probes.map(({ node }) => node);
  const bodies = [...nodesOf(unit.node)].flatMap((node) => (node as ts.FunctionDeclaration).body ?? []);
  const others = moreEdits(unit.node).map((edit) => ({ ...edit, kind: 'other' }) as const);
  return [...editsWithin(unit.node), ...others].filter(isWorthTrying).flatMap((edit) => {
    const holder = narrowest(probed, edit) ?? probed[0];
    const suspect = suspects.find(({ probe }) => probe.node === holder);
    if (suspect === undefined) return [];
    const promise = suspect.score * PROMISE[edit.kind];
    return { file: unit.file, edit, suspect, promise, body: narrowest(bodies, edit) };
  });
}

/** The most promising first. */
export function candidatesFor(suspects: readonly Suspect[]): Candidate[] {
  return [...new Set(suspects.map(({ unit }) => unit))]
    .slice(0, MOST_UNITS)
    .flatMap((unit) =>
      candidatesIn(
        unit,
        suspects.filter((suspect) => suspect.unit === unit),
      ),
    )
    .sort((a, b) => b.promise - a.promise);
}
