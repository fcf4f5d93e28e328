import { blend, seededRandom, theme, type Canvas, type Colour } from '../../../shared';
import { POPUP_MS, type Popup } from '../animation';
import { at } from '../engine/board';
import type { Step } from '../engine/round';
import { cornerOf, labelRowOf } from './places';
import { drawTile, lookOf, symbols, type Pitch } from './tile';
import { withCommas } from './words';

/** The share of a crush for which its pieces flare, before they fly apart. */
const FLARE = 0.4;

/** The pieces flare white, then fly apart as bits. A stripe sends a beam along its line. */
export function drawCrush(
  canvas: Canvas,
  pitch: Pitch,
  step: Extract<Step, { kind: 'crush' }>,
  share: number,
): void {
  const flown = (share - FLARE) / (1 - FLARE);
  for (const square of step.squares) {
    const tile = at(step.tiles, square);
    const [x, y] = cornerOf(pitch, square);
    if (flown < 0) {
      drawTile(canvas, x, y, pitch, tile, { glow: 0.3 + share / FLARE });
      continue;
    }
    const style = { fg: blend(lookOf(tile).face, theme.background, flown * 0.5), bold: true };
    const random = seededRandom(square[0] * 16 + square[1]);
    for (let bit = 0; bit < pitch.width; bit++) {
      const angle = (2 * Math.PI * (bit + random())) / pitch.width;
      const reach = 0.2 + 0.4 * flown * (0.5 + random());
      const bitX = Math.round(x + (pitch.width - 2) / 2 + Math.cos(angle) * reach * pitch.width);
      const bitY = Math.round(y + (pitch.height - 1) / 2 + Math.sin(angle) * reach * pitch.height);
      canvas.put(bitX, bitY, flown > 0.75 ? '·' : String(bit % 2), style);
    }
  }
  if (flown > 0.5) return;
  const beam = { fg: '#ffffff', bold: true } as const;
  for (const square of step.squares) {
    const { kind } = at(step.tiles, square);
    const [x, y] = cornerOf(pitch, square);
    if (kind === 'row')
      canvas.fill({ x: 0, y: y + labelRowOf(pitch), width: canvas.width, height: 1 }, beam, '═');
    if (kind === 'column') {
      canvas.fill({ x: x + ((pitch.width - 3) >> 1), y: 0, width: 2, height: canvas.height }, beam, '║');
    }
  }
}

/** Each award floats up from where it was won. */
export function drawPopups(canvas: Canvas, pitch: Pitch, popups: readonly Popup[]): void {
  for (const { square, points, multiplier, age } of popups) {
    const text = ` +${withCommas(points / multiplier)}${multiplier > 1 ? ` ×${multiplier}` : ''} `;
    const [x, y] = cornerOf(pitch, square);
    const share = age / POPUP_MS;
    const left = Math.min(canvas.width - text.length, x + ((pitch.width - 1 - text.length) >> 1));
    const top = y + labelRowOf(pitch) - Math.round(share * pitch.height * 1.2);
    const fg = blend(points >= 1000 ? theme.warning : '#ffffff', theme.line, share ** 4);
    canvas.text(Math.max(0, left), Math.max(0, top), text, { fg, bg: '#000000', bold: true });
  }
}

/** Fades all that has been drawn, so that what comes next stands out. */
export function dim(canvas: Canvas): void {
  const faded = new Map<Colour, Colour>();
  const fade = (colour: Colour): Colour => {
    if (!faded.has(colour)) faded.set(colour, blend(colour, theme.background, 0.8));
    return faded.get(colour) ?? colour;
  };
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const cell = canvas.cell(x, y);
      if (cell === undefined) continue;
      const bg = fade(cell.background ?? theme.background);
      canvas.put(x, y, cell.character, { fg: fade(cell.style.fg ?? theme.text), bg });
    }
  }
}

/** Symbols rain down the screen, and have all left it when `share` reaches 1. */
export function drawConfetti(canvas: Canvas, share: number): void {
  const random = seededRandom(1);
  for (let piece = 0; piece < canvas.width; piece++) {
    const { label, face } = symbols[piece % symbols.length];
    const x = Math.round(random() * canvas.width + 2 * Math.sin(share * 12 + piece));
    const y = Math.floor((share * (2.1 + random()) - random()) * canvas.height);
    canvas.text(x, y, label, { fg: face, bold: true });
  }
}
