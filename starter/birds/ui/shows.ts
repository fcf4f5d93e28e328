import type { Colour } from '../../shared';
import type { Bird, Dial, Obstacle, World } from '../src/sky';
import type { Size } from './geometry';
import { berryRound, freeRound, huntRound, mothRound, type Round } from './rounds';

/** A kind of bird in a show. */
export interface Role {
  readonly name: string;
  /** The rule that it starts with. */
  readonly rule: string;
  /** Birds take these in turn. */
  readonly colours: readonly Colour[];
  /** Drawn in place of its dots, so that it stands out without colour. */
  readonly letter?: string;
  /** In steps. */
  readonly trail: number;
}

export interface Show {
  readonly title: string;
  readonly about: string;
  /** Bird 0 has the first role, and the others have the last. */
  readonly roles: readonly Role[];
  /** The show's own dial. Turning it starts the show again. */
  readonly amount: Dial & { readonly name: string };
  readonly hasLamp?: boolean;
  obstacles?(size: Size): Obstacle[];
  round(world: World, amount: number, flock: (speed: number) => readonly Bird[]): Round;
}

const DOVE: Role = { name: 'dove', rule: 'wander', colours: ['#ffffff'], letter: 'd', trail: 90 };
const HAWK: Role = { name: 'hawk', rule: 'hunt', colours: ['#ff875f'], letter: 'H', trail: 90 };
const DOVE_SPEED = { name: 'dove speed', start: 1, min: 0.2, max: 1.8, step: 0.2 };

/** Each is its centre, as shares of the width and the height, and its radius. */
const ROCKS = [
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
    roles: [
      { name: 'leader', rule: 'lead', colours: ['#ffd75f'], letter: '@', trail: 7 },
      { name: 'followers', rule: 'follow', colours: ['#5fd7ff', '#87ffd7', '#afafff'], trail: 7 },
    ],
    amount: { name: 'birds', start: 15, min: 5, max: 200, step: 5 },
    round: (world, _, flock) => berryRound(world, () => flock(2)),
  },
  {
    title: 'Moth',
    about: 'A constant angle to a lamp',
    roles: [
      { name: 'moths', rule: 'moth', colours: ['#ffd7af', '#ff87d7', '#87d7ff'], letter: 'm', trail: 200 },
    ],
    amount: { name: 'moths', start: 3, min: 1, max: 6, step: 1 },
    hasLamp: true,
    round: mothRound,
  },
  {
    title: 'Hunt',
    about: 'A hawk, and a dove that flies at random',
    roles: [HAWK, DOVE],
    amount: DOVE_SPEED,
    round: huntRound,
  },
  {
    title: 'Obstacles',
    about: 'The same hunt, among rocks',
    roles: [{ ...HAWK, rule: 'dodge' }, DOVE],
    amount: DOVE_SPEED,
    obstacles: ({ width, height }) =>
      ROCKS.map(([x, y, radius]) => ({ centre: { x: x * width, y: y * height }, radius })),
    round: huntRound,
  },
  {
    title: 'Boids',
    about: 'Flocks that form with no leader',
    roles: [
      { name: 'birds', rule: 'boids', colours: ['#5fd7ff', '#87ffd7', '#afafff', '#ffffff'], trail: 5 },
    ],
    amount: { name: 'birds', start: 200, min: 20, max: 300, step: 20 },
    round: (_, __, flock) => freeRound(() => flock(2)),
  },
];
