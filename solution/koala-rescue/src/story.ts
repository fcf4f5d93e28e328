import { totalOf } from './logbook';
import type { Deaths } from './observation-point';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** With more deaths than this, the ending is a sad one. */
const FEW_DEATHS = 5;

const QUIET_NIGHTS = [
  'Night falls. The koalas eat their fill, and doze off in the branches.',
  'A cool wind clears the smoke. At dawn, every koala is still in its tree.',
  'Something rustles below in the dark, but the koalas sleep safely above it.',
];

/** Such as "one koala" or "12 koalas". */
function koalas(count: number, kind = ''): string {
  const number = count < NUMBERS.length ? NUMBERS[count] : String(count);
  return `${number} ${kind}${count === 1 ? 'koala' : 'koalas'}`;
}

/** What happened at a point after the team had left, a line for each cause of death. */
export function storyOfNight(pointNumber: number, deaths: Deaths, survivors: number): string[] {
  if (totalOf(deaths) === 0) {
    const quiet = QUIET_NIGHTS[pointNumber % QUIET_NIGHTS.length];
    return [survivors === 0 ? 'Night falls on empty branches.' : quiet];
  }
  const lines = ['The team moves on, and night falls.'];
  if (deaths.injury > 0) {
    lines.push(`With nobody to tend the burns, ${koalas(deaths.injury, 'injured ')} will not wake.`);
  }
  if (deaths.hunger > 0) {
    lines.push(`The last leaves are soon eaten, and hunger takes ${koalas(deaths.hunger)}.`);
  }
  if (deaths.exposure > 0) {
    lines.push(`There are too few wattles to shelter in. The cold takes ${koalas(deaths.exposure)}.`);
  }
  if (deaths.predators > 0) {
    lines.push(`The predators close in, and carry off ${koalas(deaths.predators)}.`);
  }
  lines.push(`The sun comes up on ${survivors === 0 ? 'empty branches' : koalas(survivors)}.`);
  return lines;
}

/** How the whole mission turned out. */
export function storyOfEnding(leader: string, survivors: number, rescued: number, deaths: number): string[] {
  const lines = [
    `Rain comes at last, as ${leader} leads the team out of the reserve.`,
    `Green shoots will soon feed the ${koalas(survivors, 'healthy ')} that came through.`,
  ];
  if (rescued > 0) {
    lines.push(`In the haven, the vets are nursing ${koalas(rescued)} back to health.`);
  }
  if (deaths === 0) {
    lines.push('Not one was lost. The rangers will tell of this rescue for years.');
  } else if (deaths <= FEW_DEATHS) {
    lines.push(`The team plants a gum tree, to remember the ${koalas(deaths)} it could not save.`);
  } else {
    lines.push(`But the forest is quieter now, for the ${koalas(deaths)} it has lost.`);
  }
  return lines;
}
