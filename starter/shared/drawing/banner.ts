import type { Canvas } from './canvas';
import type { Colour } from './style';
import { pixels } from './widgets';

/** Five rows of pixels for each character. */
const font: Readonly<Record<string, string>> = {
  A: '.#. #.# ### #.# #.#',
  B: '##. #.# ##. #.# ##.',
  C: '.## #.. #.. #.. .##',
  D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###',
  F: '### #.. ##. #.. #..',
  G: '.### #... #.## #..# .##.',
  H: '#.# #.# ### #.# #.#',
  I: '### .#. .#. .#. ###',
  J: '..# ..# ..# #.# .#.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '##. #.# ##. #.. #..',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '##. #.# ##. #.# #.#',
  S: '.## #.. .#. ..# ##.',
  T: '### .#. .#. .#. .#.',
  U: '#.# #.# #.# #.# ###',
  V: '#.# #.# #.# #.# .#.',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#.# #.# .#. #.# #.#',
  Y: '#.# #.# .#. .#. .#.',
  Z: '### ..# .#. #.. ###',
  '0': '### #.# #.# #.# ###',
  '1': '.#. ##. .#. .#. ###',
  '2': '### ..# ### #.. ###',
  '3': '### ..# .## ..# ###',
  '4': '#.# #.# ### ..# ..#',
  '5': '### #.. ### ..# ###',
  '6': '### #.. ### #.# ###',
  '7': '### ..# ..# ..# ..#',
  '8': '### #.# ### #.# ###',
  '9': '### #.# ### ..# ###',
  '!': '# # # . #',
  '-': '.. .. ## .. ..',
  '+': '... .#. ### .#. ...',
  ',': '. . . # #',
  ' ': '. . . . .',
};

function rowsOf(text: string): string[] {
  const glyphs = [...text.toUpperCase()].map((character) => (font[character] ?? font[' ']).split(' '));
  return [0, 1, 2, 3, 4].map((row) => glyphs.map((glyph) => glyph[row]).join('.'));
}

export function bannerWidth(text: string): number {
  return rowsOf(text)[0].length;
}

/** Large capitals and digits, three rows high. */
export function banner(canvas: Canvas, x: number, y: number, text: string, colour: Colour): void {
  if (canvas.unicode) pixels(canvas, x, y, rowsOf(text), { '#': colour });
  else {
    const area = canvas.region({ x, y, width: bannerWidth(text), height: 3 });
    area.centre(1, [...text.toUpperCase()].join(' '), { fg: colour, bold: true });
  }
}
