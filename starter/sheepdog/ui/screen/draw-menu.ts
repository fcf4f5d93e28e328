import { banner, bannerWidth, button, pixels, theme, type Canvas } from '../../../shared';
import { FIELDS, LEVELS, MEANINGS, type Choice } from '../choice';
import { GRASS } from './draw-field';
import { drawFence, STRAW } from './pen';
import { INKS, LARGE } from './sprites';

export const QUESTIONS = [
  { key: 'field', label: 'Field', names: FIELDS },
  { key: 'level', label: 'Sheep', names: LEVELS },
] as const;

const TITLE = 'SHEEPDOG TRIALS';

export function drawMenu(canvas: Canvas, choice: Choice, question: number): void {
  const area = canvas.middle(64, 19);
  banner(area, (area.width - bannerWidth(TITLE)) >> 1, 0, TITLE, theme.good);
  drawChase(area.region({ x: 0, y: 4, width: area.width, height: 5 }));

  QUESTIONS.forEach(({ key, label, names }, index) => {
    const y = 11 + 3 * index;
    const isAsked = index === question;
    area.text(4, y, `${isAsked ? '>' : ' '} ${label}`, {
      fg: isAsked ? theme.accent : theme.text,
      bold: isAsked,
    });
    let x = 14;
    for (const name of names) x = button(area, x, y, name, name, name === choice[key]) + 1;
    area.text(14, y + 1, MEANINGS[choice[key]], { fg: theme.muted });
  });
  button(area, 14, 17, 'Start (Enter)', 'start');
}

function drawChase(strip: Canvas): void {
  if (!strip.colour || !strip.unicode) {
    strip.centre(2, '[D]   - -   (S)  (S)  (S)   ::::::');
    return;
  }
  strip.fill(strip.bounds, { bg: GRASS[0] });
  const pen = { x: 52, y: 0, width: 11, height: strip.height };
  strip.fill(pen, { bg: STRAW });
  drawFence(strip, pen);
  pixels(strip, 3, 0, ['', ...LARGE.dog], INKS);
  for (const x of [20, 30, 41, 54]) pixels(strip, x, 0, ['', ...LARGE.sheep], INKS);
}
