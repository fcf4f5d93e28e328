import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { allChecks } from '../../src/checks/all-checks';
import { debugChannel } from '../../src/basics/debug';
import { TOOL_CHECKS } from '../../src/runner/job-halves';
import { materialsOf, useExaminer } from '../support/materials';

const materials = materialsOf('export const one = 1;\n', "test('one', () => expect(game.one).toBe(1));", {
  checks: ['tests', 'types', 'lint'],
});
const works = [1, 2, 3, 4, 5].map(
  (n) => `export var one: string = ${n};\nexport const broken${n % 2 ? '' : ' ='} = 0;\n`,
);

describe('with several workers', () => {
  const alone = useExaminer({ jobs: 1 });
  const shared = useExaminer({ jobs: 2 });

  test('one of them checks types and style for a small class, and the evidence is the same', async () => {
    const equipped = new Set<string>();
    const listen = (line: unknown) =>
      void equipped.add(/^worker (\d+) takes .*\blint\b/.exec(String(line))?.[1] ?? '');
    subscribe(debugChannel.name, listen);
    const found = await Promise.all(works.map((work) => shared.examine(materials, work)));
    unsubscribe(debugChannel.name, listen);
    expect([...equipped].filter(Boolean)).toHaveLength(1);
    expect(found).toEqual(await Promise.all(works.map((work) => alone.examine(materials, work))));
    expect(found.map(({ syntax }) => syntax.length)).toEqual([0, 1, 0, 1, 0]);
  });
});

test('no check reads the evidence of one that may run in another worker', () => {
  const crossing = allChecks.filter(({ kind, needs = [] }) =>
    needs.some((need) => TOOL_CHECKS.includes(need) !== TOOL_CHECKS.includes(kind)),
  );
  expect(crossing).toEqual([]);
});
