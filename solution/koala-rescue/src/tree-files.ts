import { Grove } from './grove';
import { Refusal } from './refusal';
import type { Io } from './world';

export const POINTS = 10;

const INPUT = 'trees.txt';
const OUTPUT = 'updatedTrees.txt';
const SEPARATOR = /[,;\t]/;
const EMPTY_ROW = /^[\s,;]*$/;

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
      if (EMPTY_ROW.test(line)) {
        continue;
      }
      lastLine = index + 1;
      if (groves.length === POINTS) {
        throw this.fault(lastLine, `there are only ${POINTS} points, so this row is one too many`);
      }
      groves.push(this.parseRow(line, lastLine));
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

  private parseRow(line: string, lineNumber: number): Grove {
    // trim() takes off a byte-order mark as well as spaces.
    const cells = line.trim().split(SEPARATOR);
    // Number() alone would read an empty cell as 0, and "1e2" as 100.
    const counts = cells.map((cell) => (/^\d+$/.test(cell.trim()) ? Number(cell) : NaN));
    try {
      return new Grove(counts);
    } catch (error) {
      throw this.fault(lineNumber, (error as RangeError).message);
    }
  }

  private fault(lineNumber: number, cause: string): Refusal {
    return new Refusal(`${INPUT} is wrong at line ${lineNumber}: ${cause}.`);
  }
}
