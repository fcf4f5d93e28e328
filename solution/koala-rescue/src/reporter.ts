import type { Koala } from './koala';
import { type Logbook, totalOf } from './logbook';
import type { Deaths, ObservationPoint } from './observation-point';
import { storyOfEnding, storyOfNight } from './story';
import { FARES, RELOCATION_REWARD, type Team } from './team';
import { POINTS } from './tree-files';
import type { Io, Species } from './world';

const WELCOME = `
   .-.  _____  .-.
  ( ( )'     '( ) )      K O A L A   R E S C U E
   '-|  o _ o  |-'
     |   (_)   |         Fire has swept through the reserve.
      '-.___.-'

Welcome! Lead your team to ${POINTS} observation points, and bring every koala
through. Each needs 1 kg of leaves a day and a shelter tree of its own.
Injured koalas die if you leave them, and four predators are a danger.
`;

const MENU = `
  A  Send an injured koala to the safe haven    costs $${FARES.injured}
  B  Send a healthy koala to the safe haven     costs $${FARES.healthy}
  C  Bring a koala here from the safe haven     earns $${RELOCATION_REWARD}
  D  Finish at this point`;

const LABEL_WIDTH = 20;
const VALUE_WIDTH = 10;

/** One labelled line of a report, with its value and any remark lined up in columns. */
function row(label: string, value: number | string, remark = ''): string {
  return `  ${`${label}:`.padEnd(LABEL_WIDTH)}${String(value).padEnd(VALUE_WIDTH)}${remark}`.trimEnd();
}

function shortage(koalas: number, room: number): string {
  return koalas > room ? `! short for ${koalas - room}` : `enough for ${room}`;
}

/** Puts the state of the mission into words. It changes nothing. */
export class Reporter {
  private readonly io: Io;

  constructor(io: Io) {
    this.io = io;
  }

  welcome(): void {
    this.io.say(WELCOME);
  }

  arrival(number: number, fallen: readonly Species[]): void {
    const trail = Array.from({ length: POINTS }, (_, index) => (index < number ? '#' : '.')).join('-');
    const damage = fallen.map((species) => `\nA ${species} has fallen.`).join('');
    this.io.say(`\n===== Point ${number} of ${POINTS} =====  ${trail}${damage}`);
  }

  status(point: ObservationPoint, team: Team): void {
    const injured = point.getColony().count('injured');
    const healthy = point.getColony().count('healthy');
    const shelter = point.getGrove().getShelter();
    const food = `${(point.getGrove().getFood() / 100).toFixed(2)} kg`;
    this.lines([
      row('Injured koalas', injured, '@+@ '.repeat(injured)),
      row('Healthy koalas', healthy, '@o@ '.repeat(healthy)),
      row('Food', food, shortage(healthy, point.canFeed())),
      row('Shelter trees', shelter, shortage(healthy, shelter)),
      row('Predators', point.getPredators(), '^..^ '.repeat(point.getPredators())),
      row('Budget', `$${team.getBudget().getLeft()}`),
      row(
        'In the safe haven',
        `${team.countInHaven('healthy')} healthy, ${team.countInHaven('injured')} injured`,
      ),
      MENU,
    ]);
  }

  move(koala: Koala, destination: string): void {
    this.io.say(`The ${koala.getHealth()} koala, aged ${koala.getAge()}, is now ${destination}.`);
  }

  departure(number: number, deaths: Deaths, survivors: number, team: Team): void {
    this.lines([
      ...storyOfNight(number, deaths, survivors),
      row('Deaths here', totalOf(deaths)),
      row('Budget left', `$${team.getBudget().getLeft()}`),
    ]);
  }

  summary(leader: string, team: Team, logbook: Logbook): void {
    const deaths = logbook.getDeaths();
    const survivors = logbook.getSurvivors() + team.countInHaven('healthy');
    const rescued = team.countInHaven('injured');
    this.lines([`===== Thank you, ${leader} =====`, ...storyOfEnding(leader, survivors, rescued, deaths)]);
    this.lines([
      row('Trees lost', logbook.getTreesLost()),
      row('Healthy survivors', survivors),
      row('Injured rescued', rescued),
      row('Koalas relocated', team.getRelocated()),
      row('Amount spent', `$${team.getBudget().getSpent()}`),
      deaths === 0 ? 'Mission accomplished: every koala survived.' : `Mission over. Koalas lost: ${deaths}`,
    ]);
  }

  private lines(lines: readonly string[]): void {
    this.io.say(`\n${lines.join('\n')}`);
  }
}
