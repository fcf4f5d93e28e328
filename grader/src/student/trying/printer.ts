import { terminalSafe } from '../../basics/terminal-text';

const MOST_PRINTED_LINES = 100;
const MOST_PRINTED_CHARACTERS = 20_000;

/** Passes on the start of what the code prints, so that a loop cannot bury the answer. */
export class Printer {
  private lines = 0;
  private characters = 0;
  private isMidLine = false;

  constructor(private readonly write: (text: string) => void) {}

  readonly print = (text: string): void => {
    if (this.isFull) return;
    const part = text.slice(0, MOST_PRINTED_CHARACTERS);
    this.lines += part.split('\n').length - 1;
    this.characters += text.length;
    this.isMidLine = !part.endsWith('\n');
    this.write(terminalSafe(part));
  };

  /** Ends the line, and makes room for the next call. */
  finish(): void {
    if (this.isMidLine) this.write('\n');
    if (this.isFull) this.write('… the rest of what was printed is left out.\n');
    this.lines = this.characters = 0;
    this.isMidLine = false;
  }

  private get isFull(): boolean {
    return this.lines >= MOST_PRINTED_LINES || this.characters >= MOST_PRINTED_CHARACTERS;
  }
}
