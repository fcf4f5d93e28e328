import ts from 'typescript';
import { editsWithin } from '../shared/edits/small-edits';
import { nodesOf } from '../shared/static/syntax-tree';
import { missedSteps, otherNumbers } from './clues';
import { leftoversIn } from './leftovers';
import { familiesIn, missingRows } from './missing-rows';
import { missingStatements } from './missing-statements';
import { moreEdits } from './more-edits';
import type { Orphans } from './orphans';
import type { ProbedProgram, Unit } from './probed-program';
import type { Edit } from './probes';
import { PROMISE, type Proposal } from './proposal';
import type { Traced } from './spectrum';
import type { Suspect } from './suspects';

const MOST_UNITS = 60;
const LARGEST_UNIT = 20_000;
/** The most code to make edits for, in characters. */
const MOST_CODE = 60_000;
/** A score is raised to this power, to weigh it against the kind of edit. */
const SHARPNESS = 3;
/** What an edit's promise is multiplied by if it puts an unused name to use. */
const USES_LEFTOVER = 4;

/** An edit that might mend a suspect. */
export interface Candidate {
  readonly file: string;
  readonly edit: Proposal;
  readonly suspect: Suspect;
  readonly promise: number;
  /** The innermost code around it that can be switched for a copy, if there is any: see `Variant`. */
  readonly body?: ts.Node;
}

function narrowest(nodes: readonly ts.Node[], start: number, end: number): ts.Node | undefined {
  let found: ts.Node | undefined;
  for (const node of nodes)
    if (node.pos <= start && end <= node.end && (!found || node.end - node.pos < found.end - found.pos))
      found = node;
  return found;
}

function isWorthTrying({ before, after }: Edit): boolean {
  const repeatsAnOperator = after.startsWith('!(') && !/[&|]/.test(before) && / [!=]==? /.test(before);
  // A loop that an edit copies would have no probes to end it.
  return !repeatsAnOperator && !/\b(for|while) (await )?\(/.test(after);
}

function bodyOf(node: ts.Node): ts.Node[] {
  const isStatic =
    ts.isPropertyDeclaration(node) && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static;
  const hasFirstValue = (ts.isPropertyDeclaration(node) && !isStatic) || ts.isParameter(node);
  const body = hasFirstValue
    ? node.initializer
    : ts.isFunctionLike(node) && (node as ts.FunctionDeclaration).body;
  return body ? [body] : [];
}

/** Makes the edits to try on one program. */
export class Candidates {
  private readonly proposals = new Map<Unit, Proposal[]>();
  private families?: string[][];

  constructor(
    private readonly program: ProbedProgram,
    private readonly orphans: Orphans,
  ) {}

  for(suspects: readonly Suspect[], target: Traced): Candidate[] {
    let code = 0;
    return [...new Set(suspects.map(({ unit }) => unit))]
      .slice(0, MOST_UNITS)
      .filter(({ node }) => node.getWidth() <= LARGEST_UNIT && (code += node.getWidth()) <= MOST_CODE)
      .flatMap((unit) =>
        this.within(
          unit,
          suspects.filter((suspect) => suspect.unit === unit),
          target,
        ),
      );
  }

  private within(unit: Unit, suspects: readonly Suspect[], target: Traced): Candidate[] {
    const probed = unit.probes.map(({ node }) => node);
    const values = this.program.constants
      .filter(({ statement }) => statement === unit.node)
      .map(({ value }) => value);
    const bodies = [...values, ...[...nodesOf(unit.node)].flatMap(bodyOf)];
    const { unused } = leftoversIn(unit.node);
    const seen = new Set<string>();
    return [
      ...this.proposalsFor(unit),
      ...otherNumbers(unit.node, target),
      ...missedSteps(unit.node, target),
    ].flatMap((edit) => {
      const { start, before, after, beside, kind } = edit;
      const key = `${start} ${before.length} ${after}`;
      if (seen.has(key)) return [];
      seen.add(key);
      const end = start + before.length;
      const holder = narrowest(probed, beside?.getStart() ?? start, beside?.end ?? end) ?? probed[0];
      const suspect = suspects.find(({ probe }) => probe.node === holder);
      if (suspect === undefined) return [];
      const promise = suspect.score ** SHARPNESS * PROMISE[kind] * (unused.has(after) ? USES_LEFTOVER : 1);
      return { file: unit.file, edit, suspect, promise, body: narrowest(bodies, start, end) };
    });
  }

  private proposalsFor(unit: Unit): Proposal[] {
    if (!this.proposals.has(unit)) {
      this.families ??= familiesIn(this.program.units.map(({ node }) => node));
      const all = [
        ...editsWithin(unit.node),
        ...moreEdits(unit.node),
        ...missingRows(unit.node, this.families),
        ...missingStatements(unit, this.orphans),
      ];
      this.proposals.set(
        unit,
        all.filter(isWorthTrying).sort((a, b) => PROMISE[b.kind] - PROMISE[a.kind]),
      );
    }
    return this.proposals.get(unit) as Proposal[];
  }
}
