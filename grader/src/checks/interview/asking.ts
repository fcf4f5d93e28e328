// What the three kinds of question share.
import ts from 'typescript';
import { pathOf } from '../shared/static/syntax-tree';
import type { InterviewQuestion } from './evidence';
import type { Exploration, Trial } from './explore';
import type { Observation } from './runner';
import { lengthOf, linesOf, type Scenario } from './scenarios';
import { lineOf, type Work } from './work';

export interface Asking extends Exploration {
  readonly trials: readonly Trial[];
}

/** A question that might be asked. It stands only if `confirm`, which runs it by itself, gives it. */
export interface Candidate {
  /** The function that it is about. */
  readonly about: ts.Node;
  confirm(): Promise<InterviewQuestion | undefined>;
}

const MOST_LINES_BEFORE = 12;
/** What code gives by accident, when it was not meant for the input. */
const ACCIDENT = /undefined|NaN|\[object /;
const GUESSABLE = /^(false|true|null|0|\[\]|""|\{\})$/;

export function isSayable(text: string | null | undefined): text is string {
  return typeof text === 'string' && !ACCIDENT.test(text);
}

/** How a run ended, as an answer. An error counts only if the student's own `throw` made it. */
export function answerOf({ ending, text, lastPlace = '' }: Observation, work: Work): string | undefined {
  if (!isSayable(text)) return undefined;
  if (ending === 'returned') return text;
  const last = work.ownStatements.get(lastPlace);
  return last && ts.isThrowStatement(last) ? `It throws ${text}` : undefined;
}

/** Higher for a short scenario that runs much of the student's code in few steps, and whose answer cannot be guessed. */
export function worthOf({ scenario, seen }: Trial, work: Work): number {
  const own = seen.places.filter((place) => work.ownStatements.has(place)).length;
  const isDull = seen.ending === 'threw' || GUESSABLE.test(seen.text ?? '');
  const isEcho = linesOf(scenario).some((line) => line.includes(seen.text?.replaceAll('"', "'") ?? ''));
  const effort = lengthOf(scenario) / 35 + seen.steps / 80 + (seen.text?.length ?? 0) / 40;
  return Math.min(own, 7) - (isDull || isEcho ? 4 : 0) - effort;
}

/** A function's lines. A long one is cut to start shortly before the line that matters. */
export function linesAround(node: ts.Node, line = 0): Pick<InterviewQuestion, 'file' | 'from' | 'to'> {
  const from = Math.max(lineOf(node), line - MOST_LINES_BEFORE);
  return { file: pathOf(node.getSourceFile()), from, to: lineOf(node, node.end) };
}

/** Code within a question is a paragraph of its own, with each line indented. */
export function asCode(lines: readonly string[]): string {
  return lines.map((line) => `    ${line}`).join('\n');
}

export function withScenario(words: string, scenario: Scenario): string {
  return `${words}\n\n${asCode(linesOf(scenario))}`;
}

export function lastLineOf({ setUp }: Scenario): string {
  return setUp.length > 0 ? 'the last line below' : 'the call below';
}
