import type { Grove } from './grove';
import { Logbook } from './logbook';
import { Luck } from './luck';
import { ObservationPoint } from './observation-point';
import { type Choice, Prompter } from './prompter';
import { Reporter } from './reporter';
import { Team } from './team';
import { TreeFiles } from './tree-files';
import type { Dice, Io } from './world';

/** The order of events. The rules themselves are in the classes that it calls on. */
export class Mission {
  private readonly dice: Dice;
  private readonly prompter: Prompter;
  private readonly reporter: Reporter;
  private readonly files: TreeFiles;
  private readonly logbook = new Logbook();

  constructor(io: Io, dice: Dice) {
    this.dice = dice;
    this.prompter = new Prompter(io);
    this.reporter = new Reporter(io);
    this.files = new TreeFiles(io);
  }

  /** @throws EndOfInput if the answers run out first. */
  run(): void {
    this.reporter.welcome();
    const groves = this.prompter.attempt(() => this.files.read());
    if (groves === undefined) {
      return;
    }
    const leader = this.prompter.askName();
    const team = new Team(this.prompter.askBudget());
    groves.forEach((grove, index) => this.visit(index + 1, grove, team));
    this.reporter.summary(leader, team, this.logbook);
    this.prompter.attempt(() => this.files.write(groves));
  }

  private visit(number: number, grove: Grove, team: Team): void {
    const luck = new Luck(this.dice, number);
    const fallen = grove.sufferDamage(luck);
    const point = new ObservationPoint(grove, luck);
    this.reporter.arrival(number, fallen);
    this.reporter.status(point, team);

    let choice = this.prompter.askChoice();
    while (choice !== 'D') {
      this.prompter.attempt(() => this.act(choice, point, team));
      choice = this.prompter.askChoice();
    }

    const deaths = point.passNight();
    const survivors = point.getColony().size();
    this.logbook.record(fallen.length, survivors, deaths);
    this.reporter.departure(number, deaths, survivors, team);
  }

  private act(choice: Choice, point: ObservationPoint, team: Team): void {
    if (choice === 'C') {
      this.reporter.move(team.relocate(point), 'at home here');
    } else {
      this.reporter.move(team.evacuate(point, choice === 'A' ? 'injured' : 'healthy'), 'in the safe haven');
    }
    this.reporter.status(point, team);
  }
}
