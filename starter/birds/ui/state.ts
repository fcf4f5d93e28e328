import type { Flight } from './flight';
import type { Size } from './geometry';

/** The list of rules, open for one of the flight's parts. */
export interface Chooser {
  readonly names: readonly string[];
  readonly part: number;
  readonly row: number;
}

export interface State {
  readonly canvas: Size;
  /** The show that is chosen in the menu, or that is flying. */
  readonly show: number;
  /** Absent in the menu. It changes in place, as the student's simulation does. */
  readonly flight?: Flight;
  readonly paused: boolean;
  readonly trails: boolean;
  readonly dial: number;
  readonly chooser?: Chooser;
  /** What to say once a round is over. */
  readonly ending?: readonly string[];
}
