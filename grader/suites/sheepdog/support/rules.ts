import type { Level, Setup, Square } from '../../../../solution/sheepdog/src/types';

const { abs, max } = Math;

/** A square is one number, `row * WIDTH + col`, so that the bot can try many positions quickly. */
const WIDTH = 64;
/** Up, right, down and left. */
const WAYS = [-WIDTH, 1, WIDTH, -1];

export interface State {
  readonly dog: number;
  readonly sheep: readonly number[];
}

const numbered = ({ row, col }: Square): number => row * WIDTH + col;
const rowOf = (square: number): number => square >> 6;
const colOf = (square: number): number => square & (WIDTH - 1);

export const squareOf = (square: number): Square => ({ row: rowOf(square), col: colOf(square) });

/** The spec's rules of movement, sharing no code with the solution. */
export class Rules {
  readonly start: State;
  /** Squares off the field, and bushes, have no entry. */
  private readonly ground: ('pen' | 'edge' | 'inland' | undefined)[] = [];

  constructor(
    private readonly setup: Setup,
    private readonly level: Exclude<Level, 'basic'>,
  ) {
    this.start = { dog: numbered(setup.dog), sheep: setup.sheep.map(numbered) };
    for (let row = 0; row < setup.rows; row++) {
      for (let col = 0; col < setup.cols; col++) {
        const square = numbered({ row, col });
        const isOuter = row === 0 || col === 0 || row === setup.rows - 1 || col === setup.cols - 1;
        this.ground[square] = this.stepsToPen(square) === 0 ? 'pen' : isOuter ? 'edge' : 'inland';
      }
    }
    for (const bush of setup.bushes) this.ground[numbered(bush)] = undefined;
  }

  steps(a: number, b: number): number {
    return abs(rowOf(a) - rowOf(b)) + abs(colOf(a) - colOf(b));
  }

  stepsToPen(square: number): number {
    const { row, col, rows, cols } = this.setup.pen;
    const down = max(row - rowOf(square), 0, rowOf(square) - (row + rows - 1));
    return down + max(col - colOf(square), 0, colOf(square) - (col + cols - 1));
  }

  loose(state: State): number[] {
    return state.sheep.filter((square) => this.ground[square] !== 'pen');
  }

  /** The position after the dog goes one way (0 is up, then clockwise), or undefined if it may not. */
  after(state: State, way: number): State | undefined {
    const next = { dog: state.dog + WAYS[way], sheep: [...state.sheep] };
    if (!this.isFreeGrass(next.dog, state)) return undefined;
    state.sheep.forEach((here, index) => {
      if (this.ground[here] === 'pen') return;
      const gap = this.steps(here, next.dog);
      if (gap <= 2) next.sheep[index] = this.flee(here, gap, next);
      else if (gap >= 5 && this.level === 'advanced') next.sheep[index] = this.flock(here, next);
    });
    return next;
  }

  private isFreeGrass(square: number, state: State): boolean {
    const ground = this.ground[square];
    return ground !== undefined && ground !== 'pen' && !state.sheep.includes(square);
  }

  private flee(here: number, gap: number, state: State): number {
    let best = here;
    let bestAppeal = 0;
    for (const way of WAYS) {
      const square = here + way;
      const isOpen = this.ground[square] === 'pen' || this.isFreeGrass(square, state);
      if (!isOpen || this.steps(square, state.dog) <= gap) continue;
      const distance = (rowOf(square) - rowOf(state.dog)) ** 2 + (colOf(square) - colOf(state.dog)) ** 2;
      const appeal = distance + (this.ground[square] === 'edge' ? 0 : 100);
      if (appeal > bestAppeal) [best, bestAppeal] = [square, appeal];
    }
    return this.level === 'advanced' && this.ground[best] === 'pen' && gap > 1 ? here : best;
  }

  private flock(here: number, state: State): number {
    const others = this.loose(state).filter((other) => other !== here);
    if (others.length === 0) return here;
    const friend = others.reduce((a, b) => (this.steps(here, b) < this.steps(here, a) ? b : a));
    const way = WAYS.find(
      (way) =>
        this.isFreeGrass(here + way, state) && this.steps(here + way, friend) < this.steps(here, friend),
    );
    return here + (way ?? 0);
  }
}
