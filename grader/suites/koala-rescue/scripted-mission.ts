import { runRescue } from '../../../solution/koala-rescue/src/rescue';
import type { Dice, Io, Topic } from '../../../solution/koala-rescue/src/world';

/** Food and shelter for twenty. */
export const PLENTY = '20,0,0,0,20';
export const START = ['Ada', '150'];
export const FINISH_ALL: readonly string[] = Array(10).fill('D');

const PATIENCE = 20;

/** The rolls at one point, by topic, so that the order of asking does not matter. */
export type Rolls = Partial<Record<Topic, number | number[]>>;

export interface Script {
  answers: readonly string[];
  /** The text of trees.txt, or `null` if there is none. */
  trees?: string | null;
  /** For point 1, point 2 and so on. Any other roll gives no animal, an age of 1, or no misfortune. */
  rolls?: readonly Rolls[];
  /** Whether the input ends after the last answer. Otherwise the game is cut short at the next question. */
  endOfInput?: boolean;
  diskIsFull?: boolean;
}

export interface Transcript {
  /** What was shown before the first answer, then after each answer. */
  screens: string[];
  /** Questions that got no answer from the script. */
  unanswered: number;
  rolled: { point: number; topic: string; low: number; high: number }[];
  read: string[];
  written: Map<string, string>;
}

/** A trees.txt that begins with these rows, and has plenty at the other points. */
export function treesFile(...rows: string[]): string {
  return [...rows, ...Array(10 - rows.length).fill(PLENTY)].join('\n') + '\n';
}

function scriptedDice(script: Script, transcript: Transcript): Dice {
  return {
    roll(point, topic, low, high) {
      const turn = transcript.rolled.filter((roll) => roll.point === point && roll.topic === topic).length;
      transcript.rolled.push({ point, topic, low, high });
      const scripted = [script.rolls?.[point - 1]?.[topic] ?? []].flat();
      return scripted[turn] ?? (/healthy|injured|predators/.test(topic) ? low : high);
    },
  };
}

/** Plays a mission. Stopping at the last answer means that a fault later in the game costs this test nothing. */
export function play(script: Script): Transcript {
  const transcript: Transcript = { screens: [''], unanswered: 0, rolled: [], read: [], written: new Map() };
  const { screens } = transcript;
  const answers = [...script.answers];
  let isCutShort = false;

  const say = (text: string): void => {
    if (!isCutShort) screens[screens.length - 1] += `${text}\n`;
  };
  const io: Io = {
    say,
    ask(prompt) {
      // A game may catch everything and ask again. It is led to its end, unheard.
      if (isCutShort) return transcript.unanswered++ < PATIENCE ? 'D' : undefined;
      say(prompt);
      if (answers.length === 0) transcript.unanswered += 1;
      if (transcript.unanswered > (script.endOfInput ? 1 : 0)) {
        isCutShort = true;
        throw new Error('The test has seen enough');
      }
      screens.push('');
      return answers.shift();
    },
    readFile(name) {
      transcript.read.push(name);
      if (name !== 'trees.txt' || script.trees === null) throw new Error('there is no such file');
      return script.trees ?? treesFile();
    },
    writeFile(name, text) {
      if (script.diskIsFull) throw new Error('the disk is full');
      if (!isCutShort) transcript.written.set(name, text);
    },
  };

  try {
    runRescue(io, scriptedDice(script, transcript));
  } catch (error) {
    if (!isCutShort) throw error;
  }
  return transcript;
}

/** Plays from a budget of $150. Each letter of `choices` is one answer to the menu. */
export function visit(choices: string, rolls: readonly Rolls[], ...rows: string[]): Transcript {
  return play({ answers: [...START, ...choices], rolls, trees: treesFile(...rows) });
}

/** The number on each line with this label. */
export function figures(text: string | readonly string[], label: string): number[] {
  const pattern = new RegExp(`^[^a-z\\d\\n]*${label}[ \\t]*:[ \\t]*\\$?(-?\\d+(?:\\.\\d+)?)`, 'gim');
  return [...[text].flat().join('\n').matchAll(pattern)].map((match) => Number(match[1]));
}

/** The number that was last shown under each of these labels, after the last answer. */
export function shown({ screens }: Transcript, ...labels: string[]): (number | undefined)[] {
  return labels.map((label) => figures(screens[screens.length - 1], label).at(-1));
}

/** The lines that begin with "Sorry". */
export function apologies(text: string | readonly string[]): string[] {
  return [text].flat().flatMap((screen) => screen.match(/^[^a-z\d\n]*sorry\b.*/gim) ?? []);
}

/** Whether each answer in turn was refused. */
export function refused({ screens }: Transcript): boolean[] {
  return screens.slice(1).map((screen) => apologies(screen).length > 0);
}
