import { listOf } from '../../basics/words';
import type { Difference, Example } from '../../checks/examples/evidence';
import { paragraph, type Block, type Grid } from '../blocks';
import { differingCells } from '../grids';
import { placeOf } from './failure';

function argumentName({ args }: Example, position: number): string {
  const isOnlyBoard = args[position].grid && args.filter(({ grid }) => grid).length === 1;
  return isOnlyBoard ? 'board' : `argument ${position + 1}`;
}

function comparedGrids({ expected, actual }: Difference, [right, wrong]: readonly string[]): Grid[] {
  if (!expected.grid || !actual.grid) return [];
  const grids = [
    { label: right, rows: expected.grid, marked: differingCells(expected.grid, actual.grid) },
    { label: wrong, rows: actual.grid, marked: differingCells(actual.grid, expected.grid) },
  ];
  return grids.some(({ marked }) => marked.length > 0) ? grids : [];
}

function labelsOf(example: Example, position: number | undefined): [string, string] {
  if (position === undefined)
    return [example.hasOtherAnswers ? 'A right result' : 'The right result', 'Your result'];
  const name = argumentName(example, position);
  return [`${name} should end as`, `${name} ends as`];
}

/** The call and its outcome: what is text in one block, and the boards side by side under it. */
function callBlocks(example: Example): Block[] {
  const { name, args, differences, expected, error } = example;
  const written = args.map((arg, position) => (arg.grid ? `‹${argumentName(example, position)}›` : arg.text));
  const grids = args.flatMap(({ grid, marked = [] }, position): Grid[] =>
    grid ? [{ label: argumentName(example, position), rows: grid, marked }] : [],
  );
  const lines: string[][] = [];
  for (const difference of differences) {
    const labels = labelsOf(example, difference.position);
    const compared = comparedGrids(difference, labels);
    grids.push(...compared);
    if (compared.length === 0)
      lines.push([labels[0], difference.expected.text], [labels[1], difference.actual.text]);
  }
  const [right] = labelsOf(example, undefined);
  if (expected?.grid) grids.push({ label: right, rows: expected.grid, marked: [] });
  else if (expected) lines.push([right, expected.text]);
  if (error !== undefined) lines.push(['Your error', error]);
  const width = Math.max(...lines.map(([label]) => label.length)) + 2;
  const text = [
    `${name}(${written.join(', ')})`,
    ...lines.map(([label, value]) => `${label}:`.padEnd(width) + value),
  ];
  return [
    { kind: 'code', text: text.join('\n') },
    ...(grids.length > 0 ? [{ kind: 'grids', grids } as const] : []),
  ];
}

function blocksOf(example: Example): Block[] {
  const { name, at, problem, isSecondCall, callers } = example;
  const again = isSecondCall
    ? ' That happens when the same call is made a second time, so your code keeps something between calls.'
    : '';
  const untried = `Your ${listOf(callers)} ${callers.length > 1 ? 'rely' : 'relies'} on ${name}, so mend this first.`;
  return [
    { kind: 'heading', level: 3, text: at ? `${name} (${placeOf(at)})` : name },
    paragraph(problem + again),
    ...callBlocks(example),
    ...(callers.length > 0 ? [paragraph(untried)] : []),
  ];
}

/** The smallest calls that were found to go wrong. None came from a hidden test. */
export function exampleBlocks(examples: readonly Example[]): Block[] {
  if (examples.length === 0) return [];
  return [
    {
      kind: 'heading',
      level: 2,
      text: examples.length > 1 ? 'Small calls that go wrong' : 'A small call that goes wrong',
    },
    ...examples.flatMap(blocksOf),
  ];
}
