import { theme, type Canvas, type Style } from '../../../shared';
import { durationOf, longestDrop } from '../animation';
import { isBusy } from '../controls';
import { at, distance, isAmong, squaresOf, type Square } from '../engine/board';
import { resultOf, type Move, type Step } from '../engine/round';
import type { Play } from '../play';
import { drawCrush, drawPopups } from './effects';
import { cornerOf, labelRowOf } from './places';
import { drawTile, type Highlight, type Pitch } from './tile';

type Motion = Extract<Step, { moves: unknown }>;

/** Draws the pieces, as far through their current step as the clock has come. */
export function drawBoard(canvas: Canvas, pitch: Pitch, play: Play): void {
  const { round, animation } = play;
  const step: Step | undefined = animation.steps[0];
  const tiles = step?.tiles ?? round.tiles;
  const share = step === undefined ? 0 : animation.elapsed / durationOf(step);
  const isPlayable = !isBusy(play) && resultOf(round) === undefined;
  const highlightOf = (square: Square): Highlight => {
    if (step?.kind === 'change' && isAmong(square, step.squares)) return { glow: 1 - share };
    return isPlayable ? attentionOn(play, square) : {};
  };
  const active = step === undefined ? [] : activeIn(step);

  for (const square of round.belt) {
    const [x, y] = cornerOf(pitch, square);
    canvas.fill({ x: x - 1, y, width: pitch.width + 1, height: pitch.height }, { bg: '#4e4e4e' });
  }
  for (const square of squaresOf(tiles)) {
    const [x, y] = cornerOf(pitch, square);
    canvas.hotspot({ x, y, ...pitch }, square.join(','));
    if (!isAmong(square, active)) drawTile(canvas, x, y, pitch, at(tiles, square), highlightOf(square));
  }
  if (step?.kind === 'crush') drawCrush(canvas, pitch, step, share);
  else if (step !== undefined && 'moves' in step) {
    for (const move of step.moves) {
      const place = cornerOf(pitch, placeOf(step, move, share));
      drawTile(canvas, ...place, pitch, at(tiles, move.to), highlightOf(move.to));
    }
  }
  if (step?.kind !== 'belt') drawBeltArrows(canvas, pitch, round.belt);
  if (isPlayable) drawMarks(canvas, pitch, play);
  drawPopups(canvas, pitch, animation.popups);
}

function attentionOn({ cursor, picked, hinted = [] }: Play, square: Square): Highlight {
  if (picked !== undefined && distance(square, picked) === 0) return { glow: 0.7, edge: theme.accent };
  if (isAmong(square, hinted)) return { glow: 0.3, edge: '#ffff00' };
  return distance(square, cursor) === 0 ? { glow: 0.3, edge: '#ffffff' } : {};
}

/** The squares whose pieces are drawn by the step rather than at rest. */
function activeIn(step: Step): Square[] {
  if ('moves' in step) return step.moves.map((move) => move.to);
  return step.kind === 'crush' ? step.squares : [];
}

/** Where a moving piece is, in fractions of a square. */
function placeOf(step: Motion, move: Move, share: number): Square {
  const { from, to } = move;
  const left = stillToGo(step, move, share);
  return [to[0] + (from[0] - to[0]) * left, to[1] + (from[1] - to[1]) * left];
}

function stillToGo(step: Motion, { from, to }: Move, share: number): number {
  if (step.kind === 'refuse') return Math.sin(Math.PI * share) * 0.7;
  if (step.kind === 'nudge') return Math.abs(Math.sin(2 * Math.PI * share)) * 0.3;
  // All pieces speed up alike, so a short drop lands before a long one.
  if (step.kind === 'fall') return Math.max(0, 1 - (longestDrop(step) * share ** 2) / distance(from, to));
  return (1 + Math.cos(Math.PI * share)) / 2;
}

function drawBeltArrows(canvas: Canvas, pitch: Pitch, belt: readonly Square[]): void {
  const style = { fg: theme.text, bg: '#4e4e4e', bold: true } as const;
  belt.forEach((square, index) => {
    const next = belt[(index + 1) % belt.length];
    if (distance(square, next) !== 1) return;
    // The arrow goes in the gap after whichever of the two squares is nearer the top left.
    const isForward = next[0] + next[1] > square[0] + square[1];
    const [x, y] = cornerOf(pitch, isForward ? square : next);
    if (square[0] === next[0])
      canvas.put(x + pitch.width - 1, y + labelRowOf(pitch), isForward ? '→' : '←', style);
    else canvas.put(x + 1, y + pitch.height - 1, isForward ? '↓' : '↑', style);
  });
}

function drawMarks(canvas: Canvas, pitch: Pitch, { cursor, picked, hinted }: Play): void {
  const mark = (square: Square, [left, right]: string, style: Style): void => {
    const [x, y] = cornerOf(pitch, square);
    canvas.put(x - 1, y + labelRowOf(pitch), left, style);
    canvas.put(x + pitch.width - 1, y + labelRowOf(pitch), right, style);
  };
  for (const square of hinted ?? []) mark(square, '!!', { fg: theme.warning, bold: true });
  mark(cursor, '►◄', { fg: '#ffffff', bold: true });
  if (picked !== undefined) mark(picked, '◄►', { fg: theme.accent, bold: true });
}
