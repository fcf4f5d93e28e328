import { Fault, type Host } from '../../shared';
import type * as Front from '../src/sheepdog';
import type { Choice } from './choice';
import { COMMANDS, FRONT } from './contracts';
import { copyOfSetup } from './layout';
import { parMoves } from './par';
import { Round, type Sight } from './round';
import type { PageServer } from './web/page-server';

export type Command = (typeof COMMANDS)[number];

const LETTERS = new Map<string, Command>([
  ['u', 'undo'],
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
  /** The moves in which a computer dog won this field. */
  readonly par?: number;
}

interface Playing {
  round: Round;
  readonly choice: Choice;
  readonly par?: number;
}

function againstPar(moves: number, par: number | undefined): string {
  if (par === undefined) return '';
  if (moves === par) return 'Level with par.';
  return moves < par ? `${par - moves} under par!` : `${moves - par} over par.`;
}

/** The one game that the terminal and the page both play. */
export class Session {
  private readonly front: typeof Front;
  private playing?: Playing;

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
      const { logic, random } = this.host;
      const given = choice.field === 'fixed' ? this.front.fixedSetup() : this.front.randomSetup(random);
      // Reading a property may run a getter.
      const setup = logic.batch(`${choice.field}Setup`, undefined, () => copyOfSetup(given));
      const round = new Round(logic, setup, choice.level, this.page !== undefined);
      const sight = round.look();
      const par = parMoves(logic, setup, choice.level)?.length;
      this.playing = { round, choice, par };
      const remark = par === undefined ? '' : `Try for par: ${par} moves.`;
      return { choice, sight, remark, par, best: this.best(choice) };
    });
  }

  /** Until a game has begun, there is nothing to obey. */
  obey(command: Command): Report | undefined {
    const { playing } = this;
    if (playing === undefined) return undefined;
    const { choice, par } = playing;
    if (command === 'new') return this.begin({ ...choice, field: 'random' });
    return this.shared(() => {
      const { sight, remark } = this.carryOut(playing, command);
      return { choice, sight, remark, par, best: this.best(choice) };
    });
  }

  private carryOut(playing: Playing, command: Exclude<Command, 'new'>): Pick<Report, 'sight' | 'remark'> {
    playing.round = playing.round.current();
    const { round, choice, par } = playing;
    if (command === 'restart') {
      round.restart();
      return { sight: round.look(), remark: '' };
    }
    if (command === 'undo') {
      const earlier = round.undone();
      playing.round = earlier ?? round;
      return { sight: playing.round.look(), remark: earlier ? '' : 'There is no move to undo.' };
    }
    const moved = round.move(command);
    const sight = round.look();
    if (!sight.won) return { sight, remark: moved ? '' : 'The dog cannot go that way.' };
    const praise = moved && this.record(choice, sight.moves) ? 'That is your best yet!' : '';
    return { sight, remark: `${againstPar(sight.moves, par)} ${praise}`.trim() };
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
