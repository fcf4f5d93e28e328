import { Census } from './census';
import { Airlift, type Command, Ledger, Release } from './commands';
import { parseCounts } from './counts';
import type { Dice, Io } from './world';

/** One state of the conversation. An answer leads to the next state, or to none when the game is over. */
export interface Screen {
  prompt(): string;
  answer(text: string, io: Io, dice: Dice): Screen | undefined;
}

export class NameScreen implements Screen {
  prompt(): string {
    return 'Name>';
  }

  answer(text: string, io: Io): Screen {
    if (/^[a-z]{1,15}$/i.test(text)) return new BudgetScreen();
    io.say('SORRY - 1 to 15 letters, from A to Z.');
    return this;
  }
}

class BudgetScreen implements Screen {
  prompt(): string {
    return 'Budget: $100 to $200>';
  }

  answer(text: string, io: Io, dice: Dice): Screen | undefined {
    const dollars = /^\$?(1\d\d|200)$/.exec(text);
    if (dollars === null) {
      io.say('SORRY - whole dollars, from 100 to 200.');
      return this;
    }
    let rows: number[][] | number;
    try {
      rows = parseCounts(io.readFile('trees.txt'));
    } catch {
      io.say('SORRY - cannot open trees.txt.');
      return undefined;
    }
    if (typeof rows === 'number') {
      io.say(`SORRY - Line ${rows} of trees.txt: there must be ten rows of five counts.`);
      return undefined;
    }
    return new PointScreen(new Census(rows, dice), new Ledger(Number(dollars[1])));
  }
}

class PointScreen implements Screen {
  readonly #commands = new Map<string, Command>([
    ['a', new Airlift(true)],
    ['b', new Airlift(false)],
    ['c', new Release()],
  ]);
  readonly #census: Census;
  readonly #ledger: Ledger;
  #at = 1;

  constructor(census: Census, ledger: Ledger) {
    this.#census = census;
    this.#ledger = ledger;
  }

  /** The status is part of the prompt, so it is shown after a refusal too. */
  prompt(): string {
    const { hurt, well, food, shelter, predators } = this.#census.site(this.#at);
    return [
      `Point ${this.#at}`,
      `* BUDGET: $${this.#ledger.balance()}`,
      `* PREDATORS: ${predators}`,
      `* SHELTER TREES: ${shelter}`,
      `* FOOD: ${(food / 100).toFixed(2)} kg`,
      `* HEALTHY KOALAS: ${well}`,
      `* INJURED KOALAS: ${hurt}`,
      '(a) airlift injured, (b) airlift healthy, (c) release, (d) move on>',
    ].join('\n');
  }

  answer(text: string, io: Io, dice: Dice): Screen | undefined {
    const key = text.toLowerCase();
    if (key !== 'd') {
      io.say(
        this.#commands.get(key)?.perform(this.#at, this.#census, this.#ledger) ?? 'SORRY - a, b, c or d.',
      );
      return this;
    }
    const before = this.#census.totals().dead;
    this.#night(dice);
    io.say(
      `* BUDGET LEFT: $${this.#ledger.balance()}\n* DEATHS HERE: ${this.#census.totals().dead - before}`,
    );
    if (++this.#at <= 10) return this;
    this.#close(io);
    return undefined;
  }

  #night(dice: Dice): void {
    const { hurt, food, shelter, predators } = this.#census.site(this.#at);
    for (let left = hurt; left > 0; left--) this.#census.bury(this.#at, true);
    const perils = [
      { topic: 'hunger', odds: 80, exposed: (well: number) => Math.ceil(well - food / 100) },
      { topic: 'shelter', odds: 20, exposed: (well: number) => well - shelter },
      { topic: 'attack', odds: 50, exposed: (well: number) => (predators === 4 ? Math.min(1, well) : 0) },
    ] as const;
    for (const { topic, odds, exposed } of perils) {
      for (let left = exposed(this.#census.site(this.#at).well); left > 0; left--) {
        if (dice.roll(this.#at, topic, 1, 100) <= odds) this.#census.bury(this.#at, false);
      }
    }
  }

  #close(io: Io): void {
    try {
      io.writeFile('updatedTrees.txt', this.#census.asText());
    } catch {
      io.say('SORRY - cannot save updatedTrees.txt.');
    }
    const { fallen, well, rescued, dead } = this.#census.totals();
    io.say(`* AMOUNT SPENT: $${this.#ledger.spent()}\n* KOALAS RELOCATED: ${this.#ledger.rewards()}`);
    io.say(`* INJURED RESCUED: ${rescued}\n* HEALTHY SURVIVORS: ${well}\n* TREES LOST: ${fallen}`);
    io.say(dead > 0 ? `Mission over. Koalas lost: ${dead}` : 'Mission accomplished: every koala survived.');
  }
}
