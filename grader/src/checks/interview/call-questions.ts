import ts from 'typescript';
import { nodesOf } from '../shared/static/syntax-tree';
import {
  answerOf,
  lastLineOf,
  linesAround,
  withScenario,
  worthOf,
  type Asking,
  type Candidate,
} from './asking';
import type { Observation } from './runner';
import { placeOf, type FunctionWithBody } from './work';

/** Whether there is more to it than handing a value on, as a getter or a setter does. */
function worksSomethingOut({ body }: FunctionWithBody): boolean {
  return [...nodesOf(body)].some(
    (node) =>
      (ts.isBinaryExpression(node) && node.operatorToken.kind !== ts.SyntaxKind.EqualsToken) ||
      [ts.isIfStatement, ts.isConditionalExpression, ts.isSwitchStatement, ts.isCallExpression].some((is) =>
        is(node),
      ) ||
      ts.isIterationStatement(node, false),
  );
}

/** "What does this call give?" */
export function callCandidates({ trials, work, runner, chance }: Asking): Candidate[] {
  return chance
    .ranked(trials, (trial) => worthOf(trial, work), 3)
    .flatMap(({ scenario, seen }): Candidate[] => {
      const about = scenario.target.node as FunctionWithBody;
      const answerFrom = (run: Observation | undefined): string | undefined => {
        const ownPlaces = [...nodesOf(about.body)].filter((node) => work.isOwn(node)).map(placeOf);
        return run?.places.some((place) => ownPlaces.includes(place)) ? answerOf(run, work) : undefined;
      };
      const isOnlyBuilt = scenario.target.kind === 'constructor' && seen.ending === 'returned';
      if (isOnlyBuilt || answerOf(seen, work) === undefined || !worksSomethingOut(about)) return [];
      const question = withScenario(`What does ${lastLineOf(scenario)} give, and why?`, scenario);
      const confirm: Candidate['confirm'] = async () => {
        const answer = answerFrom(await runner.settle(scenario));
        return answer === undefined ? undefined : { kind: 'call', question, ...linesAround(about), answer };
      };
      return [{ about, confirm }];
    });
}
