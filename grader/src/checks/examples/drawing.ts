import { render, show, type Shown } from '../../boundary/show';
import type { Difference, Example, ShownArgument } from './evidence';
import type { Generator } from './generator';
import { hasSameResult, isSame, type Returned } from './judge';
import type { Wrong } from './search';

function shown({ boards, signs }: Generator, value: unknown, place: number | 'result'): Shown {
  const { text, grid } = show(value);
  if (grid === undefined || boards?.includes(place) === false) return { text };
  // A board of '1' is not a board of 1, and only the text shows that.
  const hasSign = (cell: string): boolean => Object.hasOwn(signs, cell);
  const isMistyped = (cell: unknown): boolean => typeof cell === 'string' && /^-?\d+$/.test(cell);
  if (place === 'result' && (value as unknown[][]).flat().some(isMistyped)) return { text };
  return { text, grid: grid.map((row) => row.map((cell) => (hasSign(cell) ? signs[cell] : cell))) };
}

function inTurnText(items: readonly unknown[]): string {
  const texts = items.map((item) => render(item).text);
  return texts.length === 1
    ? `() => ${texts[0]}`
    : `‹a function that gives ${texts.join(', ')} in turn, over and over›`;
}

function shownArguments(generator: Generator, args: readonly unknown[]): ShownArgument[] {
  return args.map((arg, position) =>
    generator.inTurn.includes(position)
      ? { text: inTurnText(arg as unknown[]) }
      : shown(generator, arg, position),
  );
}

export function callText(generator: Generator, args: readonly unknown[]): string {
  return `${generator.name}(${shownArguments(generator, args)
    .map(({ text }) => text)
    .join(', ')})`;
}

/** The arguments, with the author's marks on the first board among them. It runs the author's code. */
export function markedArguments(generator: Generator, args: readonly unknown[]): ShownArgument[] {
  const all = shownArguments(generator, args);
  const marked = generator.marks?.(...args).map(([row, column]) => [row, column] as const);
  const board = all.find(({ grid }) => grid);
  return all.map((arg) => (marked && arg === board ? { ...arg, marked } : arg));
}

function differences(
  generator: Generator,
  args: readonly unknown[],
  expected: Returned,
  actual: Returned,
): Difference[] {
  const changed = args.flatMap((_, position) => {
    const [right, wrong] = [expected.after[position], actual.after[position]];
    return isSame(right, wrong)
      ? []
      : [
          {
            position,
            expected: shown(generator, right, position),
            actual: shown(generator, wrong, position),
          },
        ];
  });
  // A judge may allow a result that differs, so then it is shown only if it can be what is wrong.
  const isAboutArguments = generator.judge !== undefined && !generator.changes && changed.length > 0;
  if (isAboutArguments || hasSameResult(generator, expected, actual)) return changed;
  return [
    {
      expected: shown(generator, expected.result, 'result'),
      actual: shown(generator, actual.result, 'result'),
    },
    ...changed,
  ];
}

/** All that a student is shown of a wrong call. It runs the author's code. */
export function drawn(
  generator: Generator,
  args: readonly unknown[],
  { problem, expected, actual }: Wrong,
): Omit<Example, 'at' | 'isSecondCall' | 'callers'> {
  const { name, tidy, judge } = generator;
  const call = {
    name,
    args: markedArguments(generator, args),
    problem,
    hasOtherAnswers: Boolean(tidy ?? judge),
  };
  if (actual.kind === 'returned')
    return {
      ...call,
      differences: expected.kind === 'returned' ? differences(generator, args, expected, actual) : [],
    };
  const hasResult = expected.kind === 'returned' && expected.result !== undefined;
  return {
    ...call,
    differences: [],
    error: actual.fault.cause === 'threw' ? actual.fault.message : undefined,
    expected: hasResult ? shown(generator, expected.result, 'result') : undefined,
  };
}
