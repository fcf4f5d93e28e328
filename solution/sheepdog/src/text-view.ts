import { Position } from './position';
import { Rectangle } from './rectangle';
import type { Observer, Snapshot, Square } from './types';

/** Shows a game as lines of text (rules 7, 14 and 19). */
export class TextView implements Observer {
  constructor(private readonly show: (text: string) => void) {}

  update(snapshot: Snapshot): void {
    this.show(describeGame(snapshot));
  }
}

export function describeGame(snapshot: Snapshot): string {
  return [...fieldLines(snapshot), '', ...statusLines(snapshot)].join('\n');
}

function fieldLines(snapshot: Snapshot): string[] {
  const lines: string[] = [];
  for (let row = 0; row < snapshot.rows; row++) {
    const symbols: string[] = [];
    for (let col = 0; col < snapshot.cols; col++) {
      symbols.push(symbolAt(new Position(row, col), snapshot));
    }
    lines.push(symbols.join(' '));
  }
  return lines;
}

function symbolAt(position: Position, snapshot: Snapshot): string {
  const isHere = (square: Square): boolean => position.equals(square);
  const hasSheep = snapshot.sheep.some(isHere);
  if (new Rectangle(snapshot.pen).contains(position)) return hasSheep ? 'X' : 'P';
  if (hasSheep) return 'S';
  if (isHere(snapshot.dog)) return 'D';
  return snapshot.bushes.some(isHere) ? 'B' : '-';
}

function statusLines(snapshot: Snapshot): string[] {
  const pen = new Rectangle(snapshot.pen);
  const penned = snapshot.sheep.filter((sheep) => pen.contains(sheep));
  const lines = [`Moves: ${snapshot.moves}`, `Penned: ${penned.length} of ${snapshot.sheep.length}`];
  if (snapshot.won) lines.push('You win!', 'Type r to restart.');
  return lines;
}
