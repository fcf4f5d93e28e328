import type { Direction, Level, Setup } from '../../../../solution/sheepdog/src/types';
import { Rules, type State } from './rules';

const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];
/** The bot gives up on a sheep after looking at this many positions. */
const PATIENCE = 200_000;

interface Path {
  readonly state: State;
  readonly moves: readonly Direction[];
}

/** Moves that pen every sheep, worked out from the spec's rules alone. Throws if it finds none. */
export function winningMoves(setup: Setup, level: Exclude<Level, 'basic'>): Direction[] {
  const rules = new Rules(setup, level);
  let path: Path = { state: rules.start, moves: [] };
  while (rules.loose(path.state).length > 0) {
    const longer = penAnother(rules, path);
    if (longer === undefined) throw new Error(`The bot cannot win ${JSON.stringify(setup)} at ${level}.`);
    path = longer;
  }
  return [...path.moves];
}

/** Best-first search. Scores are small whole numbers, so the queue is a list of paths for each score. */
function penAnother(rules: Rules, from: Path): Path | undefined {
  const loose = rules.loose(from.state).length;
  const seen = new Set<string>();
  const queue: Path[][] = [[from]];
  while (seen.size < PATIENCE) {
    const path = queue.find((paths) => paths?.length > 0)?.pop();
    if (path === undefined) return undefined;
    for (const [way, direction] of DIRECTIONS.entries()) {
      const state = rules.after(path.state, way);
      if (state === undefined) continue;
      const key = `${state.dog} ${state.sheep.join()}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const longer = { state, moves: [...path.moves, direction] };
      if (rules.loose(state).length < loose) return longer;
      (queue[longer.moves.length - from.moves.length + 2 * workLeft(rules, state)] ??= []).push(longer);
    }
  }
  return undefined;
}

/** A guess at the moves needed to fetch the easiest sheep and drive it home. */
function workLeft(rules: Rules, state: State): number {
  return rules
    .loose(state)
    .map((sheep) => rules.steps(state.dog, sheep) + 2 * rules.stepsToPen(sheep))
    .reduce((least, work) => (work < least ? work : least));
}
