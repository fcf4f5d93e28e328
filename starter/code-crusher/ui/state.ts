import type { Play } from './play';

export type EndChoice = 'next' | 'again' | 'levels';

export const CONFETTI_MS = 2400;

export type State =
  /** `paused` is the game that the player left, which Escape goes back to. */
  | { readonly screen: 'menu'; readonly chosen: number; readonly paused?: Play }
  | { readonly screen: 'play'; readonly play: Play }
  | {
      readonly screen: 'end';
      readonly play: Play;
      readonly choices: readonly EndChoice[];
      readonly chosen: number;
      readonly isBest: boolean;
      readonly age: number;
    };

export type Screen<Name extends State['screen']> = Extract<State, { screen: Name }>;
