import type { Census } from './census';

/** The money is a list of entries, and every figure is worked out from it. */
export class Ledger {
  readonly #entries: number[] = [];
  readonly #opening: number;

  constructor(opening: number) {
    this.#opening = opening;
  }

  enter(dollars: number): void {
    this.#entries.push(dollars);
  }

  balance(): number {
    return this.#entries.reduce((sum, entry) => sum + entry, this.#opening);
  }

  spent(): number {
    return this.#entries.reduce((sum, entry) => sum + Math.max(0, -entry), 0);
  }

  rewards(): number {
    return this.#entries.filter((entry) => entry > 0).length;
  }
}

/** A refusal is a returned sentence here, not an exception. */
export interface Command {
  perform(at: number, census: Census, ledger: Ledger): string;
}

export class Airlift implements Command {
  readonly #hurt: boolean;

  constructor(hurt: boolean) {
    this.#hurt = hurt;
  }

  perform(at: number, census: Census, ledger: Ledger): string {
    const fare = this.#hurt ? 20 : 10;
    if (ledger.balance() < fare) return 'SORRY - not enough money.';
    if (census.site(at)[this.#hurt ? 'hurt' : 'well'] === 0) return 'SORRY - nobody to move.';
    census.sendToHaven(at, this.#hurt);
    ledger.enter(-fare);
    return 'Airlifted.';
  }
}

export class Release implements Command {
  perform(at: number, census: Census, ledger: Ledger): string {
    const { hurt, well, food, shelter, predators } = census.site(at);
    const heads = hurt + well + 1;
    if (census.totals().ready === 0) return 'SORRY - nobody is ready to leave the haven.';
    if (heads * 100 > food || heads > shelter || predators >= 3) return 'SORRY - it would not be safe here.';
    ledger.enter(5);
    return `Released a koala aged ${census.bringTo(at)}.`;
  }
}
