// What a failing test's title and its wrong result suggest.
import ts from 'typescript';
import { isUse, localsAt } from '../shared/edits/names-in-scope';
import { nodesOf } from '../shared/static/syntax-tree';
import type { Probe } from './probes';
import { replacing, type Proposal } from './proposal';
import type { Traced } from './spectrum';
import { isAssigned } from './uses';

const MOST_IN_TITLE = 3;
const SHORTEST_WORD = 4;
/** Steps that are often left out, each with the words of a title that would be about it. `$` is a value. */
const STEPS: readonly (readonly [RegExp, ...string[]])[] = [
  [/\b(spaces?|blanks?|whitespace|trim\w*)\b/i, '$.trim()'],
  [
    /\b(capitals?|(upper|lower|letter|any|either)[ -]?case|case[ -]insensitive)\b/i,
    '$.toLowerCase()',
    '$.toUpperCase()',
  ],
  [
    /\b(changes?|unchanged|cop(y|ies)|mutates?|shares?|alone|as it was)\b/i,
    '(Array.isArray($) ? $.map((row) => (Array.isArray(row) ? [...row] : row)) : { ...$ })',
  ],
];

function numbersIn(text = ''): number[] {
  return (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
}

/** Numbers that a wrong one could be meant as: those in the title, those that would make up the difference, its half and its double. */
export function otherNumbers(root: ts.Node, { result, rerun }: Traced): Proposal[] {
  const { expected, actual } = rerun.fault?.comparison ?? {};
  const [wanted, got] = [numbersIn(expected?.text), numbersIn(actual?.text)];
  const at = wanted.length === got.length ? wanted.findIndex((number, index) => number !== got[index]) : -1;
  const [gap, ratio] = [wanted[at] - got[at], wanted[at] / got[at]];
  const title = result.titles.at(-1)?.replace(/\brules?( \d+,?| and \d+)+/gi, '');
  const named = numbersIn(title).slice(0, MOST_IN_TITLE);
  return [...nodesOf(root)].filter(ts.isNumericLiteral).flatMap((node) => {
    const own = Number(node.text);
    // A wrong 0 or 1 is nearly always wrong by one.
    if (own === 0 || own === 1) return [];
    const others = [...named, own + gap, own - gap, own * ratio, own / ratio, own / 2, own * 2]
      .map((number) => Number(number.toPrecision(12)))
      .filter((number) => number > own / 11 && number < own * 11)
      .filter((number) => Number.isInteger(Number.isInteger(own) ? number : number * 1000));
    return replacing(node, 'clue', others.map(String));
  });
}

/** A variable trimmed, put in one case or copied, if the title is about that. */
export function missedSteps(root: ts.Node, { result }: Traced): Proposal[] {
  const title = result.titles.at(-1) ?? '';
  const steps = STEPS.flatMap(([words, ...own]) => (words.test(title) ? own : []));
  if (steps.length === 0) return [];
  return [...nodesOf(root)]
    .filter(ts.isIdentifier)
    .filter(
      (node) => isUse(node) && !isAssigned(node) && localsAt(node).some(({ name }) => name === node.text),
    )
    .flatMap((node) =>
      replacing(
        node,
        'clue',
        steps.map((step) => step.replaceAll('$', () => node.text)),
      ),
    );
}

function wordsIn(texts: Iterable<string>): Set<string> {
  const words = [...texts].flatMap((text) => text.slice(0, 500).match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []);
  return new Set(
    words
      .filter(({ length }) => length >= SHORTEST_WORD)
      .map((word) => word.toLowerCase().replace(/(ing|ed|es|e|s)$/, '')),
  );
}

/** For a statement, from 0 to 1: how well a word in its names picks out the failing tests by their titles. */
export function wordMatcher(
  failing: readonly Traced[],
  passing: readonly Traced[],
): (probe: Probe, owner: string) => number {
  const countsIn = (tests: readonly Traced[]): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const { result } of tests)
      for (const word of wordsIn(result.titles)) counts.set(word, (counts.get(word) ?? 0) + 1);
    return counts;
  };
  const [failed, passed] = [countsIn(failing), countsIn(passing)];
  const fitOf = (word: string): number => {
    const count = failed.get(word) ?? 0;
    return count && count / Math.sqrt(failing.length * (count + (passed.get(word) ?? 0)));
  };
  return ({ names }, owner) =>
    [...wordsIn([owner, ...names])].reduce((best, word) => Math.max(best, fitOf(word)), 0);
}
