// The words that your code, the views and the tests share. Leave this file as it is.

/** Row 0 is at the top, and column 0 is on the left. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

/** A block of squares, given by its top left square and its size. */
export interface Area {
  readonly row: number;
  readonly col: number;
  readonly rows: number;
  readonly cols: number;
}

export type Direction = 'up' | 'right' | 'down' | 'left';

/** How the sheep behave: they stand still, they flee, or they also flock and balk at the pen. */
export type Level = 'basic' | 'intermediate' | 'advanced';

/** The size of a field, and where everything on it is. */
export interface Setup {
  readonly rows: number;
  readonly cols: number;
  readonly pen: Area;
  readonly dog: Square;
  readonly sheep: readonly Square[];
  /** Bushes are optional: leave this empty if your game has none. */
  readonly bushes: readonly Square[];
}

/** A game at one moment. The sheep are in the order of the set-up, penned ones included. */
export interface Snapshot extends Setup {
  readonly moves: number;
  readonly won: boolean;
}

/** Something that wants to hear whenever a game changes. */
export interface Observer {
  update(snapshot: Snapshot): void;
}

export interface Game {
  /** Basic. Moves the dog one square, and then the sheep. Returns false if the move is refused. */
  move(direction: Direction): boolean;
  /** Basic. Describes the game as it is now, in plain data that later moves leave alone. */
  snapshot(): Snapshot;
  /** Intermediate. Goes back to the start of the same set-up. */
  restart(): void;
  /** Advanced. Updates the observer now and after every change, until the returned function is called. */
  subscribe(observer: Observer): () => void;
}

export type Colour =
  | 'lightgreen'
  | 'green'
  | 'darkgreen'
  | 'black'
  | 'grey'
  | 'white'
  | 'red'
  | 'darkred'
  | 'pink'
  | 'brown'
  | 'yellow';

/** A filled shape in the box whose top left corner is (x, y). One square of the field is 1 by 1. */
export interface Shape {
  readonly kind: 'rectangle' | 'ellipse';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly colour: Colour;
  /** Optional. The page slides a shape from where the last picture had the same id. */
  readonly id?: string;
}
