import { banner, bannerWidth, button, dialog, theme, type Canvas } from '../../../shared';
import { resultOf } from '../engine/round';
import { CONFETTI_MS, type Screen } from '../state';
import { dim, drawConfetti } from './effects';
import { turnsText, withCommas } from './words';

const labels = { next: 'Next level', again: 'Play again', levels: 'Levels' };

export function drawEnding(canvas: Canvas, { play, choices, chosen, isBest, age }: Screen<'end'>): void {
  const { level, score, turn } = play.round;
  const won = resultOf(play.round) === 'won';
  const colour = won ? theme.good : theme.bad;
  canvas.hotspot(canvas.bounds, undefined);
  dim(canvas);
  if (age < CONFETTI_MS) drawConfetti(canvas, age / CONFETTI_MS);

  const panel = dialog(canvas, 50, 10, won ? 'You win' : 'Out of turns', colour);
  const headline = won ? 'CRUSHED IT!' : 'GAME OVER';
  banner(panel, (panel.width - bannerWidth(headline)) >> 1, 1, headline, colour);
  const summary = won
    ? ` in ${turnsText(turn)}`
    : `, ${withCommas(level.target - score)} short of the target`;
  panel.centre(5, `${withCommas(score)} points${summary}`, { bold: true });
  if (isBest) panel.centre(6, `Your best yet on ${level.name}`, { fg: theme.warning });

  const span = choices.reduce((sum, choice) => sum + labels[choice].length + 6, -2);
  let x = (panel.width - span) >> 1;
  choices.forEach((choice, index) => {
    x = button(panel, x, 8, labels[choice], choice, index === chosen) + 2;
  });
}
