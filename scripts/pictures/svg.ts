import type { PlayedGame } from '../../grader/test/support/terminal';
import { QUADRANTS } from '../../starter/shared/drawing/fine-pixels';
import { channels } from '../../starter/shared/drawing/style';

const cell = { width: 10, height: 20 };
const margin = 14;
const defaults = { fg: 254, bg: 234 };

/** Fonts leave gaps between blocks, so they are drawn as a terminal does: rectangles, in eighths of a cell. */
const blocks = new Map<string, number[]>([
  ['▀', [0, 0, 8, 4]],
  ['▐', [4, 0, 4, 8]],
  ['▔', [0, 0, 8, 1]],
  ['▕', [7, 0, 1, 8]],
  ...[...'▁▂▃▄▅▆▇█'].map((block, index): [string, number[]] => [block, [0, 7 - index, 8, index + 1]]),
  ...[...'▏▎▍▌▋▊▉'].map((block, index): [string, number[]] => [block, [0, 0, index + 1, 8]]),
]);
const lines = new Map(
  Object.entries({
    '─': 'M0 10H10',
    '│': 'M5 0V20',
    '╭': 'M10 10Q5 10 5 15V20',
    '╮': 'M0 10Q5 10 5 15V20',
    '╰': 'M10 10Q5 10 5 5V0',
    '╯': 'M0 10Q5 10 5 5V0',
    '┌': 'M10 10H5V20',
    '┐': 'M0 10H5V20',
    '└': 'M10 10H5V0',
    '┘': 'M0 10H5V0',
    '├': 'M5 0V20M5 10H10',
    '┤': 'M5 0V20M5 10H0',
    '┬': 'M0 10H10M5 10V20',
    '┴': 'M0 10H10M5 10V0',
    '┼': 'M0 10H10M5 0V20',
  }),
);
/** The column and row of each bit of a braille character. */
const brailleDots = ['00', '01', '02', '10', '11', '12', '03', '13'];

function block([x, y, width, height]: number[], opacity = 1): string {
  const [across, down] = [cell.width / 8, cell.height / 8];
  const place = `x="${x * across}" y="${y * down}" width="${width * across}" height="${height * down}"`;
  return `<rect ${place} opacity="${opacity}" shape-rendering="crispEdges"/>`;
}

function glyph(character: string, bold: boolean): string {
  const code = character.codePointAt(0) ?? 32;
  const bitsOf = (bits: number): number[] => [0, 1, 2, 3, 4, 5, 6, 7].filter((bit) => bits & (1 << bit));
  const rectangle = blocks.get(character);
  if (rectangle !== undefined) return block(rectangle);
  if (QUADRANTS.includes(character)) {
    const bits = bitsOf(QUADRANTS.indexOf(character));
    return bits.map((bit) => block([(bit % 2) * 4, (bit >> 1) * 4, 4, 4])).join('');
  }
  if ('░▒▓'.includes(character)) return block([0, 0, 8, 8], ('░▒▓'.indexOf(character) + 1) / 4);
  if (lines.has(character)) {
    return `<path d="${lines.get(character)}" fill="none" stroke="currentColor" stroke-width="1.3"/>`;
  }
  if (code >= 0x2800 && code <= 0x28ff) {
    const dots = bitsOf(code - 0x2800).map((bit) => [...brailleDots[bit]].map((at) => 2.5 + 5 * Number(at)));
    return dots.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="1.6"/>`).join('');
  }
  return `<text x="5" y="15.5" font-weight="${bold ? 'bold' : 'normal'}">&#${code};</text>`;
}

/** What is on the emulator's screen, as a picture. */
export function screenSvg(game: PlayedGame): string {
  const { cols, rows } = game.emulator;
  const rgb = (colour: number): string => `rgb(${channels(colour).join()})`;
  const [behind, before]: string[][] = [[], []];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const { character, fg = defaults.fg, bg = defaults.bg, bold, underline, inverse } = game.cell(x, y);
      const [ink, paper] = (inverse ? [bg, fg] : [fg, bg]).map(rgb);
      const group = `<g transform="translate(${margin + x * cell.width} ${margin + y * cell.height})"`;
      const marks = glyph(character, bold) + (underline ? block([0, 7.2, 8, 0.5]) : '');
      behind.push(`${group} fill="${paper}">${block([0, 0, 8, 8])}</g>`);
      if (marks !== '') before.push(`${group} fill="${ink}" color="${ink}">${marks}</g>`);
    }
  }
  const size = `width="${cols * cell.width + 2 * margin}" height="${rows * cell.height + 2 * margin}"`;
  const font = `font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.5" text-anchor="middle"`;
  const frame = `<rect ${size} rx="10" fill="${rgb(defaults.bg)}"/>`;
  return `<svg ${size} ${font}>${frame}${behind.join('')}${before.join('')}</svg>`;
}
