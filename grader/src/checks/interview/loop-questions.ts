import type ts from 'typescript';
import { isSayable, linesAround, withScenario, worthOf, type Asking, type Candidate } from './asking';
import { isLoop, loopKey, variablesOf } from './probes';
import type { Observation } from './runner';
import { lineOf, outermostFunction } from './work';

const TURNS = { fewest: 2, most: 10 };

/** What a variable held after a loop that ran once, for a few turns, and changed it. */
function valueAfter(seen: Observation | undefined, key: string, position: number): string | undefined {
  const loop = seen?.loops.find((one) => one.key === key);
  if (seen?.ending !== 'returned' || loop?.entries !== 1) return undefined;
  const value = loop.after[position];
  const isShort = loop.turns >= TURNS.fewest && loop.turns <= TURNS.most;
  return isShort && isSayable(value) && value !== loop.before[position] ? value : undefined;
}

/** "What is this variable after the loop?" */
export function loopCandidates({ trials, work, runner, chance }: Asking): Candidate[] {
  const loops = [...work.ownStatements.values()].filter(isLoop);
  const found = loops.flatMap((loop) => {
    const key = loopKey(loop);
    return variablesOf(loop).flatMap((variable, position) =>
      trials.flatMap(({ scenario, seen }) => {
        const value = valueAfter(seen, key, position);
        if (value === undefined) return [];
        const about = outermostFunction(loop) as ts.Node;
        const words = `When the code below runs, what does \`${variable}\` hold just after the loop that starts on line ${lineOf(loop)}, and why?`;
        const confirm: Candidate['confirm'] = async () => {
          const answer = valueAfter(await runner.settle(scenario), key, position);
          const lines = { ...linesAround(about, lineOf(loop)), to: linesAround(loop).to };
          return answer === undefined
            ? undefined
            : { kind: 'loop', question: withScenario(words, scenario), ...lines, answer };
        };
        const isDirect = scenario.target.node === about;
        const worth = Number(isDirect) * 2 + worthOf({ scenario, seen: { ...seen, text: value } }, work);
        return [{ about, confirm, worth }];
      }),
    );
  });
  return chance.ranked(found, ({ worth }) => worth, 3);
}
