import { banner, bannerWidth, bar, button, theme, type Canvas } from '../../../shared';
import { isBusy } from '../controls';
import type { Level } from '../engine/levels';
import type { Play } from '../play';
import { drawBoard } from './board';
import type { Pitch } from './tile';
import { turnsText, withCommas } from './words';

const SIDEBAR = { width: 19, height: 19 };
const GAP = 2;
const LOW_ON_TURNS = 5;
const cheers = ['Compiled!', 'Refactored!', 'Optimised!', 'Recursion!', 'Stack overflow!'];

/** The whole playing screen: the board, the line under it, and the score beside it. */
export function drawTable(canvas: Canvas, play: Play, best: number | undefined): void {
  const { level } = play.round;
  const pitch = pitchFor(canvas, level);
  const frame = frameFor(pitch, level);
  const table = canvas.middle(frame.width + GAP + SIDEBAR.width, Math.max(frame.height + 1, SIDEBAR.height));
  const top = (table.height - frame.height - 1) >> 1;
  const inside = table.box({ x: 0, y: top, ...frame }, { fg: theme.line }, level.name);
  const height = level.rows * pitch.height;
  drawBoard(inside.region({ x: 0, y: inside.height - height, width: inside.width, height }), pitch, play);
  drawNotice(table.region({ x: 0, y: top + frame.height, width: table.width, height: 1 }), play);
  const sidebar = { x: frame.width + GAP, y: Math.max(0, (frame.height - SIDEBAR.height) >> 1), ...SIDEBAR };
  drawSidebar(table.region(sidebar), play, best);
}

/** The largest squares that fit. */
function pitchFor(canvas: Canvas, level: Level): Pitch {
  const pitches = [6, 5, 4, 3, 2].map((height) => ({ width: 2 * height + 3, height }));
  const fits = (pitch: Pitch): boolean => {
    const { width, height } = frameFor(pitch, level);
    return width + GAP + SIDEBAR.width <= canvas.width && height + 1 <= canvas.height;
  };
  // Three rows to a square look better than two, even when there is room only for narrow ones.
  pitches.splice(-1, 0, { width: 7, height: 3 });
  return pitches.find(fits) ?? pitches[pitches.length - 1];
}

function frameFor(pitch: Pitch, { rows, cols }: Level): { width: number; height: number } {
  const headroom = pitch.height === 2 ? 1 : 0;
  return { width: cols * pitch.width + 3, height: rows * pitch.height + headroom + 2 };
}

function drawNotice(canvas: Canvas, play: Play): void {
  const [step] = play.animation.steps;
  const { notice, picked, cursor } = play;
  if (isBusy(play)) {
    if (step.pass > 1) {
      const cheer = cheers[Math.min(step.pass - 2, cheers.length - 1)];
      canvas.text(2, 0, `Cascade of ${step.pass}: ${cheer}`, { fg: theme.good, bold: true });
    }
  } else if (notice !== undefined) {
    canvas.text(2, 0, notice.text, { fg: notice.tone === 'help' ? theme.accent : theme.warning, bold: true });
  } else {
    const text = picked === undefined ? `[${cursor.join(', ')}]` : `[${picked.join(', ')}]  Which neighbour?`;
    canvas.text(2, 0, text, { fg: theme.muted });
  }
}

function drawSidebar(canvas: Canvas, { round, animation }: Play, best: number | undefined): void {
  const { level } = round;
  const label = { fg: theme.muted };
  const score = String(animation.score);
  const scoreColour = animation.score >= level.target ? theme.good : theme.accent;
  canvas.text(0, 0, 'SCORE', label);
  if (canvas.unicode && bannerWidth(score) <= canvas.width) banner(canvas, 0, 1, score, scoreColour);
  else canvas.text(0, 2, withCommas(animation.score), { fg: scoreColour, bold: true });
  bar(canvas, 0, 4, canvas.width, animation.score / level.target, scoreColour);
  canvas.text(0, 5, `${withCommas(animation.score)} of ${withCommas(level.target)}`);

  const left = level.turns - round.turn;
  const turnsColour = left <= LOW_ON_TURNS ? theme.bad : theme.warning;
  canvas.text(0, 7, 'TURNS', label);
  bar(canvas, 0, 8, canvas.width, left / level.turns, turnsColour);
  canvas.text(0, 9, `${turnsText(left)} left`, left <= LOW_ON_TURNS ? { fg: theme.bad, bold: true } : {});
  canvas.text(0, 11, best === undefined ? 'Not won yet' : `Best win: ${turnsText(best)}`, label);

  button(canvas, 0, 13, 'Hint          H', 'h');
  button(canvas, 0, 15, 'New board     R', 'r');
  button(canvas, 0, 17, 'Levels      Esc', 'escape');
}
