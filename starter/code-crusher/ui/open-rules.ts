import type { Host } from '../../shared';
import * as contracts from './contracts';
import type { Alternators, Blocks, Conveyors, Locks, Rules, Striped } from './engine/rules';
// playmark:if !crush
import * as providedCrush from './provided/crush';
// playmark:end
// playmark:if !gravity
import * as providedGravity from './provided/gravity';
// playmark:end

/** The parts that the game brings with it, unless a variant hands them to the student. */
const provided: Partial<Rules> = {
  // playmark:if !crush
  crush: providedCrush,
  // playmark:end
  // playmark:if !gravity
  gravity: providedGravity,
  // playmark:end
};

/** The code in src/, with every call guarded. A file is loaded only when the game first needs it. */
export function openRules({ logic, variants }: Host): Rules {
  const ifOn = <Part>(variant: string, part: Part): Part | undefined =>
    variants.includes(variant) ? part : undefined;
  return {
    core: logic.module<Rules['core']>('code-crusher', contracts.core),
    crush: provided.crush ?? logic.module<Rules['crush']>('crush', contracts.crush),
    gravity: provided.gravity ?? logic.module<Rules['gravity']>('gravity', contracts.gravity),
    striped: ifOn('striped', logic.module<Striped>('striped', contracts.striped)),
    blocks: ifOn('blocks', logic.module<Blocks>('blocks', contracts.blocks)),
    locks: ifOn('locks', logic.module<Locks>('locks', contracts.locks)),
    alternators: ifOn('alternators', logic.module<Alternators>('alternators', contracts.alternators)),
    conveyors: ifOn('conveyors', logic.module<Conveyors>('conveyors', contracts.conveyors)),
  };
}
