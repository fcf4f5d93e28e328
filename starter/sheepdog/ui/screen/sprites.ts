import type { Colour } from '../../../shared';

export const INKS: Readonly<Record<string, Colour>> = {
  w: '#ffffff',
  k: '#000000',
  g: '#585858',
  b: '#005f00',
  l: '#008700',
};

type Sprite = readonly string[];

/** One size of square, in cells. A cell is two pixels tall. */
export interface TileSet {
  readonly width: number;
  readonly height: number;
  /** Without them, a square shows its letter. */
  readonly sprites?: { readonly sheep: Sprite; readonly dog: Sprite; readonly bush: Sprite };
}

// prettier-ignore
export const LARGE = {
  sheep: ['........', '..www...', '.wwwwwgg', 'wwwwwwgg', 'wwwwww..', '.wwwww..', '.g..g...', '........'],
  dog:   ['........', '.....k..', 'w....kkk', 'k....kkk', 'kkkkkw..', '.kkkkw..', '.k...k..', '.w...w..'],
  bush:  ['........', '...bb...', '.bbblbb.', 'bblbbbbb', 'bbbbbblb', 'bbblbbbb', '.bbbbbb.', '........'],
};

// prettier-ignore
const MEDIUM = {
  sheep: ['......', '.www..', 'wwwwgg', 'wwwwwg', '.www..', '.g.g..'],
  dog:   ['......', '....k.', 'w...kk', 'kkkkw.', 'kkkk..', 'k..k..'],
  bush:  ['......', '..bb..', '.blbb.', 'bbbblb', 'blbbbb', '.bbbb.'],
};

// prettier-ignore
const SMALL = {
  sheep: ['.ww..', 'wwwwg', 'wwww.', 'g..g.'],
  dog:   ['...k.', 'k..kk', 'kkkk.', 'k..k.'],
  bush:  ['.bbb.', 'bblbb', 'blbbb', '.bbb.'],
};

// prettier-ignore
const TINY = {
  sheep: ['.ww.', 'wwwg', 'www.', 'g.g.'],
  dog:   ['..k.', 'k.kk', 'kkk.', 'k.k.'],
  bush:  ['.bb.', 'blbb', 'bblb', '.bb.'],
};

/** From the largest to the smallest. */
export const TILE_SETS: readonly TileSet[] = [
  { width: 8, height: 4, sprites: LARGE },
  { width: 6, height: 3, sprites: MEDIUM },
  { width: 5, height: 2, sprites: SMALL },
  { width: 4, height: 2, sprites: TINY },
  { width: 2, height: 1 },
];
