import { render } from '../../boundary/show';

/** A test is stopped when it has printed this many characters. */
export const MOST_PRINTED = 8_000_000;
const MOST_KEPT = 2000;
/** What an object is taken to print once output is no longer kept, and so no longer written out. */
const GUESSED_LENGTH = 80;

/** A small `util.format`. */
export function format(...args: unknown[]): string {
  const text = (value: unknown): string => (typeof value === 'string' ? value : render(value).text);
  const rest = args.slice(1);
  const first =
    typeof args[0] === 'string' && rest.length > 0
      ? args[0].replace(/%[sdifjoO%]/g, (mark) => {
          if (mark === '%%' || rest.length === 0) return mark === '%%' ? '%' : mark;
          return mark === '%j' ? JSON.stringify(rest.shift()) : text(rest.shift());
        })
      : args.slice(0, 1).map(text).join();
  return [first, ...rest.map(text)].join(' ');
}

/** Keeps the start of what a test prints, and counts the rest. */
export class Printer {
  private unsent = '';
  private count = 0;

  constructor(private readonly onFlood: () => never) {}

  readonly write = (text: unknown): boolean => {
    const written = String(text);
    if (this.count < MOST_KEPT) this.unsent += written.slice(0, MOST_KEPT);
    this.spend(written.length);
    return true;
  };

  readonly log = (...args: unknown[]): void => {
    if (this.count < MOST_KEPT) this.write(`${format(...args)}\n`);
    else for (const arg of args) this.spend(1 + (typeof arg === 'string' ? arg.length : GUESSED_LENGTH));
  };

  reset(): void {
    this.count = 0;
  }

  take(): string | undefined {
    const text = this.unsent;
    this.unsent = '';
    return text || undefined;
  }

  private spend(characters: number): void {
    this.count += characters;
    if (this.count > MOST_PRINTED) this.onFlood();
  }
}
