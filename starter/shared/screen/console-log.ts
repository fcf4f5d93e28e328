import { plain } from '../drawing/text';

const keptLines = 200;
const longestLine = 400;

/** The end of what the student's code has printed. */
export class ConsoleLog {
  private tail = '';

  write(text: string): void {
    const kept = keptLines * longestLine;
    this.tail += text.slice(-kept);
    if (this.tail.length > 2 * kept) this.tail = this.tail.slice(-kept);
  }

  get isEmpty(): boolean {
    return this.tail === '';
  }

  last(count: number): string[] {
    const lines = this.tail.replace(/\n$/, '').split('\n').slice(-count);
    return lines.map((line) => plain(line.slice(0, longestLine)).replaceAll('\t', '  '));
  }
}
