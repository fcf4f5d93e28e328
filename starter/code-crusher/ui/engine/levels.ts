export interface Level {
  readonly name: string;
  readonly rows: number;
  readonly cols: number;
  readonly symbols: number;
  readonly turns: number;
  readonly target: number;
}

export const levels: readonly Level[] = [
  { name: 'Casual', rows: 8, cols: 8, symbols: 5, turns: 35, target: 5_000 },
  { name: 'Normal', rows: 8, cols: 7, symbols: 5, turns: 32, target: 15_000 },
  { name: 'Hard', rows: 7, cols: 7, symbols: 6, turns: 30, target: 5_000 },
  { name: 'Brutal', rows: 6, cols: 7, symbols: 6, turns: 35, target: 10_000 },
];
