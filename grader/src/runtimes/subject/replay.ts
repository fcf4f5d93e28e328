/** A message, and the answer that it once got. */
export type Turn = readonly [message: string, answer: string];

/** Gives a context recorded messages without a trip to the host, for as long as it answers them as before. */
export class Replay {
  private turns: readonly Turn[] = [];
  private at = 0;

  begin(turns: readonly Turn[]): void {
    this.turns = turns;
    this.at = 0;
  }

  /** Nothing, if the next message must come from the host. */
  get nextMessage(): string | undefined {
    return this.turns[this.at]?.[0];
  }

  /** What the host is to hear of an answer. Of a replay it hears only the last, after the number of its turn. */
  heard(answer: string): string | undefined {
    const { turns, at } = this;
    if (turns.length === 0) return answer;
    if (answer === turns[at][1] && ++this.at < turns.length) return undefined;
    this.begin([]);
    return `${at} ${answer}`;
  }
}
