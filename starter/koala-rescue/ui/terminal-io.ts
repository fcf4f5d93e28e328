import { existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Fault, PlayError, type Host } from '../../shared';
import type { Io } from '../src/world';

const INPUT = 'trees.txt';
const OUTPUT = 'updatedTrees.txt';
const MOST_TEXT_BETWEEN_ANSWERS = 20_000;

/** Compared by identity, so that a link or another letter case is seen through. */
function isSameFile(a: string, b: string): boolean {
  if (!existsSync(b)) return false;
  const [first, second] = [a, b].map((file) => statSync(file, { bigint: true }));
  return first.dev === second.dev && first.ino === second.ino;
}

/** The real keyboard, screen and two files, lent to code that may misuse them. */
export class TerminalIo {
  /** Whether the game has refused a line of trees.txt. */
  blamedTheFile = false;
  hasInputEnded = false;
  private readonly trees: string;
  private readonly output: string;
  private textSinceAnswer = 0;
  /** Kept, because the game may catch what is thrown at it. */
  private fault: Fault | undefined;
  private whyUnsaved: string | undefined;

  constructor(
    private readonly host: Host,
    input: string,
  ) {
    this.trees = host.readText(input);
    this.output = host.userPath(OUTPUT);
    if (isSameFile(input, this.output)) {
      throw new PlayError(
        `${input}: the mission would overwrite this file. Copy it to another name, and use that.`,
      );
    }
  }

  forGame(): Io {
    return {
      say: (text) => this.say(String(text)),
      ask: (prompt) => this.ask(String(prompt)),
      readFile: (name) => {
        if (name !== INPUT) this.stop('shape', `It tried to read "${name}".`, `Rule 5: read ${INPUT}.`);
        return this.trees;
      },
      writeFile: (name, text) => {
        if (name !== OUTPUT)
          this.stop('changed', `It tried to write "${name}".`, `Rule 16: write only ${OUTPUT}.`);
        this.save(text);
      },
    };
  }

  throwIfTroubled(): void {
    if (this.fault !== undefined) throw this.fault;
    if (this.whyUnsaved !== undefined) {
      throw new PlayError(`${this.output}: ${this.whyUnsaved} Play from a folder that you can write in.`);
    }
  }

  private say(text: string): void {
    if (this.fault !== undefined) throw this.fault;
    this.textSinceAnswer += text.length + 1;
    if (this.textSinceAnswer > MOST_TEXT_BETWEEN_ANSWERS) {
      this.stop('loop', 'It kept printing and asked nothing. Does a loop never end?');
    }
    this.blamedTheFile ||= /^\W*sorry\b.*\bline \d/im.test(text);
    this.host.text.print(text);
  }

  private ask(prompt: string): string | undefined {
    if (this.fault !== undefined) throw this.fault;
    if (this.hasInputEnded) {
      this.stop('loop', 'It asked again after the input had ended.', 'Rule 17: say goodbye and return.');
    }
    const answer = this.host.text.askSync(prompt);
    this.hasInputEnded = answer === undefined;
    this.textSinceAnswer = 0;
    return answer;
  }

  /** By way of a draft, so that a failure leaves an earlier mission's file whole. */
  private save(text: string): void {
    const draft = `${this.output}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, String(text));
      renameSync(draft, this.output);
    } catch (error) {
      if (existsSync(draft)) rmSync(draft);
      this.whyUnsaved = `the system refused (${(error as NodeJS.ErrnoException).code}).`;
      throw new Error(this.whyUnsaved, { cause: error });
    }
  }

  private stop(kind: Fault['details']['kind'], problem: string, rule?: string): never {
    this.fault ??= new Fault({ kind, subject: 'runRescue', problem, rule });
    throw this.fault;
  }
}
