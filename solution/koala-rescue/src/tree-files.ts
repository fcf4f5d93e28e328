import { Grove } from './grove';
import { Refusal } from './refusal';
import type { Io } from './world';

export const POINTS = 10;

const INPUT = 'trees.txt';
const OUTPUT = 'updatedTrees.txt';
const LONGEST_QUOTE = 20;

/** A line's cells, without the spaces, the quotes and the empty last cells that a spreadsheet may add. */
function cellsOf(line: string): string[] {
  // trim() takes off a byte-order mark as well as spaces.
  const cells = line
    .trim()
    .split(/[,;\t]/)
    .map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
  while (cells.at(-1) === '') {
    cells.pop();
  }
  return cells;
}

function isCount(cell: string): boolean {
  return /^\d+$/.test(cell);
}

/** A title or the columns' names: words, and no count. */
function isHeading(cells: readonly string[]): boolean {
  return /[a-z]/i.test(cells[0]) && !cells.some(isCount);
}

/** Reads trees.txt and writes updatedTrees.txt. Nothing else knows their layout. */
export class TreeFiles {
  private readonly io: Io;

  constructor(io: Io) {
    this.io = io;
  }

  /** @throws Refusal, naming the line at fault, unless the file describes ten groves (rules 5 and 6). */
  read(): Grove[] {
    const groves: Grove[] = [];
    let lastLine = 1;
    for (const [index, line] of this.readLines().entries()) {
      const cells = cellsOf(line);
      if (cells.length === 0 || (groves.length === 0 && isHeading(cells))) {
        continue;
      }
      lastLine = index + 1;
      if (groves.length === POINTS) {
        throw this.fault(lastLine, `there are only ${POINTS} points, so this row is one too many`);
      }
      groves.push(this.parseRow(cells, lastLine));
    }
    if (groves.length < POINTS) {
      throw this.fault(lastLine, `the file ends with ${groves.length} of its ${POINTS} rows`);
    }
    return groves;
  }

  /** @throws Refusal if the file cannot be written (rule 16). */
  write(groves: readonly Grove[]): void {
    const text = groves.map((grove) => `${grove.getCounts().join(',')}\n`).join('');
    try {
      this.io.writeFile(OUTPUT, text);
    } catch (error) {
      throw new Refusal(`${OUTPUT} could not be written: ${(error as Error).message}`);
    }
    this.io.say(`The tree counts are saved in ${OUTPUT}.`);
  }

  private readLines(): string[] {
    try {
      return this.io.readFile(INPUT).split(/\r\n|\r|\n/);
    } catch (error) {
      throw new Refusal(`${INPUT} could not be read: ${(error as Error).message}`);
    }
  }

  private parseRow(cells: readonly string[], lineNumber: number): Grove {
    // Number() alone would read an empty cell as 0, and "1e2" as 100.
    const wrong = cells.find((cell) => !isCount(cell));
    if (wrong !== undefined) {
      throw this.fault(lineNumber, `"${wrong.slice(0, LONGEST_QUOTE)}" is not a count in plain digits`);
    }
    try {
      return new Grove(cells.map(Number));
    } catch (error) {
      throw this.fault(lineNumber, (error as RangeError).message);
    }
  }

  private fault(lineNumber: number, cause: string): Refusal {
    return new Refusal(`${INPUT} is wrong at line ${lineNumber}: ${cause}.`);
  }
}
