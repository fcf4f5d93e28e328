import type { Logic } from './guard/logic';
import type { Scene } from './scene';

/** One of a game's own command-line flags. Without `value` it is a switch. */
export interface Flag {
  readonly name: string;
  /** What follows the flag, such as `FILE`. */
  readonly value?: string;
  readonly help: string;
}

/** What `ui/game.ts` exports, under the name `game`. */
export interface Game {
  readonly title: string;
  /** One line for the menu. */
  readonly blurb: string;
  readonly flags?: readonly Flag[];
  /** The files that it reads, by path under `data/`. A handout carries exactly these. */
  readonly data?: readonly string[];
  /** Plays until the player leaves. */
  start(host: Host): Promise<void>;
}

/** Line-by-line play. Control characters other than line ends and tabs are not passed on. */
export interface TextIo {
  /** Whether a person is typing the answers. A file or a pipe cannot answer a question that it did not expect. */
  readonly isTyped: boolean;
  write(text: string): void;
  print(line?: string): void;
  /** The next line that is typed, or `undefined` at the end of input. */
  ask(prompt: string): Promise<string | undefined>;
  /** The same, for code that cannot wait for a promise. Nothing else runs meanwhile. */
  askSync(prompt: string): string | undefined;
}

/** One game's personal bests, kept in the player's own data folder. */
export interface Bests {
  get(name: string): number | undefined;
  /** Keeps the score if it is the best so far, and says whether it was. */
  record(name: string, score: number, better?: 'higher' | 'lower'): boolean;
}

/** Everything that a game is handed. */
export interface Host {
  /** The code in `src/`: the reference's, or a student's. */
  readonly logic: Logic;
  /** Whose code that is. */
  readonly owner: string;
  /** The game's own flags: text for one with a value, `true` for a switch. */
  readonly flags: Readonly<Record<string, string | boolean | undefined>>;
  readonly variants: readonly string[];
  readonly seed: number;
  /** From 0 up to 1, following the seed. */
  readonly random: () => number;
  readonly bests: Bests;
  readonly text: TextIo;
  /** Whether there is a terminal that `show` can use. */
  readonly fullScreen: boolean;
  /** Runs a scene until it quits. With no terminal, it fails with the reason. */
  show<State>(scene: Scene<State>): Promise<void>;
  /** Opens a page in the browser, if a person is playing. It may fail unseen, so show the address too. */
  openPage(address: string): void;
  /** The full path of a file under `data/`. */
  dataPath(name: string): string;
  /** The full path of a file that the player named, or that is to be written where they are. */
  userPath(name: string): string;
  /** A file's text, whatever its encoding, with `\n` line ends. */
  readText(fullPath: string): string;
}
