import { z } from 'zod';
import { didYouMean } from '../../basics/suggest';
import { selectsRule } from '../../course/scheme';
import type { Check } from '../check';
import type { StructureResult } from './evidence';
import { readRules, writtenRule, type StructureRule } from './rules';

declare module '../../course/check-kind' {
  interface MarkedChecks {
    structure: readonly StructureResult[];
  }
  interface CheckSettings {
    readonly structure: readonly StructureRule[];
  }
}

const settings = {
  structure: z
    .array(writtenRule)
    .default([])
    .describe('Rules for the shape of the code. A cap limits the mark of work that breaks one.'),
};

export const structure: Check<'structure', typeof settings> = {
  kind: 'structure',
  earnsMarks: true,
  settings,
  read(draft, written) {
    const ids = written.structure.map((rule) => rule.id);
    const stray = draft.rows.find(
      (row) => row.kind === 'structure' && !ids.some((id) => selectsRule(row, id)),
    );
    if (stray !== undefined) {
      const remedy = didYouMean(stray.select ?? '', ids) || ' Add it under "structure:".';
      throw draft.rowFault(
        stray,
        `assignment.yaml has no structure rule "${stray.select ?? stray.id}".${remedy}`,
      );
    }
    return { structure: readRules(written.structure, draft.settings, draft.total) };
  },
  // A rule may cap the mark and be worth nothing itself.
  runsWithoutRow: (materials) => materials.structure.length > 0,
  cacheKey: { work: ['source'], runsCode: false, materials: (materials) => materials.structure },
  async run({ materials, files }) {
    const { checkStructure } = await import('./check-structure');
    return { evidence: checkStructure(materials, files) };
  },
  async settingFaults(materials) {
    const { CONSTRUCT_NAMES, matcherFor } = await import('./constructs');
    return materials.structure.flatMap(({ id, demand }) =>
      (demand.kind === 'banned' ? demand.constructs : [])
        .filter((construct) => matcherFor(construct) === undefined)
        .map(
          (construct) =>
            `the structure rule "${id}" bans "${construct}", which is not a known construct. ` +
            `Use a member such as ".sort", a dotted name such as "Math.random", or one of: ${CONSTRUCT_NAMES.join(', ')}.`,
        ),
    );
  },
};
