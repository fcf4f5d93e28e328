import { z } from 'zod';
import { readCap, refuseRepeats } from '../../course/setting-values';
import { marks, text, type Settings } from '../../course/settings';

export type StructureDemand =
  | { readonly kind: 'minClasses'; readonly count: number }
  | { readonly kind: 'allowedImports'; readonly modules: readonly string[] }
  | { readonly kind: 'privateFields' }
  | { readonly kind: 'banned'; readonly constructs: readonly string[] };

export interface StructureRule {
  readonly id: string;
  readonly demand: StructureDemand;
  /** The most marks that a submission can earn while it breaks this rule. */
  readonly cap?: number;
}

/** A rule as assignment.yaml has it. */
export const writtenRule = z.strictObject({
  id: text,
  minClasses: z.int().min(1).optional(),
  allowedImports: z.array(text).optional(),
  privateFields: z.literal(true).optional(),
  banned: z.array(text).min(1).optional(),
  cap: marks.optional(),
});

export function readRules(
  written: readonly z.output<typeof writtenRule>[],
  settings: Settings,
  total: number,
): StructureRule[] {
  refuseRepeats(
    settings,
    'structure',
    written.map((rule) => rule.id),
  );
  return written.map((rule, index) => {
    const demands: StructureDemand[] = [];
    if (rule.minClasses) demands.push({ kind: 'minClasses', count: rule.minClasses });
    if (rule.allowedImports) demands.push({ kind: 'allowedImports', modules: rule.allowedImports });
    if (rule.privateFields) demands.push({ kind: 'privateFields' });
    if (rule.banned) demands.push({ kind: 'banned', constructs: rule.banned });
    if (demands.length !== 1) {
      throw settings.fault(
        ['structure', index],
        'a rule needs just one of minClasses, allowedImports, privateFields and banned.',
      );
    }
    const cap =
      rule.cap === undefined ? {} : { cap: readCap(settings, ['structure', index, 'cap'], rule.cap, total) };
    return { id: rule.id, demand: demands[0], ...cap };
  });
}
