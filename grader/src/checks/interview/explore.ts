import { nodesOf } from '../shared/static/syntax-tree';
import type { Callable } from './callables';
import type { Chance } from './chance';
import type { Inputs } from './inputs';
import { isLoop } from './probes';
import type { Observation, ScenarioRunner } from './runner';
import { linesOf, Scenarios, type Scenario } from './scenarios';
import type { Work } from './work';

/** The search is bounded by these counts, and never timed, so a busy machine makes the same questions. */
const ROUNDS = 3;
const TRIES = { target: 4, targetWithLoop: 10, maker: 8 };
const MOST = { targets: 40, makers: 20, lookedAfter: 3 };
const LONGEST_MADE_VALUE = 80;

export interface Trial {
  readonly scenario: Scenario;
  readonly seen: Observation;
}

export interface Exploration {
  readonly work: Work;
  readonly callables: readonly Callable[];
  readonly inputs: Inputs;
  readonly runner: ScenarioRunner;
  readonly chance: Chance;
}

/** Few inputs take a loop round a few times, so such a function is tried more. */
function hasLoop({ node }: Callable): boolean {
  return node !== undefined && [...nodesOf(node)].some(isLoop);
}

async function tryAll(runner: ScenarioRunner, scenarios: readonly Scenario[]): Promise<Trial[]> {
  const observations = await runner.run(scenarios);
  return observations.flatMap((seen, index) => (seen ? [{ scenario: scenarios[index], seen }] : []));
}

/** For calls that return nothing, the looks afterwards that show a difference. */
async function effectsOf(
  trials: readonly Trial[],
  scenarios: Scenarios,
  runner: ScenarioRunner,
): Promise<Trial[]> {
  const counts = new Map<Callable, number>();
  const pairs = trials
    .filter(({ seen }) => seen.ending === 'returned' && seen.text === 'undefined')
    .filter(
      ({ scenario: { target } }) =>
        (counts.set(target, (counts.get(target) ?? 0) + 1).get(target) ?? 0) <= MOST.lookedAfter,
    )
    .flatMap(({ scenario }) => scenarios.lookingAfter(scenario));
  const seen = await runner.run(pairs.flatMap(({ after, without }) => [after, without]));
  return pairs.flatMap(({ after }, index) => {
    const [changed, unchanged] = [seen[2 * index], seen[2 * index + 1]];
    return changed?.ending === 'returned' && changed.text !== unchanged?.text
      ? [{ scenario: after, seen: changed }]
      : [];
  });
}

/**
 * Calls the student's functions with small inputs. What one round manages to make, such as a board or an instance of
 * a class, is an input to the next.
 */
export async function explore({ work, callables, inputs, runner, chance }: Exploration): Promise<Trial[]> {
  const scenarios = new Scenarios(callables, inputs, chance);
  const own = callables.filter(({ node }) => node && work.ownFunctions.has(node));
  const targets = chance.ranked(own).slice(0, MOST.targets);
  const makers = callables
    .filter(
      ({ kind, makes, isAsync }) =>
        (kind === 'function' || kind === 'constructor') && makes.length > 0 && !isAsync,
    )
    .sort((a, b) => a.parameters.length - b.parameters.length)
    .slice(0, MOST.makers);
  const tried = new Set<string>();
  const isNew = (scenario: Scenario | undefined): scenario is Scenario =>
    scenario !== undefined &&
    tried.size < tried.add([scenario.target.file, ...linesOf(scenario)].join('\n')).size;
  const trials: Trial[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    inputs.awaited = round < ROUNDS - 1 ? makers.flatMap(({ makes }) => makes) : [];
    const wanted = [
      ...makers.flatMap((maker) => Array<Callable>(TRIES.maker).fill(maker)),
      ...targets.flatMap((target) =>
        Array<Callable>(hasLoop(target) ? TRIES.targetWithLoop : TRIES.target).fill(target),
      ),
    ];
    const found = await tryAll(runner, wanted.map((one) => scenarios.calling(one)).filter(isNew));
    for (const { scenario, seen } of found) {
      const { target, last } = scenario;
      const isMade = makers.includes(target) && seen.ending === 'returned' && seen.text !== 'undefined';
      if (isMade && last.length <= LONGEST_MADE_VALUE)
        target.makes.forEach((type) => inputs.remember(type, last));
    }
    trials.push(...found.filter(({ scenario }) => targets.includes(scenario.target)));
  }
  return [...trials, ...(await effectsOf(chance.ranked(trials), scenarios, runner))];
}
