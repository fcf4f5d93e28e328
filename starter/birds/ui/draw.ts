import { banner, bannerWidth, button, dialog, finePixels, pixels, theme, type Canvas } from '../../shared';
import { SkyPainter } from './draw-sky';
import type { Flight } from './flight';
import { DAY, drawScenery } from './scenery';
import { SHOWS } from './shows';
import { DOVE, HAWK, WINGS } from './sprites';
import type { Chooser, State } from './state';
import { Viewport } from './viewport';

const CHOSEN = { fg: theme.accent, bold: true, inverse: true };
const LISTED_RULES = 12;

function drawChase(strip: Canvas): void {
  if (!strip.colour || !strip.unicode) {
    return ['v', 'v     v', 'v           v'].forEach((row, y) =>
      strip.centre(y + 3, row, { fg: theme.muted }),
    );
  }
  drawScenery(strip, DAY);
  pixels(strip, 14, 1, HAWK.frames[0], HAWK.inks);
  pixels(strip, 35, 1, DOVE.frames[0], DOVE.inks);
  [5, 2, 6, 3].forEach((y, index) => finePixels(strip, 98 + 10 * index, y, WINGS[0][index % 2], '#00005f'));
}

function drawMenu(canvas: Canvas, chosen: number): void {
  const page = canvas.middle(70, 21);
  drawChase(page.region({ x: 0, y: 0, width: page.width, height: 7 }));
  const title = 'BIRDS IN FLIGHT';
  banner(page, (page.width - bannerWidth(title)) >> 1, 8, title, theme.accent);
  SHOWS.forEach(({ title: name, about }, index) => {
    const y = 12 + 2 * index;
    page.text(
      1,
      y,
      `${index === chosen ? '>' : ' '} ${index + 1} ${name.padEnd(10)}`,
      index === chosen ? CHOSEN : { bold: true },
    );
    page.text(17, y, about, { fg: index === chosen ? theme.text : theme.muted });
    page.hotspot({ x: 0, y, width: page.width, height: 1 }, `show:${index}`);
  });
}

function drawTabs(canvas: Canvas, state: State, flight: Flight): void {
  let x = 1;
  SHOWS.forEach(({ title }, index) => {
    const end = canvas.text(
      x,
      0,
      ` ${index + 1} ${title} `,
      index === state.show ? CHOSEN : { fg: theme.muted },
    );
    canvas.hotspot({ x, y: 0, width: end - x, height: 1 }, `show:${index}`);
    x = end;
  });
  const rules = `Rules: ${flight.parts.map(({ rule }) => rule.name).join(', ')}`;
  const left = Math.max(x + 1, canvas.width - rules.length - 1);
  canvas.text(left, 0, rules, { fg: theme.good });
  canvas.hotspot({ x: left, y: 0, width: rules.length, height: 1 }, 'rules');
}

function drawDials(canvas: Canvas, state: State, flight: Flight): void {
  const labels = flight.controls().map(({ label, value }) => ` ${label} ${value} `);
  const y = canvas.height - 1;
  // The row slides left when the chosen dial would be off the end.
  let x = Math.min(0, canvas.width - labels.slice(0, state.dial + 1).join('').length);
  labels.forEach((label, index) => {
    canvas.hotspot({ x, y, width: label.length, height: 1 }, `dial:${index}`);
    x = canvas.text(x, y, label, index === state.dial ? CHOSEN : { fg: theme.muted });
  });
}

function drawChooser(canvas: Canvas, flight: Flight, { names, part, row }: Chooser): void {
  const first = Math.max(0, row - LISTED_RULES + 1);
  const listed = names.slice(first, first + LISTED_RULES);
  const panel = dialog(canvas, 34, listed.length + 2, 'Choose a rule for the');
  let x = 0;
  flight.parts.forEach(
    ({ role }, index) => (x = button(panel, x, 0, role.name, `part:${index}`, index === part) + 1),
  );
  listed.forEach((name, index) => {
    const isChosen = first + index === row;
    const note = name === flight.parts[part].rule.name ? ' (now)' : '';
    panel.text(0, index + 2, `${isChosen ? '>' : ' '} ${name}${note} `, isChosen ? CHOSEN : {});
    panel.hotspot({ x: 0, y: index + 2, width: panel.width, height: 1 }, `rule:${first + index}`);
  });
}

function drawEnding(canvas: Canvas, lines: readonly string[]): void {
  const panel = dialog(canvas, 48, lines.length + 4, 'Time is up');
  lines.forEach((line, index) => panel.centre(index + 1, line, { bold: index === 0 }));
  button(panel, 17, lines.length + 2, 'Fly again', 'again', true);
}

export function draw(state: State, canvas: Canvas): void {
  const { flight } = state;
  if (flight === undefined) return drawMenu(canvas, state.show);
  const view = new Viewport(canvas, flight.world);
  const sky = canvas.region(view.cells);
  canvas.hotspot(view.cells, 'sky');
  new SkyPainter(sky, view, flight).paint(state.trails);
  if (state.paused) sky.centre(0, ' Paused ', { fg: theme.text, bg: theme.background, bold: true });
  canvas.text(1, 1, flight.show.goal, { fg: theme.warning, bold: true });
  drawTabs(canvas, state, flight);
  canvas.text(1, canvas.height - 2, flight.round.status());
  drawDials(canvas, state, flight);
  if (state.chooser !== undefined) drawChooser(canvas, flight, state.chooser);
  if (state.ending !== undefined) drawEnding(canvas, state.ending);
}
