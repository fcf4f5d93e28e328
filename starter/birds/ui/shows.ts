import type { Colour } from '../../shared';
import type { Bird, Dial, Obstacle, World } from '../src/sky';
import type { Size } from './geometry';
import { berryRound, freeRound, huntRound, mothRound, type Round } from './rounds';
import { DAY, DUSK, MEADOW, NIGHT, type Scenery } from './scenery';
import * as sprites from './sprites';

/** A kind of bird in a show. */
export interface Role {
  readonly name: string;
  /** The rule that it starts with. */
  readonly rule: string;
  /** Of its trail, and of the bird itself where it has no picture. */
  readonly colour: Colour;
  /** Without one, it is a pair of wings. */
  readonly figure?: sprites.Figure;
  /** In steps. */
  readonly trail: number;
}

export interface Show {
  readonly title: string;
  readonly about: string;
  /** What the player is to do, in one line of 78 characters at most. */
  readonly goal: string;
  readonly scenery: Scenery;
  /** Bird 0 has the first role, and the others have the last. */
  readonly roles: readonly Role[];
  /** The show's own dial. Turning it starts the show again. */
  readonly amount: Dial & { readonly name: string };
  readonly hasLamp?: boolean;
  obstacles?(size: Size): Obstacle[];
  round(world: World, amount: number, flock: (speed: number) => readonly Bird[]): Round;
}

const DOVE: Role = { name: 'dove', rule: 'wander', colour: '#ffffff', figure: sprites.DOVE, trail: 60 };
const HAWK: Role = { name: 'hawk', rule: 'hunt', colour: '#870000', figure: sprites.HAWK, trail: 60 };
const DOVE_SPEED = { name: 'dove speed', start: 1, min: 0.2, max: 1.8, step: 0.2 };

/** Each is its centre, as shares of the width and the height, and its radius. */
const BALLOONS = [
  [0.2, 0.32, 20],
  [0.33, 0.74, 16],
  [0.5, 0.42, 24],
  [0.7, 0.7, 19],
  [0.82, 0.27, 17],
];

export const SHOWS: readonly Show[] = [
  {
    title: 'Flock',
    about: 'Lead your birds to the berries, for three minutes',
    goal: 'Lead the flock to the bushes, and eat all the berries you can in 3 minutes.',
    scenery: MEADOW,
    roles: [
      { name: 'leader', rule: 'lead', colour: '#d70000', figure: sprites.LEADER, trail: 12 },
      { name: 'followers', rule: 'follow', colour: '#00005f', trail: 0 },
    ],
    amount: { name: 'birds', start: 15, min: 5, max: 200, step: 5 },
    round: (world, _, flock) => berryRound(world, () => flock(2)),
  },
  {
    title: 'Moth',
    about: 'Why moths spiral in to a lamp',
    goal: 'Each moth keeps the lamp at one angle. Find the angle that makes it circle.',
    scenery: NIGHT,
    roles: [{ name: 'moths', rule: 'moth', colour: '#d7afff', figure: sprites.MOTH, trail: 200 }],
    amount: { name: 'moths', start: 3, min: 1, max: 6, step: 1 },
    hasLamp: true,
    round: mothRound,
  },
  {
    title: 'Hunt',
    about: 'A hawk, and a dove that flies at random',
    goal: 'The hawk hunts the dove. To fly the dove yourself, press r and choose "lead".',
    scenery: DAY,
    roles: [HAWK, DOVE],
    amount: DOVE_SPEED,
    round: huntRound,
  },
  {
    title: 'Obstacles',
    about: 'The same hunt, among balloons',
    goal: 'The hawk must catch the dove, and steer round the balloons on its way.',
    scenery: DAY,
    roles: [{ ...HAWK, rule: 'dodge' }, DOVE],
    amount: DOVE_SPEED,
    obstacles: ({ width, height }) =>
      BALLOONS.map(([x, y, radius]) => ({ centre: { x: x * width, y: y * height }, radius })),
    round: huntRound,
  },
  {
    title: 'Boids',
    about: 'Flocks that form with no leader',
    goal: 'Watch flocks form with no leader. Can you scatter them with the dials below?',
    scenery: DUSK,
    roles: [{ name: 'birds', rule: 'boids', colour: '#1c1c1c', trail: 0 }],
    amount: { name: 'birds', start: 200, min: 20, max: 300, step: 20 },
    round: (_, __, flock) => freeRound(() => flock(2)),
  },
];
