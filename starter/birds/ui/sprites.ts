import type { Colour } from '../../shared';

type Rows = readonly string[];

/** A creature in square pixels, facing right. Its wings beat by taking the frames in turn. */
export interface Figure {
  readonly frames: readonly Rows[];
  readonly inks: Readonly<Record<string, Colour>>;
  /** How it is drawn in ASCII. */
  readonly text: string;
}

// prettier-ignore
export const HAWK: Figure = {
  frames: [
    ['..ww.........',
     '..wwww.......',
     '...wwww......',
     '....wwww.hhh.',
     'tt.bbbbbbhkyy',
     'tttbbbbbhhh.y',
     't...bbbb.....',
     '.............',
     '.............'],
    ['.............',
     '.............',
     '.............',
     '.........hhh.',
     'tt.bbbbbbhkyy',
     'tttbwwwwhhh.y',
     't..wwww......',
     '..wwww.......',
     '..ww.........'],
  ],
  inks: { w: '#5f0000', b: '#875f00', t: '#af5f00', h: '#d7af87', k: '#000000', y: '#ffd700' },
  text: '\\H/',
};

// prettier-ignore
const SMALL_BIRD = [
  ['.ww......',
   '.www.bbb.',
   '..wwwbkby',
   'bbbbbbbb.',
   '...bbb...',
   '.........'],
  ['.........',
   '.....bbb.',
   '...bbbkby',
   'bbwwwbbb.',
   '.www.....',
   '.ww......'],
];

export const DOVE: Figure = {
  frames: SMALL_BIRD,
  inks: { w: '#dadada', b: '#ffffff', k: '#000000', y: '#ff875f' },
  text: '\\d/',
};

export const LEADER: Figure = {
  frames: SMALL_BIRD,
  inks: { w: '#af0000', b: '#ff0000', k: '#000000', y: '#ffd700' },
  text: '\\@/',
};

// prettier-ignore
export const MOTH: Figure = {
  frames: [
    ['ww.ww',
     'wwbww',
     '.wbw.',
     'ww.ww'],
    ['w...w',
     'wwbww',
     '.wbw.',
     '.w.w.'],
  ],
  inks: { w: '#ffd7af', b: '#af875f' },
  text: '}m{',
};

/** The birds of a flock, in fine pixels, large and small. Each size has its frames. */
// prettier-ignore
export const WINGS: readonly (readonly Rows[])[] = [
  [['##...##', '..###..'], ['###.###', '...#...']],
  [['#...#', '.###.'], ['##.##', '..#..']],
];

/** The digits are the places of its berries, in the order in which they are left. */
// prettier-ignore
export const BUSH: Rows = [
  '...lllg....',
  '.lll3gg7gg.',
  'll6gggggg4g',
  'lggg1gg2ggg',
  'g9ggggggg8g',
  '.gggg5gggg.',
];
export const BUSH_INKS = { l: '#008700', g: '#005f00', b: '#ff5f87' } as const;

// prettier-ignore
export const LAMP: Rows = [
  '..k..',
  '.kkk.',
  'kkkkk',
  '.ywy.',
  '.ywy.',
  '.kkk.',
];
export const LAMP_INKS = { k: '#8a8a8a', y: '#ffd700', w: '#ffffd7' } as const;

// prettier-ignore
export const CLOUD: Rows = [
  '......cccc........',
  '...c.cccccc.cc....',
  '.ccccccccccccccc..',
  'cccccccccccccccccc',
];
