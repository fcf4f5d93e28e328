import type { GradeProgress, Waiting } from '../app';
import { shownPath } from '../basics/paths';
import { oneLine } from '../basics/terminal-text';
import { count } from '../basics/words';
import { describeLayers } from '../sandbox/layers';

export interface Output {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

const barWidth = 30;
const redrawEveryMs = 100;
const clearLine = '\r\x1b[K';

/** A bar on a terminal. In a pipe, a plain line for each tenth of the class. */
class ProgressBar {
  private done = 0;
  private cached = 0;
  private drawnAt = 0;
  private readonly startedAt = Date.now();
  private readonly isLive: boolean;

  constructor(
    private readonly output: Output,
    private readonly total: number,
  ) {
    this.isLive = output.isTTY === true && process.env.TERM !== 'dumb';
    if (this.isLive && total > 0) this.draw();
  }

  advance(cached: number): void {
    const wasCached = cached > this.cached;
    this.done++;
    this.cached = cached;
    const tenth = (done: number): number => Math.floor((10 * done) / this.total);
    if (this.isLive) {
      if (Date.now() - this.drawnAt >= redrawEveryMs) this.draw();
    } else if (!wasCached && this.done < this.total && tenth(this.done) > tenth(this.done - 1)) {
      this.output.write(`Examined ${this.done} of ${this.total}\n`);
    }
  }

  finish(): void {
    const seconds = ((Date.now() - this.startedAt) / 1000).toFixed(1);
    const reused = this.cached > 0 ? ` (${this.cached} unchanged, from the cache)` : '';
    this.output.write(
      `${this.isLive ? clearLine : ''}Examined ${this.done} of ${this.total} in ${seconds} s${reused}.\n`,
    );
  }

  private draw(): void {
    this.drawnAt = Date.now();
    const filled = Math.floor((barWidth * this.done) / this.total);
    const fresh = this.done - this.cached;
    const secondsLeft = Math.ceil(
      ((this.drawnAt - this.startedAt) / 1000 / fresh) * (this.total - this.done),
    );
    const left = secondsLeft < 120 ? `${secondsLeft} s` : `${Math.round(secondsLeft / 60)} min`;
    const line = `${'█'.repeat(filled)}${'░'.repeat(barWidth - filled)} ${this.done} of ${this.total}${fresh > 2 ? `, about ${left} left` : ''}`;
    this.output.write(clearLine + line.slice(0, (this.output.columns || 80) - 1));
  }
}

export function waitingLine({ out, pid }: Waiting): string {
  return `Waiting for another Playmark (process ${pid}) to finish in ${oneLine(shownPath(out))}.`;
}

/** Prints each step of a run as it is reported. */
export function progressView(output: Output): (progress: GradeProgress) => void {
  let bar: ProgressBar | undefined;
  return (progress) => {
    if (progress.kind === 'waiting') output.write(`${waitingLine(progress)}\n`);
    else if (progress.kind === 'started') {
      const lines = [
        `Grading ${count(progress.students, 'student')} for ${oneLine(progress.title)}.`,
        ...describeLayers(progress.sandbox),
        'Checking the solution against the hidden suites.',
      ];
      output.write(`${lines.join('\n')}\n`);
    } else if (progress.kind === 'examining') {
      if (bar) bar.advance(progress.cached);
      else bar = new ProgressBar(output, progress.total);
    } else bar?.finish();
  };
}
