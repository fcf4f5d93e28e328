import { contractsFile } from '../../../../starter/shared/guard/contract';
import { rolesOf } from '../../course/file-roles';
import type { Practice, TestBreach } from './evidence';
import type { PassingTests, Rerun } from './passing-tests';

const MAY_PRINT = /\bconsole\b|\bstd(out|err)\b/;

/** The student's own tests that pass with their code, and fail when it makes another choice that is as right. */
function assumptionsOf(tests: PassingTests, runs: readonly Rerun[]): Practice['assumptions'] {
  const own = runs.filter(({ result }) => result && !result.given);
  const wanted = own.flatMap(({ result }) => result ?? []);
  const sound = own
    .filter(({ answer }) => !answer.fault && !answer.watched?.breach)
    .map(({ result }) => result);
  const files = new Set(wanted.map(({ file }) => file));
  const choices = runs
    .filter(({ test, result }) => files.has(test.file) && !result?.given)
    .flatMap(({ answer }) => answer.watched?.choices ?? []);
  return [...new Set(choices)].flatMap((what) =>
    [...tests.run(wanted, { watching: { otherwise: what } })].flatMap(({ result, test, verdict }) =>
      result && sound.includes(result) && verdict.kind === 'failed' ? [{ test, what, at: verdict.at }] : [],
    ),
  );
}

/** Runs the passing tests again, to see what they print and whether their calls keep the game's contracts. */
export function watchTests(tests: PassingTests): Practice {
  const { work, materials } = tests;
  const hasContracts =
    !materials.shape.adopted && /\bexport const contracts\b/.test(work[contractsFile] ?? '');
  const { isWork } = rolesOf(materials.shape);
  const mayPrint = Object.entries(work).some(([file, text]) => isWork(file) && MAY_PRINT.test(text));
  const runs =
    hasContracts || mayPrint ? [...tests.run(tests.all, hasContracts ? { watching: {} } : {})] : [];
  const breaches = runs.flatMap(({ result, test, answer }): TestBreach[] =>
    answer.watched?.breach ? [{ ...answer.watched.breach, test, given: result?.given ?? false }] : [],
  );
  return {
    breaches,
    assumptions: assumptionsOf(tests, runs),
    printed: runs.flatMap(({ test, answer }) => (answer.printed ? [{ test, text: answer.printed }] : [])),
    // Every one of these files loaded a moment ago, without the contracts.
    trouble: runs.find(({ result, answer }) => hasContracts && !result && answer.fault)?.answer.fault
      ?.message,
  };
}
