import type { Canvas } from './drawing/canvas';
import type { Fault } from './guard/fault';

/**
 * A character as typed (`a`, `A`, `7`), or one of: up, down, left, right, enter, space, escape, tab,
 * shift-tab, backspace, delete, home, end, pageup, pagedown, f1, ctrl-a to ctrl-z.
 */
export interface KeyEvent {
  readonly kind: 'key';
  readonly key: string;
}

/** Only the left button is reported. `move` is hovering, and `drag` is moving with the button held. */
export interface MouseEvent {
  readonly kind: 'mouse';
  readonly action: 'down' | 'up' | 'move' | 'drag' | 'wheel-up' | 'wheel-down';
  /** The cell, on the canvas that `draw` is given. */
  readonly x: number;
  readonly y: number;
  /** The topmost hotspot that was drawn there. */
  readonly target?: string;
}

/** Sent up to 30 times a second while the scene is animating. `ms` is the time since the last, 100 at most. */
export interface TickEvent {
  readonly kind: 'tick';
  readonly ms: number;
}

/** The canvas's size. Sent straight after `init`, and whenever it changes. */
export interface ResizeEvent {
  readonly kind: 'resize';
  readonly width: number;
  readonly height: number;
}

export type GameEvent = KeyEvent | MouseEvent | TickEvent | ResizeEvent;

export const QUIT = Symbol('quit');

/** A key and what it does: `['u', 'undo']`. */
export type KeyHint = readonly [key: string, action: string];

/** A full-screen game: a state, how events change it, and how it looks. */
export interface Scene<State> {
  init(): State;
  /** If the student's code faults in here, a panel opens and the state stays as it was. */
  update(state: State, event: GameEvent): State | typeof QUIT;
  /** The canvas is blank, and at least 80 by 22. */
  draw(state: State, canvas: Canvas): void;
  /** For the bottom line. The shell adds its own. */
  keys(state: State): readonly KeyHint[];
  /** Paragraphs for the help panel. */
  readonly help: readonly string[];
  /** Whether the clock should run. */
  animating?(state: State): boolean;
  /** Whether `q` is a letter for the game, rather than the way out. The game then quits on `escape` itself. */
  typing?(state: State): boolean;
  /** Where to carry on after a fault in `update`, if the state as it was would only fault again. */
  recover?(state: State, fault: Fault): State;
  /** For changes from elsewhere, such as a browser. Returns how to disconnect. */
  connect?(apply: (change: (state: State) => State) => void): () => void;
}
