import { Fault, type Host } from '../../shared';
import type * as Front from '../src/sheepdog';
import type { Direction } from '../src/types';
import type { Choice } from './choice';
import { FRONT } from './contracts';
import { Round, type Sight } from './round';
import type { PageServer } from './web/page-server';

export type Command = Direction | 'restart' | 'new';

const LETTERS = new Map<string, Command>([
  ['r', 'restart'],
  ['n', 'new'],
]);

/** How things stand after a command. */
export interface Report {
  readonly choice: Choice;
  readonly sight: Sight;
  /** A word about the last command, or nothing. */
  readonly remark: string;
  /** The fewest moves in which the standard field has been won at this level. */
  readonly best?: number;
}

/** The one game that the terminal and the page both play. */
export class Session {
  private readonly front: typeof Front;
  private playing?: { readonly round: Round; readonly choice: Choice };

  constructor(
    private readonly host: Host,
    private readonly page?: PageServer,
  ) {
    this.front = host.logic.module<typeof Front>('sheepdog', FRONT);
  }

  /** What a typed line asks for. Whether it is a direction is for the student's code to say. */
  read(line: string): Command | undefined {
    return LETTERS.get(line.trim().toLowerCase()) ?? this.front.readDirection(line);
  }

  begin(choice: Choice): Report {
    return this.shared(() => {
      const setup =
        choice.field === 'fixed' ? this.front.fixedSetup() : this.front.randomSetup(this.host.random);
      const round = new Round(this.host.logic, setup, choice.level, this.page !== undefined);
      const sight = round.look();
      this.playing = { round, choice };
      return { choice, sight, remark: '', best: this.best(choice) };
    });
  }

  /** Until a game has begun, there is nothing to obey. */
  obey(command: Command): Report | undefined {
    if (this.playing === undefined) return undefined;
    const { round, choice } = this.playing;
    if (command === 'new') return this.begin({ ...choice, field: 'random' });
    return this.shared(() => {
      if (command === 'restart') round.restart();
      const moved = command !== 'restart' && round.move(command);
      const sight = round.look();
      const isRefused = command !== 'restart' && !moved && !sight.won;
      const isBest = moved && sight.won && this.record(choice, sight.moves);
      const remark = isRefused ? 'The dog cannot go that way.' : isBest ? 'That is your best yet!' : '';
      return { choice, sight, remark, best: this.best(choice) };
    });
  }

  private best({ field, level }: Choice): number | undefined {
    return field === 'fixed' ? this.host.bests.get(level) : undefined;
  }

  private record({ field, level }: Choice, moves: number): boolean {
    return field === 'fixed' && moves > 0 && this.host.bests.record(level, moves, 'lower');
  }

  /** Lets the page know what came of an action, whichever side asked for it. */
  private shared(action: () => Report): Report {
    try {
      const report = action();
      this.page?.show(report);
      return report;
    } catch (error) {
      if (error instanceof Fault) this.page?.warn(`${error.message}. The terminal says more.`);
      throw error;
    }
  }
}
