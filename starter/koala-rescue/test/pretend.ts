// A pretend keyboard, screen, disk and dice for the tests. Use them in your own tests too.
import { runRescue } from '../src/rescue';
import type { Dice, Io, Topic } from '../src/world';

interface Script {
  /** After the last one, the input ends. */
  answers: string[];
  /** The text of trees.txt. By default each point has 7.86 kg of food and 6 shelter trees. */
  trees?: string;
  /**
   * What a topic rolls at point 1: one number every time, or each of a list in turn.
   * Any other roll gives no animal, an age of 1, or no misfortune.
   */
  rolls?: Partial<Record<Topic, number | number[]>>;
}

/**
 * Plays a mission, and returns all that was shown and the files written. Letter case and spacing are left to
 * you, so the text comes back in lower case, with single spaces.
 */
export function pretend({ answers, trees = '2,4,5,0,6\n'.repeat(10), rolls = {} }: Script) {
  const waiting = [...answers];
  const unrolled: typeof rolls = JSON.parse(JSON.stringify(rolls));
  const shown: string[] = [];
  const files: Record<string, string> = {};
  let questions = 0;
  const io: Io = {
    say: (text) => {
      shown.push(text);
    },
    ask: (prompt) => {
      questions += 1;
      if (questions > answers.length + 1) {
        throw new Error('The game asked again after the input had ended (rule 17).');
      }
      shown.push(prompt);
      return waiting.shift();
    },
    readFile: () => trees,
    writeFile: (name, text) => {
      files[name] = text;
    },
  };
  const dice: Dice = {
    roll: (point, topic, low, high) => {
      const scripted = point === 1 ? unrolled[topic] : undefined;
      return (Array.isArray(scripted) ? scripted.shift() : scripted) ?? (high === 100 ? high : low);
    },
  };
  runRescue(io, dice);
  const text = shown
    .join('\n')
    .toLowerCase()
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?: ?/g, ': ');
  return { text, files };
}
